//go:build !js

// Package driver is what the browser tests share: a host for the site, a tab, and ways to work it.
// It waits for conditions, never for time. Each suite brings its own [Protocol].
package driver

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// Patience is how long a condition may take to come true before the test fails.
const Patience = 60 * time.Second

// Protocol is one page of a browser, as a remote control offers it.
type Protocol interface {
	Navigate(url string) error
	// Evaluate reads the value of an expression, or of the promise that it makes, as JSON into result.
	Evaluate(expression string, result any) error
	// Await returns once an expression is truthy, on this page or on one that replaces it.
	Await(expression string) error
	ClickAt(x, y float64) error
	// Trace puts a finger or the mouse down at the first point, and takes it through the rest. Lift lets go at the last.
	Trace(finger bool, points []Place) error
	Lift(finger bool, at Place) error
	// Strike presses each key in turn. They are named as in chromedp's package kb.
	Strike(keys string, shift bool) error
}

// Tab is a page and the host of its site. Whatever goes wrong in it fails the test.
type Tab struct {
	T        *testing.T
	Host     *Host
	Protocol Protocol
}

// AnyTab is a [Tab], or a type that embeds one.
type AnyTab interface{ base() *Tab }

func (p *Tab) base() *Tab { return p }

// Run lends the tab to a subtest.
func (p *Tab) Run(name string, test func(t *testing.T)) {
	outer := p.T
	defer func() { p.T = outer }()
	outer.Run(name, func(t *testing.T) {
		p.T = t
		test(t)
	})
}

func (p *Tab) Check(err error) {
	p.T.Helper()
	if err != nil {
		p.T.Fatal(err)
	}
}

// Navigate goes to a whole URL.
func (p *Tab) Navigate(url string) {
	p.T.Helper()
	p.Check(p.Protocol.Navigate(url))
}

// Visit loads a page of the site without waiting for its engine.
func (p *Tab) Visit(address string) { p.Navigate(p.Host.Root + address) }

// Open waits for the engine, and for the reader's progress, which on a busy machine can come later.
func (p *Tab) Open(address string) {
	p.T.Helper()
	p.Visit(address)
	p.WaitFor(`html[data-engine="ready"]:not([data-progress="saving"])`)
}

// Reload loads the page afresh at another address, even one that differs only in its fragment.
func (p *Tab) Reload(address string) {
	p.T.Helper()
	p.Navigate("about:blank")
	p.Open(address)
}

// Code is JavaScript that goes into a script as it is.
type Code string

// Script fills each verb of some JavaScript with code, or with a value written as JSON.
func Script(format string, values ...any) string {
	for i, value := range values {
		if _, isCode := value.(Code); !isCode {
			encoded, _ := json.Marshal(value)
			values[i] = Code(encoded)
		}
	}
	return fmt.Sprintf(format, values...)
}

// Eval gives the value of a [Script].
func Eval[T any](tab AnyTab, format string, values ...any) (result T) {
	p := tab.base()
	p.T.Helper()
	p.Check(p.Protocol.Evaluate(Script(format, values...), &result))
	return result
}

// Until waits for a [Script] to be truthy.
func (p *Tab) Until(format string, values ...any) {
	p.T.Helper()
	expression := Script(format, values...)
	if err := p.Protocol.Await(expression); err != nil {
		p.T.Fatalf("waiting for %s: %v", expression, err)
	}
}

// WaitFor waits until the first match of a selector can be seen.
func (p *Tab) WaitFor(selector string) {
	p.T.Helper()
	p.Until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true})`, selector)
}

func (p *Tab) WaitForText(selector, words string) {
	p.T.Helper()
	p.Until(`document.querySelector(%s)?.textContent.replaceAll("\u00a0", " ").includes(%s)`, selector, words)
}

func (p *Tab) WaitUntilSaved() {
	p.T.Helper()
	p.WaitFor(`html[data-progress="saved"]`)
}

func (p *Tab) Shows(selector string) bool {
	return Eval[bool](p, `[...document.querySelectorAll(%s)].some(e => e.checkVisibility({visibilityProperty: true}))`, selector)
}

func (p *Tab) Count(selector string) int {
	return Eval[int](p, `document.querySelectorAll(%s).length`, selector)
}

func (p *Tab) Attribute(selector, name string) string {
	p.T.Helper()
	return Eval[string](p, `document.querySelector(%s).getAttribute(%s) ?? ""`, selector, name)
}

func (p *Tab) Attributes(selector, name string) []string {
	return Eval[[]string](p, `[...document.querySelectorAll(%s)].map(e => e.getAttribute(%s) ?? "")`, selector, name)
}

func (p *Tab) Text(selector string) string {
	p.T.Helper()
	return Eval[string](p, `document.querySelector(%s).textContent.replaceAll("\u00a0", " ")`, selector)
}
