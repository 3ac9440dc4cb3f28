//go:build !js

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/laststone/laststone/site/internal/build"
)

// buildCopy builds a copy of the repository, in which some words may be changed.
func buildCopy(changes ...[3]string) (*build.Output, error) {
	root, err := os.MkdirTemp("", "laststone")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(root)
	for _, folder := range []string{"engine", "wasm", "site"} {
		if err := os.CopyFS(filepath.Join(root, folder), os.DirFS("../../"+folder)); err != nil {
			return nil, err
		}
	}
	for _, change := range append(changes, [3]string{"go.mod"}, [3]string{"go.sum"}) {
		content, err := os.ReadFile("../../" + change[0])
		if err != nil {
			return nil, err
		}
		if err := os.WriteFile(filepath.Join(root, change[0]), bytes.ReplaceAll(content, []byte(change[1]), []byte(change[2])), 0o644); err != nil {
			return nil, err
		}
	}
	return build.Site(root)
}

// nextRelease differs from the site in both its pages and its engine.
var nextRelease = sync.OnceValues(func() (*build.Output, error) {
	return buildCopy(
		[3]string{"site/content/01-take-the-last-stone.md", "Then it is my turn.", "Then the new version moves."},
		[3]string{"wasm/internal/ui/selection_view.go", "That would leave", "The new engine sees"})
})

func TestDownloadsAreWithinTheirLimits(t *testing.T) {
	if single := len(site.Files[build.SingleFile]); site.ModuleSize > build.ModuleLimit || single > build.SingleFileLimit {
		t.Errorf("the module is %d bytes and the single file %d", site.ModuleSize, single)
	}
}

func TestBuildsAreReproducible(t *testing.T) {
	t.Parallel()
	again, err := buildCopy()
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
