package board

import (
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/view"
)

// inputsChanged counts the inputs that the patches between two trees make, and those that they drop.
func inputsChanged(before, after view.Node) (made, dropped int) {
	for _, patch := range view.Diff(before, after) {
		target := before
		for _, i := range patch.Path {
			target = target.Child(i)
		}
		if made += strings.Count(patch.Value, "<input"); patch.Op == view.Remove || patch.Op == view.SetInner {
			dropped += strings.Count(target.HTML(), "<input")
		}
	}
	return made, dropped
}

func TestInputsStayFromTurnToTurn(t *testing.T) {
	start, mine, theirs := []int64{3, 5, 7}, []int64{3, 5, 4}, []int64{1, 5, 4}
	for _, rules := range []engine.NimRules{{}, {Cap: 3}} {
		for _, mode := range []Mode{Rows, Groups, Bundles, Digits} {
			var before view.Node
			for i, step := range []struct {
				rows    []int64
				picture Picture
				taken   int
			}{
				{start, Picture{Pickable: true}, 0},
				{start, Picture{Pickable: true, Leaves: mine}, 0},
				{mine, Picture{Waits: true, Was: start}, 3},
				{mine, Picture{Waits: true, Was: start, Leaves: theirs, Theirs: true}, 0},
				{theirs, Picture{Pickable: true, Was: mine}, 2},
			} {
				p := step.picture
				p.Position, p.Frame, p.Mode, p.Tally = Nim(step.rows, rules), start, mode, Verdict
				after := p.View()
				if i > 0 {
					if made, dropped := inputsChanged(before, after); made != 0 || dropped != step.taken {
						t.Errorf("%v as %s, step %d: made %d inputs and dropped %d, want 0 and %d", p.Position, mode, i, made, dropped, step.taken)
					}
				}
				before = after
			}
		}
	}
}

func TestABoardThatWaitsTakesNoMove(t *testing.T) {
	picture := Picture{Position: Nim([]int64{2, 3}, engine.NimRules{}), Mode: Rows, Waits: true, Leaves: []int64{2, 1}}
	markup := picture.View().HTML()
	for part, want := range map[string]int{"<input": 5, `aria-disabled="true"`: 5, " checked": 0, "data-home": 0, `role="img"`: 0} {
		if got := strings.Count(markup, part); got != want {
			t.Errorf("has %s %d times, want %d", part, got, want)
		}
	}
}

func BenchmarkPictureOfTheMostStones(b *testing.B) {
	picture := Picture{Position: Nim(slices.Repeat([]int64{MostStones}, MostRows), engine.NimRules{}), Mode: Rows, Pickable: true}
	for b.Loop() {
		picture.View()
	}
}
