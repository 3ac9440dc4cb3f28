package build

import (
	"io/fs"
	"os"
	"strings"
	"testing"
)

func TestOnlyTheThemeAsksWhatTheSystemPrefers(t *testing.T) {
	sheets, asking := os.DirFS("../../static/style"), []string{}
	err := fs.WalkDir(sheets, ".", func(name string, _ fs.DirEntry, err error) error {
		if source, _ := fs.ReadFile(sheets, name); strings.Contains(string(source), "prefers-color-scheme") {
			asking = append(asking, name)
		}
		return err
	})
	if got := strings.Join(asking, " "); err != nil || got != "theme.css" {
		t.Errorf("%s ask, and so ignore the reader's switch; use var(--by-day, …) var(--by-night, …). %v", got, err)
	}
}
