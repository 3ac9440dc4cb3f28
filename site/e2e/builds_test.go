//go:build !js

package e2e

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/laststone/laststone/site/internal/build"
)

// buildSite gives the site an address other than its host's, so that every test also holds
// that what an address adds is within the pages' policy, and is never asked for.
func buildSite(root string) (*build.Output, error) {
	compiler, err := build.NewCompiler(root)
	if err != nil {
		return nil, err
	}
	return build.SiteWith(compiler, build.Options{Home: "https://example.org/", Languages: build.AllLanguages})
}

// buildCopy builds a copy of the repository, in which some words may be changed wherever they stand.
func buildCopy(changes *strings.Replacer) (*build.Output, error) {
	root, err := os.MkdirTemp("", "laststone")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root)
	repository := os.DirFS("../..")
	for _, part := range []string{"engine", "wasm", "site", "go.mod", "go.sum"} {
		if err := fs.WalkDir(repository, part, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return errors.Join(err, os.Mkdir(filepath.Join(root, path), 0o755))
			}
			content, err := fs.ReadFile(repository, path)
			return errors.Join(err, os.WriteFile(filepath.Join(root, path), []byte(changes.Replace(string(content))), 0o644))
		}); err != nil {
			return nil, err
		}
	}
	return buildSite(root)
}

// nextRelease differs from the site in both its pages and its engine.
var nextRelease = sync.OnceValues(func() (*build.Output, error) {
	return buildCopy(strings.NewReplacer(oldWords, newWords, "That would leave", "The new engine sees"))
})

func TestTheSingleFilesAreWithinTheirLimit(t *testing.T) {
	if err := site.CheckSingleFiles(); err != nil {
		t.Error(err)
	}
}

func TestBuildsAreReproducible(t *testing.T) {
	sweep(t)
	t.Parallel()
	again, err := buildCopy(strings.NewReplacer())
	if err != nil {
		t.Fatal(err)
	}
	for path, content := range site.Files {
		if !bytes.Equal(content, again.Files[path]) {
			t.Errorf("%s differs in a build from another folder", path)
		}
	}
	first, _ := site.Zip()
	if second, err := again.Zip(); err != nil || !bytes.Equal(first, second) {
		t.Errorf("the archives differ: %v", err)
	}
}
