package shrink

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, output)
	}
	return strings.TrimSpace(string(output))
}

// An ending is what a program printed, up to any stack trace, and how it exited.
type ending struct {
	output, complaint string
	status            int
}

func runInNode(t *testing.T, module []byte, args ...string) ending {
	t.Helper()
	path := filepath.Join(t.TempDir(), "module.wasm")
	if err := os.WriteFile(path, module, 0o600); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(goCommand(t, "env", "GOROOT"), "lib/wasm/wasm_exec_node.js")
	var output, complaint strings.Builder
	limited, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	node := exec.CommandContext(limited, "node", append([]string{runner, path}, args...)...)
	// Collect often, and spoil what is freed, so that a wrong stack map shows.
	node.Env = []string{"GOGC=10", "GODEBUG=clobberfree=1"}
	node.Stdout, node.Stderr = &output, &complaint
	if err := node.Run(); node.ProcessState == nil {
		t.Fatal(err)
	}
	firstLine, _, _ := strings.Cut(complaint.String(), "\n")
	return ending{output.String(), firstLine, node.ProcessState.ExitCode()}
}

// Code that is not recognised still runs, so only this would notice it.
func checkMostIsRewritten(t *testing.T, file []byte, leastPercent int) {
	t.Helper()
	m, _ := readModule(file)
	original := slices.Clone(m.bodies)
	sound, rewritten := rewriteCodeAndTables(m), 0
	for i, body := range original {
		if !bytes.Equal(body, m.bodies[i]) {
			rewritten++
		}
	}
	if !sound || rewritten*100 < len(original)*leastPercent {
		t.Errorf("rewrote %d of %d functions; sound: %v", rewritten, len(original), sound)
	}
}

func TestAShrunkProgramDoesTheSame(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("Node.js is not on the PATH, so no shrunk program was run")
	}
	// With inlining, many functions are left as they are, and must work with the rest.
	for _, build := range []struct {
		name, flags, experiment string
		leastPercent            int
	}{{"not inlined", "-gcflags=all=-l", "nogreenteagc", 95}, {"inlined", "-gcflags=", "", 30}} {
		t.Run(build.name, func(t *testing.T) {
			goVersion := goCommand(t, "env", "GOVERSION")
			if Checked(goVersion) {
				t.Setenv("GOEXPERIMENT", build.experiment)
			}
			path := filepath.Join(t.TempDir(), "workout.wasm")
			goCommand(t, "build", "-o", path, "-trimpath", "-buildvcs=false", build.flags, "./testdata/workout")
			original, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			shrunk := Module(original, goVersion)
			if !bytes.Equal(shrunk, Module(original, goVersion)) {
				t.Error("a second shrinking gave another module")
			}
			if Checked(goVersion) {
				checkMostIsRewritten(t, original, build.leastPercent)
			}
			for _, run := range []struct {
				args      []string
				complaint string
				status    int
			}{
				{nil, "", 0},
				{[]string{"panic"}, "panic: last words 7", 2},
				{[]string{"nil"}, "panic: runtime error: invalid memory address or nil pointer dereference", 2},
				{[]string{"fatal"}, "fatal error: sync: unlock of unlocked mutex", 2},
			} {
				want := ending{runInNode(t, original, run.args...).output, run.complaint, run.status}
				if got := runInNode(t, shrunk, run.args...); got != want {
					t.Errorf("%v:\ngot  %+v\nwant %+v", run.args, got, want)
				}
			}
		})
	}
}
