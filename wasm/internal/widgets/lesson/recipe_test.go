package lesson

import (
	"slices"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/nim"
)

// Chapter 8 asks what clears the map, and its answers hold for every n and k.
func TestTheMapHasFaultsExactlyBeyondNPlusOneRows(t *testing.T) {
	for i := range int64(nim.LargestN * nim.LargestK * mostInOthers * 2) {
		s := Map{rules: engine.NimRules{Rows: 1 + i%nim.LargestN, Cap: 1 + i/nim.LargestN%nim.LargestK}, others: 1 + i/nim.LargestN/nim.LargestK%mostInOthers, spare: 1 + int(i/nim.LargestN/nim.LargestK/mostInOthers)}
		s.chart()
		if proved := s.rules.Rows == 1 || s.spare == 1; proved && s.faults > 0 || !proved && s.others == 1 && s.faults == 0 {
			t.Errorf("%+v with %d spare rows and others of %d: %d faults", s.rules, s.spare, s.others, s.faults)
		}
	}
}

func TestNoCounterexampleHasFewerStonesThanTheHunts(t *testing.T) {
	var found []string
	for n := int64(2); n <= 5; n++ {
		for k := int64(1); k <= 5; k++ {
			for i := range int64(6 * 6 * 6 * 6 * 6) {
				rows := []int64{i % 6, i / 6 % 6, i / 36 % 6, i / 216 % 6, i / 1296}
				if p := board.Nim(rows, engine.NimRules{Rows: n, Cap: k}); slices.IsSorted(rows) && board.Total(p) <= 5 && recipeFails(p, coach.Losing(p)) {
					found = append(found, p.String())
				}
			}
		}
	}
	if !slices.Equal(found, []string{"nim 0 1 1 1 2 rows=2 cap=1"}) {
		t.Errorf("the counterexamples of up to five stones are %q", found)
	}
}
