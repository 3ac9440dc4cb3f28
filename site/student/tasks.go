package student

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/laststone/laststone/site/internal/lesson"
)

// Task is a widget of the course, as the builder draws it.
type Task struct {
	Address, Step        string // of its page, and the id of its step
	Kind, Spec           string // its directive
	Place                int    // among the widgets of its step, from 0
	HasGoal, HasControls bool
}

func (t Task) String() string {
	return fmt.Sprintf("%s#%s %s %d", t.Address, t.Step, t.Kind, t.Place+1)
}

var formMarkup = regexp.MustCompile(`(?s)<form [^>]*data-widget="(\w+)" data-spec="([^"]*)".*?</form>`)

// Tasks reads every widget of every chapter and appendix from the repository at root.
func Tasks(root string) (tasks []Task, err error) {
	const content = "site/content"
	course, err := lesson.Read(os.DirFS(filepath.Join(root, content)), content)
	if err != nil {
		return nil, err
	}
	for _, page := range course.Pages() {
		for _, step := range page.Steps {
			markup := step.Lead + step.Figure
			for _, exercise := range step.Exercises {
				markup += exercise
			}
			markup += step.Rest + step.Reveal
			forms := formMarkup.FindAllStringSubmatch(string(markup), -1)
			if len(forms) != strings.Count(string(markup), "<form") {
				return nil, fmt.Errorf("%s#%s has a form whose directive cannot be read", page.Address, step.ID)
			}
			for place, form := range forms {
				tasks = append(tasks, Task{page.Address, step.ID, form[1], html.UnescapeString(form[2]), place,
					strings.Contains(form[0], " data-goal="), strings.Contains(form[0], " name=")})
			}
		}
	}
	return tasks, nil
}
