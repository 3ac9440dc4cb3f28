//go:build unix

package browsers

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// lookUpATerm opens a definition, closes it, and follows it to the glossary.
func lookUpATerm(p *tab, address, photograph string) {
	const term = `:target .term[popovertarget*="remainder"]`
	p.Reload(address)
	p.Click(term)
	p.WaitForText(".gloss:popover-open", "whole groups")
	p.photograph(photograph)
	p.Type(kb.Escape)
	p.Until(`!document.querySelector(":popover-open")`)
	p.Click(term)
	p.Click(".gloss:popover-open a")
	p.WaitFor(`[id$="remainder"]:target`)
}

func TestATermOpensItsDefinition(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		lookUpATerm(p, "capped-take/#restore", "site")
		p.UseSingleFile()
		lookUpATerm(p, "#capped-take/restore", "single")
	})
}
