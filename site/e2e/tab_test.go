//go:build !js

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is how long a condition may take to come true before the test fails.
const patience = 60 * time.Second

type screen struct {
	width, height int64
	dark, motion  bool
	forcedColours bool
}

var (
	phone   = screen{width: 375, height: 667}
	desktop = screen{width: 1280, height: 800}
)

var local = regexp.MustCompile(`^(http://127\.0\.0\.1:|file:|data:|blob:)`)

// tab is one page in the browser, with a host of its own. It fails its test on
// any uncaught exception, Go panic, breach of its security policy or request to another host.
type tab struct {
	t     *testing.T
	ctx   context.Context
	close func()
	host  *host
	// mayDie allows the Go program to panic, and its listeners to throw afterwards.
	mayDie atomic.Bool
	// noWorker hides service workers, which spares most tests the work of storing the course.
	noWorker page.ScriptIdentifier
}

func newTab(t *testing.T, s screen) *tab { return newTabIn(browser, t, newHost(t), s) }

// another opens a second tab on the same host.
func (p *tab) another() *tab { return newTabIn(browser, p.t, p.host, desktop) }

func newTabIn(browser context.Context, t *testing.T, h *host, s screen) *tab {
	p := &tab{t: t, host: h}
	p.ctx, p.close = chromedp.NewContext(browser)
	t.Cleanup(p.close)
	p.do()
	p.check(chromedp.Listen(p.ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			if !p.mayDie.Load() {
				t.Errorf("uncaught in the page: %s %s", e.ExceptionDetails.Text, e.ExceptionDetails.Exception.Description)
			}
		case *runtime.EventConsoleAPICalled:
			if !p.mayDie.Load() {
				t.Errorf("printed in the page: %s", e.Args[0].Value)
			}
		case *network.EventRequestWillBeSent:
			if !local.MatchString(e.Request.URL) {
				t.Errorf("the page asked for %s", e.Request.URL)
			}
		case *log.EventEntryAdded:
			if strings.Contains(e.Entry.Text, "Content Security Policy") {
				t.Errorf("the page broke its own policy: %.300s", e.Entry.Text)
			}
		}
	}))
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.noWorker = p.beforeEachPage(`delete Navigator.prototype.serviceWorker`)
	p.show(s)
	return p
}

func (p *tab) allowServiceWorker() {
	if p.noWorker != "" {
		call(p, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: p.noWorker})
	}
	p.noWorker = ""
}

// run lends the tab to a subtest.
func (p *tab) run(name string, test func(t *testing.T)) {
	outer := p.t
	defer func() { p.t = outer }()
	outer.Run(name, func(t *testing.T) {
		p.t = t
		test(t)
	})
}

func (p *tab) show(s screen) {
	p.do(chromedp.EmulateViewport(s.width, s.height))
	call(p, emulation.SetScrollbarsHidden, emulation.SetScrollbarsHiddenParams{Hidden: true})
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: map[bool]string{true: "dark", false: "light"}[s.dark]},
		{Name: "prefers-reduced-motion", Value: map[bool]string{true: "no-preference", false: "reduce"}[s.motion]},
		{Name: "forced-colors", Value: map[bool]string{true: "active", false: "none"}[s.forcedColours]},
	}})
}

func (p *tab) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.check(chromedp.Do(p.ctx, steps...))
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.check(err)
	return result
}

// visit loads a page without waiting for its engine.
func (p *tab) visit(address string) { p.do(chromedp.Navigate(p.host.url + address)) }

// open waits for the engine, and for the reader's progress, which on a busy machine can come later.
func (p *tab) open(address string) {
	p.visit(address)
	p.waitFor(`html[data-engine="ready"]:not([data-progress="saving"])`)
}

// beforeEachPage runs a script ahead of the page's own, to break something in the browser.
func (p *tab) beforeEachPage(source string) page.ScriptIdentifier {
	return call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source}).Identifier
}

// reload loads the page afresh at another address, even one that differs only in its fragment.
func (p *tab) reload(address string) {
	p.do(chromedp.Navigate("about:blank"))
	p.open(address)
}

// code is JavaScript that goes into a script as it is.
type code string

// script fills each verb of some JavaScript with code, or with a value written as JSON.
func script(format string, values ...any) string {
	for i, value := range values {
		if _, isCode := value.(code); !isCode {
			encoded, _ := json.Marshal(value)
			values[i] = string(encoded)
		}
	}
	return fmt.Sprintf(format, values...)
}

func eval[T any](p *tab, format string, values ...any) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](script(format, values...), awaitPromise))
	p.check(err)
	return result
}

// until waits for an expression to be truthy, on this page or on one that replaces it.
// It looks by a timer, since asking for frames keeps the whole browser busy while the computer pauses.
func (p *tab) until(format string, values ...any) {
	p.t.Helper()
	expression := script(format, values...)
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	look := chromedp.Evaluate[bool]("(async () => { while (!("+expression+")) await new Promise(again => setTimeout(again, 25)); return true })()", awaitPromise)
	for {
		_, err := chromedp.Run(ctx, look)
		if err == nil {
			return
		}
		// The browser itself refuses when the page goes away in the middle of a look.
		if _, pageWentAway := errors.AsType[*cdproto.Error](err); !pageWentAway || ctx.Err() != nil {
			p.t.Fatalf("waiting for %s: %v", expression, err)
		}
	}
}

func awaitPromise(params *runtime.EvaluateParams) { params.AwaitPromise = new(true) }

// waitFor waits until a selector matches something that can be seen.
func (p *tab) waitFor(selector string) {
	p.t.Helper()
	p.until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true})`, selector)
}

func (p *tab) shows(selector string) bool {
	return eval[bool](p, `[...document.querySelectorAll(%s)].some(e => e.checkVisibility({visibilityProperty: true}))`, selector)
}

func (p *tab) count(selector string) int {
	return eval[int](p, `document.querySelectorAll(%s).length`, selector)
}

func (p *tab) attribute(selector, name string) string {
	p.t.Helper()
	return eval[string](p, `document.querySelector(%s).getAttribute(%s) ?? ""`, selector, name)
}

func (p *tab) text(selector string) string {
	p.t.Helper()
	return eval[string](p, `document.querySelector(%s).textContent.replaceAll("\u00a0", " ")`, selector)
}

func (p *tab) waitForText(selector, want string) {
	p.t.Helper()
	p.until(`document.querySelector(%s)?.textContent.replaceAll("\u00a0", " ").includes(%s)`, selector, want)
}
