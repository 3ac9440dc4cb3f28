//go:build !js

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/laststone/laststone/site/internal/driver"
)

// nginxArguments run Debian's configuration as it is, but for where it listens and writes.
func nginxArguments(t *testing.T, root, address string) []string {
	config, err := os.ReadFile("/etc/nginx/nginx.conf")
	if err != nil {
		t.Skip("nginx has no configuration at Debian's path")
	}
	server := fmt.Sprintf("server { listen %s; root %s; location / { try_files $$uri $$uri/ =404; } }", address, root)
	config = regexp.MustCompile(`include /etc/nginx/sites-enabled/\*;`).ReplaceAll(config, []byte(server))
	path := filepath.Join(root, "nginx.conf")
	if err := os.WriteFile(path, []byte(strings.NewReplacer("/run/", root+"/", "/var/log/nginx/", root+"/").Replace(string(config))), 0o644); err != nil {
		t.Fatal(err)
	}
	return []string{"-c", path, "-g", "daemon off;"}
}

func TestTheUnpackedArchiveBehindRealServers(t *testing.T) {
	needBrowser(t)
	for program, arguments := range map[string]func(t *testing.T, root, address string) []string{
		"nginx": nginxArguments,
		"python3": func(_ *testing.T, root, address string) []string {
			host, port, _ := net.SplitHostPort(address)
			return []string{"-m", "http.server", port, "--bind", host, "--directory", root}
		},
	} {
		t.Run(program, func(t *testing.T) {
			origin, stop := startServer(t, program, unpack(t, "deep/path"), arguments)
			p := newTab(t, desktop)
			p.Host.Root = origin + "/deep/path/"
			p.store("")
			stop()
			p.store("hidden-order/")
			p.Open("")
			p.expectPreview("That would leave")
		})
	}
}

func startServer(t *testing.T, program, root string, arguments func(t *testing.T, root, address string) []string) (origin string, stop func()) {
	if _, err := exec.LookPath(program); err != nil {
		skipForWantOf(t, err)
	}
	probe := driver.ListenOnNewOrigin(t)
	address := probe.Addr().String()
	probe.Close()
	server := exec.Command(program, arguments(t, root, address)...)
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	stop = func() {
		server.Process.Signal(syscall.SIGTERM)
		server.Wait()
	}
	t.Cleanup(stop)
	if err := waitForListener(address); err != nil {
		t.Fatal(err)
	}
	return "http://" + address, stop
}

func waitForListener(address string) error {
	for deadline := time.Now().Add(driver.Patience); ; time.Sleep(20 * time.Millisecond) {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			return connection.Close()
		}
		if time.Now().After(deadline) {
			return err
		}
	}
}
