package build

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/laststone/laststone/site/internal/shrink"
)

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// Compiler makes WebAssembly modules as the site ships them.
type Compiler struct {
	Root      string // of the repository
	GoVersion string // as in "go1.26.8"
	// NoShrink keeps the names and lines that a stack trace needs.
	NoShrink bool
	// Zopfli is the path of that program, which gzips a module a twentieth smaller than Go does, in twenty seconds. It may be empty.
	Zopfli string
}

// NewCompiler uses the Go that the repository at root selects.
func NewCompiler(root string) (Compiler, error) {
	goVersion, err := goCommand(root, nil, "env", "GOVERSION")
	return Compiler{Root: root, GoVersion: goVersion}, err
}

// WhyLarger says why the modules are not as small as they can be, or is empty if they are.
func (c Compiler) WhyLarger() string {
	switch {
	case c.NoShrink:
		return "The module is larger than usual because -no-shrink keeps its stack traces."
	case !shrink.Checked(c.GoVersion):
		return fmt.Sprintf("The module is larger than usual because this is %s, and shrinking was checked only against %s. For the small one, set GOTOOLCHAIN=%[2]s.",
			c.GoVersion, shrink.CheckedRelease)
	}
	return ""
}

// Module compiles a program, named by its path from the root.
func (c Compiler) Module(program string) ([]byte, error) { return c.compile(program, "build") }

// Packed is a program's module, gzipped.
func (c Compiler) Packed(program string) ([]byte, error) {
	module, err := c.Module(program)
	if err != nil || c.Zopfli == "" {
		return Gzipped(module), err
	}
	scratch, err := os.MkdirTemp("", "laststone")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "module.wasm")
	if err := os.WriteFile(path, module, 0o644); err != nil {
		return nil, err
	}
	if said, err := exec.Command(c.Zopfli, "--i5", path).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("zopfli: %w\n%s", err, said)
	}
	return os.ReadFile(path + ".gz")
}

func (c Compiler) compile(program string, command ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "laststone")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "module.wasm")
	env, flags := c.settings()
	if _, err := goCommand(c.Root, env, slices.Concat(command, flags, []string{"-o", path, program})...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(path)
	if err != nil || c.NoShrink {
		return module, err
	}
	return shrink.Module(module, c.GoVersion), nil
}

func (c Compiler) settings() (env, flags []string) {
	env, flags = wasmTarget, []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="}
	lean := ""
	if shrink.Checked(c.GoVersion) { // another release may not have these
		// The older garbage collector weighs 13 kB less.
		env = append(slices.Clip(env), "GOEXPERIMENT=nogreenteagc")
		// 15 kB: no second path that keeps a short slice on the stack, one way to defer,
		// and no checks that iterators behave, which the native tests still make.
		lean = "-d=variablemakehash=qn,noopendefer=1,rangefunccheck=0"
		// 6 kB: two optional passes that lengthen WebAssembly.
		lean += ",ssa/loop_rotate/off,ssa/lowered_cse/off"
	}
	// Inlining is what makes Go's WebAssembly large. Without it the longest work, a sequence of values, takes a seventh longer.
	return env, append(flags, "-gcflags=all=-l "+lean)
}

func goCommand(root string, env []string, args ...string) (string, error) {
	var problems strings.Builder
	command := exec.Command("go", args...)
	command.Dir, command.Env, command.Stderr = root, append(os.Environ(), env...), &problems
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &problems)
	}
	return strings.TrimSpace(string(output)), nil
}
