package drill

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
)

// cut is what a misère [Sum] exercise asks for: the winning move in one row, from the nim-sum of the rest.
type cut struct {
	stones, left int64
	others       engine.Nim
}

// cutOf finds the winning move in a row of so many stones. A row has at most one.
func cutOf(p engine.Nim, stones int64) (c cut, found bool) {
	for _, move := range engine.Decide(p).WinningMoves {
		after := move.(engine.Nim)
		if row := say.Changed(p, after)[0]; p.Rows()[row] == stones {
			return cut{stones, after.Rows()[row], board.With(p, slices.Delete(p.Rows(), row, row+1))}, true
		}
	}
	return c, false
}

// longestToCut is the longest row with a winning move.
func longestToCut(p engine.Nim) (longest int64) {
	for _, stones := range p.Rows() {
		if _, found := cutOf(p, stones); found {
			longest = max(longest, stones)
		}
	}
	return longest
}

func (e Exercise) cut() cut {
	c, _ := cutOf(e.Position, e.Row)
	return c
}

func (c cut) prompt(p engine.Nim) string {
	return fmt.Sprintf("The last stone loses. From %s you can win by cutting a row of %d. Use the nim-sum of the others: how many stones do you take?", say.Position(p), c.stones)
}

func (c cut) answer() string { return say.Number(c.stones - c.left) }

const cutNudge = "If another row is long, cut this one to the nim-sum of the others. If none is, leave an odd number of single stones."

func (c cut) working() string {
	why := say.Either(len(c.others.Balance().Long()) > 0, "There is a long row among them, so play as usual", "None of them is long, so leave an odd number of single stones")
	return fmt.Sprintf("The other rows have the nim-sum %d. %s: cut the %d to %d, which takes %s.", c.others.Balance().NimSum, why, c.stones, c.left, c.answer())
}

// mistakes lists what each slip would take, whether or not that happens to be right.
func (c cut) mistakes() (all []mistake) {
	slips, sum := coach.Slips(c.others.Rules()), c.others.Balance().NimSum
	add := func(take int64, slip coach.Slip) {
		if take > 0 {
			all = append(all, mistake{say.Number(take), slip})
		}
	}
	add(c.stones-sum, slips[0])
	add(c.stones-(sum^1), slips[1])
	add(c.left, coach.Slip{Cause: msg.New("Your choice would seem right if you gave the number to leave."), Advice: msg.New("Say how many you take.")})
	add(c.stones-board.Total(c.others), coach.Carries)
	return all
}
