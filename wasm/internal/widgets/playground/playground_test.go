package playground

import (
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

func TestTheComputerSaysWhenEveryMoveMakesTooManyRows(t *testing.T) {
	g, beat := New(spec.Read("position: grundy" + strings.Repeat(" 3", 1000) + "\nfirst: computer\nopponent: random")).Update(action.Begin.Alone())
	g, _ = g.Update(beat[0].Action)
	job := g.(ui.Thinker).Job()
	g, beat = g.Update(ui.Thought(job, analysis.Quickly(job)))
	if markup := view.El("div", "", g.View()...).HTML(); beat != nil || !strings.Contains(strings.ReplaceAll(markup, "\u00a0", " "), "more than 1,000 rows") {
		t.Errorf("it asks for %v, and shows %s", beat, markup)
	}
}
