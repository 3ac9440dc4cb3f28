//go:build unix

package browsers

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// tab is a browser with a host of its own. It fails its test on an uncaught exception or a Go panic.
type tab struct {
	*session
	t      *testing.T
	host   *host
	output *output
	heard  []string // errors, from the listeners in the pages
	// expected, if set, marks the errors that the test brings about itself.
	expected string
}

func newTab(t *testing.T, b browser, s screen) *tab {
	p := &tab{t: t, host: newHost(t, site.Files), output: &output{}}
	t.Cleanup(func() { // after the browser has ended, and so has printed everything
		for _, line := range p.pageErrors() {
			if p.expected == "" || !strings.Contains(line, p.expected) {
				t.Errorf("in the page: %s", line)
			}
		}
	})
	p.session = b.start(t, s, p.output)
	t.Cleanup(func() {
		if !t.Failed() { // or else the browser may no longer answer
			p.collectErrors()
		}
	})
	p.resize(s)
	return p
}

// resize gives the page a size, or the nearest that the window allows.
func (p *tab) resize(s screen) {
	frame := eval[[2]int](p, `[outerWidth - innerWidth, outerHeight - innerHeight]`)
	p.check(p.post("/window/rect", object{"width": s.width + frame[0], "height": s.height + frame[1]}))
}

func (p *tab) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) navigate(url string) {
	p.t.Helper()
	p.load("/url", object{"url": url})
}

// load sends a command that brings a new page.
func (p *tab) load(command string, parameters object) {
	p.t.Helper()
	p.collectErrors()
	p.check(p.post(command, parameters))
	p.check(p.evaluate(listenForErrors, nil))
}

func (p *tab) waitForEngine() {
	p.t.Helper()
	p.waitFor(`html[data-engine="ready"]`)
}

// open loads a page afresh, even one that differs from the present one only in its fragment.
func (p *tab) open(address string) {
	p.t.Helper()
	p.navigate("about:blank")
	p.navigate(p.host.url + address)
	p.waitForEngine()
}

func (p *tab) reload() {
	p.t.Helper()
	eval[bool](p, `document.documentElement.toggleAttribute("data-before-reload")`)
	p.load("/refresh", object{})
	p.waitFor(`html[data-engine="ready"]:not([data-before-reload])`)
}

// script fills each verb of some JavaScript with a value written as JSON.
func script(format string, values ...any) string {
	encoded := make([]any, len(values))
	for i, value := range values {
		text, _ := json.Marshal(value)
		encoded[i] = text
	}
	return fmt.Sprintf(format, encoded...)
}

func eval[T any](p *tab, format string, values ...any) (result T) {
	p.t.Helper()
	p.check(p.evaluate(script(format, values...), &result))
	return result
}

// until waits for an expression to be truthy, on this page or on one that replaces it.
func (p *tab) until(format string, values ...any) {
	p.t.Helper()
	expression := script(format, values...)
	if err := retry(func() error {
		var holds bool
		if err := p.evaluate("Boolean("+expression+")", &holds); err != nil || holds {
			return err
		}
		return errors.New("it stayed false")
	}); err != nil {
		p.t.Fatalf("waiting for %s: %v", expression, err)
	}
}

const anyVisible = `[...document.querySelectorAll(%s)].some(e => e.checkVisibility({visibilityProperty: true}))`

func (p *tab) waitFor(selector string) {
	p.t.Helper()
	p.until(anyVisible, selector)
}

func (p *tab) shows(selector string) bool { return eval[bool](p, anyVisible, selector) }

func (p *tab) count(selector string) int {
	return eval[int](p, `document.querySelectorAll(%s).length`, selector)
}

func (p *tab) attribute(selector, name string) string {
	p.t.Helper()
	return eval[string](p, `document.querySelector(%s).getAttribute(%s) ?? ""`, selector, name)
}

func (p *tab) waitForText(selector, want string) {
	p.t.Helper()
	p.until(`document.querySelector(%s)?.textContent.replaceAll("\u00a0", " ").includes(%s)`, selector, want)
}

// photograph saves what the window shows, if SCREENSHOTS names a folder.
func (p *tab) photograph(name string) {
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" {
		return
	}
	p.until(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getComputedTiming().endTime === Infinity)`)
	png, err := p.screenshot()
	p.check(err)
	p.check(os.MkdirAll(folder, 0o755))
	p.check(os.WriteFile(filepath.Join(folder, strings.ReplaceAll(p.t.Name(), "/", "-")+"-"+name+".png"), png, 0o644))
}
