//go:build !js

package e2e

import (
	"context"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/student"
)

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
	*driver.Tab
	ctx   context.Context
	close func()
	// mayDie allows the Go program to panic, and its listeners to throw afterwards.
	mayDie atomic.Bool
	// noWorker hides service workers, which spares most tests the work of storing the course.
	noWorker page.ScriptIdentifier
}

func newTab(t *testing.T, s screen) *tab { return newTabIn(browser, t, driver.NewHost(t, site), s) }

// another opens a second tab on the same host.
func (p *tab) another() *tab { return newTabIn(browser, p.T, p.Host, desktop) }

func newTabIn(browser context.Context, t *testing.T, h *driver.Host, s screen) *tab {
	ctx, closeTab := chromedp.NewContext(browser)
	p := &tab{Tab: &driver.Tab{T: t, Host: h, Protocol: devTools{ctx}}, ctx: ctx, close: closeTab}
	t.Cleanup(p.close)
	p.do()
	p.Check(chromedp.Listen(p.ctx, func(event any) {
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
	p.beforeEachPage(clock)
	p.show(s)
	return p
}

func (p *tab) allowServiceWorker() {
	if p.noWorker != "" {
		call(p, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: p.noWorker})
	}
	p.noWorker = ""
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

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.T.Helper()
	p.Check(chromedp.Do(p.ctx, steps...))
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.T.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.Check(err)
	return result
}

// beforeEachPage runs a script ahead of the page's own, to break something in the browser.
func (p *tab) beforeEachPage(source string) page.ScriptIdentifier {
	return call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source}).Identifier
}

// reader is a student at one widget of a tab.
type reader struct {
	*tab
	student.Student
}

// reader works a widget by mouse.
func (p *tab) reader(form string) reader { return p.readerWith(p.Mouse(), form) }

func (p *tab) readerWith(hands student.Hands, form string) reader {
	return reader{p, p.Student(hands, form)}
}

func (p *tab) finger() driver.Pointer {
	return p.Pointer(func(x, y float64) error {
		p.swipe(x, y, 0, 0)
		return nil
	})
}
