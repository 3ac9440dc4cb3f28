package widget

import (
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/analysis"
)

var tags = regexp.MustCompile(`<[^>]*>`)

// visible is a widget's markup and then its text, so that a line can speak of either.
func visible(w Widget) string {
	markup := w.View().HTML()
	return strings.ReplaceAll(markup+html.UnescapeString(tags.ReplaceAllString(markup, "")), "\u00a0", " ")
}

// TestTranscripts plays testdata/*.txt. A paragraph there is one session:
//
//	@ kind | key: value | …   starts a widget
//	> name value              sends an action
//	~                         sends the oldest action that the widget asked for
//	?                         does the job that the widget is waiting for
//	^                         reloads the page
//	= text                    expects text in the widget
//	! text                    expects its absence
func TestTranscripts(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	if len(files) == 0 {
		t.Fatal("no transcripts")
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var w Widget
		var pending []Effect
		send := func(a Action) {
			var effects []Effect
			w, effects = w.Update(a)
			pending = append(pending, slices.DeleteFunc(effects, func(e Effect) bool { return e.Event != nil })...)
		}
		for i, line := range strings.Split(string(content), "\n") {
			sign, rest, _ := strings.Cut(line, " ")
			switch sign {
			case "", "#":
			case "@":
				kind, source, _ := strings.Cut(rest, " | ")
				pending = nil
				if w, err = New(kind, strings.NewReplacer(" || ", " | ", " | ", "\n").Replace(source)); err != nil {
					t.Fatalf("%s:%d: %v", file, i+1, err)
				}
			case ">":
				name, value, _ := strings.Cut(rest, " ")
				send(Action{Name: name, Value: value})
			case "~":
				if len(pending) == 0 {
					t.Errorf("%s:%d: the widget has asked for no action", file, i+1)
					continue
				}
				next := pending[0]
				pending = pending[1:]
				send(next.Action)
			case "?":
				send(Thought(w.Job(), analysis.Do(new(engine.Solver), w.Job())))
			case "^":
				restored, due := w.afresh().Restore(w.Saved(), w.Reached())
				w, pending = restored.WithWork(w.Work).SetAside(w.Earlier()), due
			case "=", "!":
				if strings.Contains(visible(w), rest) != (sign == "=") {
					t.Errorf("%s:%d: %s\nthe widget says: %s", file, i+1, line, tags.ReplaceAllString(w.View().HTML(), " "))
				}
			default:
				t.Fatalf("%s:%d: unknown sign %q", file, i+1, sign)
			}
		}
	}
}
