package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// widgetPackage has TestTranscripts.
const widgetPackage = "./wasm/internal/widgets"

func TestTheTranscriptsPassInAShrunkModule(t *testing.T) {
	needNode(t)
	t.Parallel()
	folder := filepath.Join(repository, widgetPackage)
	// Go's cache of test results knows only the files that this process looks at.
	for _, read := range []string{folder, filepath.Join(folder, "testdata")} {
		if _, err := os.ReadDir(read); err != nil {
			t.Fatal(err)
		}
	}
	module, err := compiler(t).compile(widgetPackage, "test", "-c", "-vet=off")
	if err != nil {
		t.Fatal(err)
	}
	if output, err := runInNode(t, module, folder, "-test.v", "-test.run=^TestTranscripts$"); err != nil || !strings.Contains(output, "--- PASS: TestTranscripts ") {
		t.Errorf("%v\n%.4000s", err, output)
	}
}
