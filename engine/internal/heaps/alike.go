package heaps

import (
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
)

// Holding is WithRows for rows that the engine has gathered, which may be any number.
func (p Position) Holding(rows []int64) Position { return Position{rows, p.rules} }

func (p Position) WithEnding(misere bool) game.Position {
	changed := *p.rules
	changed.misere = misere
	return Position{p.rows, &changed}
}

// PlaysLike reports whether two positions have the same moves from a row, whatever their games are called.
func (p Position) PlaysLike(other Position) bool {
	return p.rules.unequal == other.rules.unequal && slices.Equal(p.rules.takes, other.rules.takes)
}

// AsRows takes a position apart.
func (p Position) AsRows() game.Rows {
	return game.Rows{Stones: p.rows, Leave: func(row int, left []int64) game.Position { return p.with(row, left...) }}
}

// AsNim holds if the takes that fit in the longest row are those from 1 to a cap, and split nothing.
func (p Position) AsNim() (rows game.Rows, most int64, is bool) {
	const whole = leavesNone | leavesOne
	for _, t := range p.rules.upTo(slices.Max(p.rows)).takes {
		if most++; t != (take{most, whole}) {
			return rows, 0, false
		}
	}
	return p.AsRows(), most, true
}

// upTo leaves out the takes that are too large for a row of so many stones.
func (r *rules) upTo(stones int64) *rules {
	fit := len(r.takes)
	for fit > 1 && r.takes[fit-1].stones > stones {
		fit--
	}
	if fit == len(r.takes) {
		return r
	}
	fewer := *r
	fewer.takes = r.takes[:fit]
	return &fewer
}

// canMove reports whether a row of so many stones has a move.
func (r *rules) canMove(stones int64) bool {
	for _, t := range r.takes {
		if rest := stones - t.stones; rest < 0 || t.leavesWhole(rest) || t.leaves&leavesTwo != 0 && r.mostSplit(rest) > 0 {
			return rest >= 0
		}
	}
	return false
}

// firstSplit is the index of the smallest take that may split a row, or -1.
func (r *rules) firstSplit() int {
	return slices.IndexFunc(r.takes, func(t take) bool { return t.leaves&leavesTwo != 0 })
}
