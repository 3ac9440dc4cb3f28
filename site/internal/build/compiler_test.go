package build

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/laststone/laststone/site/internal/shrink"
)

const repository = "../../.."

func compiler(t *testing.T) Compiler {
	t.Helper()
	c, err := NewCompiler(repository)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func needNode(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("Node.js is not on the PATH, so no module was run")
	}
}

// runInNode runs a module in a folder, and returns all that it printed.
func runInNode(t *testing.T, module []byte, folder string, args ...string) (string, error) {
	t.Helper()
	goRoot, err := goCommand(repository, nil, "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "module.wasm")
	if err := os.WriteFile(path, module, 0o600); err != nil {
		t.Fatal(err)
	}
	limited, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	node := exec.CommandContext(limited, "node", append([]string{"--stack-size=8192", filepath.Join(goRoot, "lib/wasm/wasm_exec_node.js"), path}, args...)...)
	// Spoil what is freed, so that a wrong stack map shows.
	node.Dir, node.Env = folder, []string{"GODEBUG=clobberfree=1"}
	output, err := node.CombinedOutput()
	return string(output), err
}

func TestOnlyAModuleThatIsNotShrunkHasStackTracesAndSaysWhyItIsLarger(t *testing.T) {
	needNode(t)
	t.Parallel()
	usual, unshrunk, unchecked := compiler(t), compiler(t), compiler(t)
	unshrunk.NoShrink, unchecked.GoVersion = true, "go1.99.1"
	cases := map[Compiler]string{unshrunk: "-no-shrink", unchecked: "this is go1.99.1, and shrinking was checked only against " + shrink.CheckedRelease}
	if shrink.Checked(usual.GoVersion) {
		cases[usual] = ""
	}
	for c, reason := range cases {
		module, err := c.Module("./site/internal/build/testdata/panic")
		if err != nil {
			t.Fatal(err)
		}
		output, _ := runInNode(t, module, "")
		if traced := strings.Contains(output, "main.giveUp()") && strings.Contains(output, "panic/main.go:6"); !strings.HasPrefix(output, "panic: last words") || traced != (reason != "") {
			t.Errorf("%+v printed:\n%s", c, output)
		}
		heavy := Output{Files: map[string][]byte{SingleFile: make([]byte, SingleFileLimit+1)}, WhyLarger: c.WhyLarger()}
		if err := heavy.CheckSingleFiles(); (err == nil) != (reason != "") || !strings.Contains(heavy.Sizes(), reason) {
			t.Errorf("%+v: the limit gives %v, and the builder says %q", c, err, heavy.Sizes())
		}
	}
}

func TestZopfliPacksTheModuleWithinItsLimit(t *testing.T) {
	c := compiler(t)
	if c.Zopfli, _ = exec.LookPath("zopfli"); c.Zopfli == "" || c.WhyLarger() != "" {
		t.Skip("the limit is for zopfli and", shrink.CheckedRelease)
	}
	t.Parallel()
	packed, err := c.Packed(engineProgram)
	if err != nil {
		t.Fatal(err)
	}
	if len(packed) > ModuleLimit {
		t.Errorf("the module is %d bytes, of %d allowed", len(packed), ModuleLimit)
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	if module, err := io.ReadAll(reader); err != nil || !bytes.HasPrefix(module, []byte("\x00asm")) {
		t.Errorf("it unpacks to %.8q, with the error %v", module, err)
	}
}

func TestTheWorkflowsPinTheCheckedRelease(t *testing.T) {
	for _, name := range []string{"pages.yml", "release.yml"} {
		workflow, err := os.ReadFile(filepath.Join(repository, ".github/workflows", name))
		if err != nil {
			t.Fatal(err)
		}
		if pinned := regexp.MustCompile(`go-version: "(.*?)"`).FindSubmatch(workflow); pinned == nil || "go"+string(pinned[1]) != shrink.CheckedRelease {
			t.Errorf("%s has %q, and shrink was checked against %s", name, pinned, shrink.CheckedRelease)
		}
	}
}
