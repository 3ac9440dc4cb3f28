package board

import (
	"fmt"
	"testing"

	"github.com/laststone/laststone/engine"
)

func (b box) overlaps(other box) bool {
	const hair = 0.01
	return b.x+hair < other.x+other.width && other.x+hair < b.x+b.width && b.y+hair < other.y+other.height && other.y+hair < b.y+b.height
}

func TestEveryStoneOfEveryBoardIsLargeEnoughToTap(t *testing.T) {
	for limit := int64(0); limit <= MostStones; limit++ {
		text := "1 1"
		if limit > 0 {
			text += fmt.Sprint(" cap=", limit)
		}
		position, err := engine.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, mode := range []Mode{Rows, Groups, Bundles, Digits} {
			for longest := int64(1); longest <= MostStones; longest++ {
				if mode.InColumns() && limit == 0 && longest > MostBundled || mode != Rows && limit > LargestCap {
					continue // such a board is offered only as rows
				}
				frame := []int64{longest, longest / 2}
				l := newLayout(&Picture{Position: With(position.(engine.Nim), frame), Mode: mode, Frame: frame})
				for stones := range longest + 1 {
					if fault := faultOfRow(&l, stones); fault != "" {
						t.Fatalf("%d stones of %d, with a cap of %d, as %s: %s", stones, longest, limit, mode, fault)
					}
				}
			}
		}
	}
}

func faultOfRow(l *layout, stones int64) string {
	bundled := stones
	if l.group > 0 {
		bundled %= l.group
	}
	spots, row := l.spots(0, stones, bundled), l.rowBox(0).grown(0.01)
	for i, s := range spots {
		switch b := s.target; {
		case b.width == 0 && l.mode == Digits: // its bundle's digit is the target
			continue
		case min(b.width, b.height) < leastPitch-0.01:
			return fmt.Sprintf("stone %d is only %v", i, b)
		case b.x < 0 || b.x+b.width > 100.01 || b.y < row.y || b.y+b.height > row.y+row.height:
			return fmt.Sprintf("stone %d, at %v, is outside its row", i, b)
		}
		for j, earlier := range spots[:i] {
			if s.target.overlaps(earlier.target) {
				return fmt.Sprintf("stones %d and %d overlap", j, i)
			}
		}
	}
	return ""
}
