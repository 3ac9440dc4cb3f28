//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/driver"
)

func TestAnEngineThatCanNeverRunNamesTheCauseAndTheWayOut(t *testing.T) {
	needBrowser(t)
	for _, c := range []struct {
		cause, wayOut string
		arrange       func(p *tab)
	}{
		{"WebAssembly is turned off", "Lockdown Mode", func(p *tab) { p.beforeEachPage(`delete window.WebAssembly`) }},
		{"policy on this page forbids", "allow 'wasm-unsafe-eval'", func(p *tab) {
			sendPolicy(p.Host, strings.Replace(documentedPolicy(p.T), " 'wasm-unsafe-eval'", "", 1))
		}},
		{"too old", "Update it", func(p *tab) { p.beforeEachPage(`delete window.DecompressionStream`) }},
	} {
		t.Run(c.cause, func(t *testing.T) {
			p := newTab(t, phone)
			c.arrange(p)
			expectAdvice := func(where string, notice driver.Code) {
				t.Helper()
				p.Until(`%s?.checkVisibility()`, notice)
				if said := driver.Eval[string](p, `%s.innerText`, notice); !strings.Contains(said, c.cause) || !strings.Contains(said, c.wayOut) || strings.Contains(said, "Try again") {
					t.Errorf("%s says %q", where, said)
				}
			}
			for _, address := range []string{"", build.SingleFile} {
				p.Visit(address)
				expectAdvice("the page at "+address, `document.querySelector(".engine-failed")`)
				if readable := p.Shows(".step"); readable != p.Shows(".readable") {
					t.Errorf("at %q the notice is wrong about what can be read", address)
				} else if readable {
					p.Click("[data-dismiss]")
					p.Until(`!document.querySelector(".engine-failed").checkVisibility()`)
				}
			}

			p.Host.Deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.Host.Root)}})
			p.Navigate(p.Host.URL + "/blog/")
			driver.Eval[bool](p, `(plain.scrollIntoView(), true)`)
			expectAdvice("an embedded board", driver.InBoard("plain", "[role=alert]"))
		})
	}
}
