package hackenbush

import (
	"fmt"
	"slices"
	"testing"
)

func TestRepeatedEdgesAreOneMoveAndAnyOfThemMayBeCut(t *testing.T) {
	p := Position{edges: [][2]int64{{0, 1}, {0, 2}, {1, 0}, {2, 2}, {0, 1}, {2, 2}}}
	const want = "[hackenbush 0-2 1-0 2-2 0-1 2-2 hackenbush 0-1 1-0 0-1 hackenbush 0-1 0-2 1-0 0-1 2-2]"
	if got := fmt.Sprint(slices.Collect(p.Moves())); got != want {
		t.Errorf("the moves are %s", got)
	}
	for i := range p.edges {
		if err := p.Check(p.Cut(i)); err != nil {
			t.Errorf("cutting edge %d: %v", i, err)
		}
	}
}
