//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/site/internal/build"
)

func TestAnEngineThatCanNeverRunNamesTheCauseAndTheWayOut(t *testing.T) {
	needBrowser(t)
	for _, c := range []struct {
		cause, wayOut string
		arrange       func(p *tab)
	}{
		{"WebAssembly is turned off", "Lockdown Mode", func(p *tab) { p.beforeEachPage(`delete window.WebAssembly`) }},
		{"policy on this page forbids", "allow 'wasm-unsafe-eval'", func(p *tab) {
			p.host.sendPolicy(strings.Replace(documentedPolicy(p.t), " 'wasm-unsafe-eval'", "", 1))
		}},
		{"too old", "Update it", func(p *tab) { p.beforeEachPage(`delete window.DecompressionStream`) }},
	} {
		t.Run(c.cause, func(t *testing.T) {
			p := newTab(t, phone)
			c.arrange(p)
			expectAdvice := func(where string, notice code) {
				t.Helper()
				p.until(`%s?.checkVisibility()`, notice)
				if said := eval[string](p, `%s.innerText`, notice); !strings.Contains(said, c.cause) || !strings.Contains(said, c.wayOut) || strings.Contains(said, "Try again") {
					t.Errorf("%s says %q", where, said)
				}
			}
			for _, address := range []string{"", build.SingleFile} {
				p.visit(address)
				expectAdvice("the page at "+address, `document.querySelector(".engine-failed")`)
				if readable := p.shows(".step"); readable != p.shows(".readable") {
					t.Errorf("at %q the notice is wrong about what can be read", address)
				} else if readable {
					mouse{p}.use("[data-dismiss]")
					p.until(`!document.querySelector(".engine-failed").checkVisibility()`)
				}
			}

			p.host.deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.host.url)}})
			p.do(chromedp.Navigate(p.host.URL + "/blog/"))
			eval[bool](p, `(plain.scrollIntoView(), true)`)
			expectAdvice("an embedded board", inBoard("plain", "[role=alert]"))
		})
	}
}
