package drill

import (
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
)

func paperKinds() (kinds []Kind) {
	for _, set := range RuleSets {
		for _, skill := range OnPaper {
			if kind := KindOf(set, skill); !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// Teachers keep a seed in place of the key, so a released sheet must never change.
func TestReleasedSheets(t *testing.T) {
	for level, want := range []string{
		"4; 7 2 3; 4 1 3; 3 4 6; 9 cap=3; 5 7 cap=2; 4 1 cap=2; 4 6 cap=3; 3 6 6 rows=2; 2 2 2 rows=2; 1 3 2 rows=2; 5 1 1 4 misere; 7 1 1 misere; 1 1 3 1 misere",
		"9; 4 11 2; 1 1 2; 2 10 1; 7 cap=4; 2 4 5 cap=3; 5 7 2 cap=4; 10 6 2 cap=4; 6 11 6 5 rows=2; 8 7 4 11 rows=2; 8 1 11 6 rows=2; 1 6 2 misere; 1 1 1 1 misere; 8 8 9 misere",
		"8; 14 10 2; 14 9 5; 3 1 15; 11 cap=3; 13 13 15 cap=5; 5 8 13 cap=2; 7 4 13 cap=2; 15 1 13 10 rows=2; 3 1 3 2 rows=2; 7 1 11 12 rows=2; 1 1 1 7 misere; 1 1 1 misere; 6 11 5 misere",
		"29; 9 4 1 8; 5 5 13 13; 2 2 14 10; 8 cap=5; 2 1 4 15 cap=2; 10 1 8 7 cap=4; 11 5 8 8 cap=3; 7 7 3 6 11 rows=3; 12 9 10 9 6 rows=3; 11 6 12 13 rows=2; 3 15 5 2 misere; 8 7 15 1 misere; 11 13 5 13 misere",
		"66; 16 3 24 28; 24 13 28 31; 3 3 16 27; 65 cap=5; 23 3 14 17 cap=2; 14 31 20 22 cap=7; 23 25 25 27 cap=6; 11 5 9 3 13 rows=3; 4 6 2 6 rows=2; 4 9 8 12 5 rows=3; 25 13 7 28 misere; 1 1 1 1 misere; 1 1 31 misere",
	} {
		if got := strings.Join(say.Each(Sheet(paperKinds(), level+1, 14, 2718), func(e Exercise) string { return e.Position.String()[4:] }), "; "); got != want {
			t.Errorf("level %d:\n%q,", level+1, got)
		}
	}
}

func TestTheKeyIsRightAndNamesEveryWinningMove(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		sheet := Sheet(paperKinds(), level, 30, uint64(level))
		if distinct := slices.Compact(slices.Sorted(slices.Values(say.Each(sheet, Exercise.inAnyOrder)))); len(distinct) != 30 {
			t.Errorf("level %d has %d different exercises", level, len(distinct))
		}
		for _, e := range sheet {
			answer, reason := e.Key()
			if !e.Judge(strings.Trim(answer, "`")).Right || reason == "" {
				t.Errorf("%v: the key says %s. %s", e, answer, reason)
			}
			for _, move := range engine.Decide(e.Position).WinningMoves {
				if e.Skill == Move && !strings.Contains(answer+reason, say.Position(move.(engine.Nim))) && !strings.Contains(reason, "Many other") {
					t.Errorf("%v: the key leaves out %v", e, move)
				}
			}
		}
	}
}
