package build

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/laststone/laststone/site/internal/shrink"
)

// ModuleLimit is the most that the gzipped module should weigh, in bytes. A test holds it.
const ModuleLimit = 1_300_000

// Inlining is what makes Go's WebAssembly large, so it is kept only where seconds
// are spent. The last pattern that matches counts.
var compileFlags = []string{
	"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
	"-gcflags=all=-l", "-gcflags=./engine/internal/heaps=",
}

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// addEngine compiles the module, and adds it.
func (b *builder) addEngine() error {
	module, err := compile(b.root)
	if err != nil {
		return err
	}
	// The module ships gzipped under its own name, since many hosts will not compress it.
	module = gzipped(module)
	b.ModuleSize = len(module)
	b.assets.Module = b.addAsset("engine", ".wasm.gz", module)
	return nil
}

// addRuntime adds wasm_exec.js, which works only with the toolchain that it came from.
func (b *builder) addRuntime() (err error) {
	if b.goRoot, err = goCommand(b.root, nil, "env", "GOROOT"); err != nil {
		return err
	}
	runtime, err := bundle(b.runtimeSource(), nil)
	if err != nil {
		return err
	}
	b.assets.Runtime = b.addAsset("go", ".js", []byte(runtime))
	return nil
}

func (b *builder) runtimeSource() string { return filepath.Join(b.goRoot, "lib/wasm/wasm_exec.js") }

// gzipped writes to memory at a valid level, so it cannot fail.
func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	packer.Write(content)
	packer.Close()
	return packed.Bytes()
}

func compile(root string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "laststone")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	goVersion, err := goCommand(root, nil, "env", "GOVERSION")
	if err != nil {
		return nil, err
	}
	env := wasmTarget
	// The older garbage collector weighs 13 kB less, but later releases may not offer it.
	if version.Lang(goVersion) == "go1.26" {
		env = append(slices.Clip(env), "GOEXPERIMENT=nogreenteagc")
	}
	path := filepath.Join(scratch, "engine.wasm")
	args := append(append([]string{"build", "-o", path}, compileFlags...), "./wasm")
	if _, err := goCommand(root, env, args...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return shrink.Module(module, goVersion), nil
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
