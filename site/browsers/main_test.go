//go:build unix

// Package browsers drives the built site in Firefox and WebKit, by W3C WebDriver. It waits
// for conditions, never for time, and works the controls by pointer and keys.
package browsers

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"testing"

	"github.com/laststone/laststone/site/internal/build"
)

var (
	site *build.Output
	// interrupted ends the browsers, whose process groups do not hear the terminal's Ctrl-C.
	interrupted context.Context
)

func TestMain(m *testing.M) {
	if os.Getenv("TEST_BROWSERS") == "" {
		fmt.Println("The tests in Firefox and WebKit did not run: use make test-browsers.")
		return
	}
	var err error
	if site, err = build.Site("../.."); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	var stop func()
	interrupted, stop = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	m.Run()
}

// inEachBrowser runs a test in a new Firefox and a new WebKit, one after the other.
func inEachBrowser(t *testing.T, s screen, test func(*tab)) {
	for _, b := range browsers {
		t.Run(b.name, func(t *testing.T) { test(newTab(t, b, s)) })
	}
}
