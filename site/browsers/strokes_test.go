//go:build unix

package browsers

import (
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

func TestStrokes(t *testing.T) {
	for name, s := range map[string]screen{"upright": darkPhone, "sideways": {width: 667, height: 375}} {
		t.Run(name, func(t *testing.T) {
			inEachBrowser(t, s, func(p *tab) {
				p.Open("play/")
				p.ExpectStrokes(true)
				expectAScrollToChooseNothing(p)
			})
		})
	}
}

// WebDriver's finger may not pan a page, so the style says whether a real one could.
func expectAScrollToChooseNothing(p *tab) {
	p.ShowGame("nim_7_7_7")
	from := p.Places(driver.Cell("2 2"))[0]
	driver.Eval[bool](p, `(window.ended = [], ["pointerup", "pointercancel"].forEach(name => addEventListener(name, e => ended.push(name + " by " + e.pointerType))), true)`)
	p.BeginStroke(true, []driver.Place{from, {from[0] + 40, from[1] - 100}})()
	p.Until(`ended.length > 0`)
	p.T.Log(driver.Eval[[]string](p, `ended`))
	if p.Count(".strokable :checked, [name=undo]:not([aria-disabled])") > 0 {
		p.T.Error("a scroll chose stones")
	}
	if !driver.Eval[bool](p, `[...document.querySelectorAll(".strokable, .strokable *")].every(e => /auto|manipulation|pan-y/.test(getComputedStyle(e).touchAction))`) {
		p.T.Error("the board would trap the page")
	}
}
