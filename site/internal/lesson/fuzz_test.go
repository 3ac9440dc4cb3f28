package lesson

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// FuzzLesson starts from the shorter steps of the course. No text may panic, or fail without naming its line.
func FuzzLesson(f *testing.F) {
	files, _ := filepath.Glob("../../content/*.md")
	for i, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for j, step := range strings.Split(string(content), "\n## ")[1:] {
			if len(step) < 900 && (i+j)%3 == 0 {
				f.Add("## " + step)
			}
		}
	}
	located := regexp.MustCompile(`^content/02-second\.md:\d+: \S`)
	f.Fuzz(func(t *testing.T, body string) {
		if _, err := read(body); err != nil && !located.MatchString(err.Error()) {
			t.Errorf("the fault has no place: %v", err)
		}
	})
}
