//go:build unix

package browsers

import "testing"

// lookUpATerm opens a definition, closes it, and follows it to the glossary.
func lookUpATerm(p *tab, address, photograph string) {
	const term = `:target .term[popovertarget*="remainder"]`
	p.open(address)
	p.click(term)
	p.waitForText(".gloss:popover-open", "whole groups")
	p.photograph(photograph)
	p.press(escape)
	p.until(`!document.querySelector(":popover-open")`)
	p.click(term)
	p.click(".gloss:popover-open a")
	p.waitFor(`[id$="remainder"]:target`)
}

func TestATermOpensItsDefinition(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		lookUpATerm(p, "capped-take/#restore", "site")
		p.useSingleFile()
		lookUpATerm(p, "#capped-take/restore", "single")
	})
}
