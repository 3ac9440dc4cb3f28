//go:build !js

package e2e

import (
	_ "embed"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

// clock runs ahead of every page, and ends each pause of a widget at once unless a test says otherwise.
//
//go:embed testdata/clock.js
var clock string

// These two hold for the pages that are opened from now on.
func (p *tab) keepRealPauses() { p.beforeEachPage(`clock.pauses = "real"`) }
func (p *tab) holdPauses()     { p.beforeEachPage(`clock.pauses = "held"`) }

// endHeldPauses waits for there to be one, and ends them in order. Later ones are held in their turn.
func (p *tab) endHeldPauses() {
	p.Until(`clock.held.length`)
	driver.Eval[bool](p, `(clock.held.splice(0).forEach(end => end()), true)`)
}

// releasePauses ends those that are held, and all later ones at once.
func (p *tab) releasePauses() {
	driver.Eval[string](p, `clock.pauses = "none"`)
	p.endHeldPauses()
}

func TestTheComputerTakesItsTimeOnARealClock(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.keepRealPauses()
	p.Open("#play")
	s := p.reader("#play .widget")
	s.Choose("pick", "3 0")
	start := driver.Eval[float64](p, `performance.now()`)
	s.Press("take")
	s.ExpectPosition("nim 1 3 2 0")
	if took := driver.Eval[float64](p, `performance.now()`) - start; took < 1000 {
		t.Errorf("the reply came after %.0f ms, too soon for the eye to follow", took)
	}
}
