package widgets_test

import (
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/view"
)

// An input that is made anew loses the focus, and a finger that is on its way to it.
func TestNoTurnMakesABoardsInputsAnew(t *testing.T) {
	for _, sample := range []string{
		"play\nposition: 3 4 5", "play\nposition: 3 4 5\nview: bundles", "party\nposition: nim 2 3 4 players=3\npeople: Red", "play\nposition: chomp 3x4",
		"playground\nposition: 3 4 5", "playground\nposition: 2 3 4 players=3", "playground\nposition: chomp 3x4",
	} {
		m := newMonkey(t, sample, 0, 3)
		inputs := func(markup string) int {
			return strings.Count(markup, ` name="pick`) + strings.Count(markup, ` name="cell`)
		}
		step := func(do func()) {
			before := m.widget.View()
			do()
			m.look()
			for _, patch := range view.Diff(before, m.widget.View()) {
				if patch.Op != view.SetAttr && inputs(patch.Value) > 0 {
					t.Fatalf("%q, on the way to %q, makes %s", sample, m.widget.Saved(), patch.Value)
				}
			}
		}
		if inputs(m.shown) == 0 {
			t.Fatalf("%q has no inputs", sample)
		}
		for actions := 0; !strings.Contains(m.shown, " took the last ") && !strings.Contains(m.shown, `class="strip"`); actions++ {
			if actions == 5000 {
				t.Fatalf("%q does not end: %s", sample, textOf(m.shown, " "))
			}
			step(func() {
				if a := m.choose(); !m.serve(a.Seed) && (a.Verb == action.Pick || a.Verb == action.Cell || a.Verb == action.Take) {
					m.send(a)
				}
			})
		}
	}
}
