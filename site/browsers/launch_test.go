//go:build unix

package browsers

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

type screen struct {
	width, height int
	dark          bool
}

var (
	darkPhone = screen{width: 375, height: 800, dark: true} // Firefox stops at 500, and WebKit at about 450
	desktop   = screen{width: 1280, height: 800}
)

// launch is how to start a driver, and what to ask of it.
type launch struct {
	command, environment []string
	capabilities         object
}

type browser struct {
	name   string
	find   func() (programs, error)
	launch func(found programs, port int, s screen) launch
}

var browsers = []browser{
	{"firefox", findFirefox, launchFirefox},
	{"webkit", findWebKit, launchWebKit},
}

func launchFirefox(found programs, port int, s screen) launch {
	return launch{
		command: []string{found.driver, "--port", fmt.Sprint(port)},
		capabilities: object{"moz:firefoxOptions": object{
			"binary": found.browser,
			"args":   []string{"-headless"},
			"prefs": object{
				// The driver turns this off, which gives all files on disk one origin. No reader has that.
				"security.fileuri.strict_origin_policy": true,
				// A smooth scroll can rest for a frame and go on, so that a click misses what it was aimed at.
				"general.smoothScroll": false,
				// Or quitting stops the last page in mid-call, and its program dies with errors that no reader sees.
				"dom.abort_script_on_child_shutdown":               false,
				"devtools.console.stdout.content":                  true,
				"layout.css.prefers-color-scheme.content-override": map[bool]int{true: 0, false: 1}[s.dark],
			},
		}},
	}
}

func launchWebKit(found programs, port int, s screen) launch {
	environment := []string{"GTK_THEME=Adwaita" + map[bool]string{true: ":dark"}[s.dark]}
	// With no graphics card the compositor's thread now and then crashes, but without it a screenshot can hang.
	if os.Getenv("SCREENSHOTS") == "" {
		environment = append(environment, "WEBKIT_DISABLE_COMPOSITING_MODE=1")
	}
	return launch{
		command:     []string{"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24", found.driver, fmt.Sprintf("--port=%d", port)},
		environment: environment,
		capabilities: object{"webkitgtk:browserOptions": object{
			"binary": found.browser,
			"args":   []string{"--automation"},
		}},
	}
}

// start opens a browser with nothing stored, which ends with the test.
func (b browser) start(t *testing.T, s screen, printed *output) *session {
	found, err := b.find()
	if err != nil {
		t.Fatal(err)
	}
	port := freePort(t)
	l := b.launch(found, port, s)
	driver := exec.CommandContext(interrupted, l.command[0], l.command[1:]...)
	driver.Env = append(append(os.Environ(), l.environment...), "TMPDIR="+t.TempDir())
	driver.Stdout, driver.Stderr = printed, printed
	// A group of its own, so that the browser and the X server end with the driver.
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	driver.Cancel = func() error { return syscall.Kill(-driver.Process.Pid, syscall.SIGTERM) }
	driver.WaitDelay = 10 * time.Second
	if err := driver.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		driver.Cancel()
		driver.Wait()
	})
	opened, err := newSession(fmt.Sprintf("http://127.0.0.1:%d", port), l.capabilities)
	if err != nil {
		t.Fatalf("starting %s: %v\n%s", b.name, err, printed)
	}
	t.Cleanup(opened.end)
	t.Log(b.name, opened.version)
	return opened
}

func freePort(t *testing.T) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}
