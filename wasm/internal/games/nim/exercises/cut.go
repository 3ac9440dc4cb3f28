package exercises

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
)

// cut is what a misère nim-sum exercise asks for: the winning move in one row, from the nim-sum of the rest.
type cut struct {
	stones, left int64
	others       engine.Nim
}

// cutOf finds the winning move in a row of so many stones, or nil. A row has at most one.
func cutOf(p engine.Nim, stones int64) *cut {
	for _, move := range engine.Decide(p).WinningMoves {
		after := move.(engine.Nim)
		if row := say.Changed(p, after)[0]; p.Rows()[row] == stones {
			return &cut{stones, after.Rows()[row], board.With(p, slices.Delete(p.Rows(), row, row+1))}
		}
	}
	return nil
}

// longestToCut is the longest row with a winning move.
func longestToCut(p engine.Nim) (longest int64) {
	for _, stones := range p.Rows() {
		if cutOf(p, stones) != nil {
			longest = max(longest, stones)
		}
	}
	return longest
}

func (c *cut) working() msg.M {
	others := c.others.Balance()
	why := msg.Either(len(others.Long()) > 0, msg.New("There is a long row among them, so play as usual"), msg.New("None of them is long, so leave an odd number of single stones"))
	return msg.New("The other rows have the nim-sum {sum}. {why}: cut the {stones} to {left}, which takes {taken}.", others.NimSum, why, c.stones, c.left, c.stones-c.left)
}

// mistakes lists what each slip would take, where that is wrong.
func (c *cut) mistakes() (all []mistake) {
	slips, sum := coach.Slips(c.others.Rules()), c.others.Balance().NimSum
	add := func(take int64, words msg.M) {
		if take > 0 && take != c.stones-c.left {
			all = append(all, mistake{say.Number(take), words})
		}
	}
	add(c.stones-sum, slips[0].Words())
	add(c.stones-(sum^1), slips[1].Words())
	add(c.left, msg.New("Your choice would seem right if you gave the number to leave. Say how many you take."))
	add(c.stones-board.Total(c.others), coach.Carries.Words())
	return all
}
