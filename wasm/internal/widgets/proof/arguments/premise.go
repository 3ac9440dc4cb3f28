package arguments

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Obstacle says why the argument cannot start from a position, if it cannot. It speaks of columns only if they are in view.
func (a *Argument) Obstacle(p engine.Nim, inColumns bool) msg.M {
	switch losing := coach.Losing(p); {
	case p.Over() && (a.EveryMove || p.Misere()):
		return msg.New("There are no stones, so there is no move to follow. Put some in a row.")
	case p.Misere() && a.EveryMove != losing:
		return msg.New("This argument starts from a position that is {safe, select, true {safe} other {not safe}}, but here {verdict}. Change a row, or let me.", !losing, say.Verdict(p))
	case p.Misere() || a.Objection != nil && p.Balance().Balanced():
	case a.EveryMove && !losing && !inColumns:
		return msg.New("This argument starts from equal {capped, select, true {remainders} other {rows}}. Change a row, or let me.", p.Rules().Cap > 0)
	case a.EveryMove && !losing:
		return msg.New("This argument starts from a balanced position, but here {balance}. Change a row, or let me.", say.Balance(p))
	case a.SomeMove && losing:
		return msg.New("This position is balanced already, so there is nothing to restore. Change a row.")
	}
	return msg.M{}
}

// Fitted is a position near one with an obstacle, that meets the argument's premise.
func (a *Argument) Fitted(p engine.Nim) engine.Position {
	rows := p.Rows()
	if a.SomeMove {
		// One stone more or less in a row changes its digits, and its remainder too.
		if rows[0]--; rows[0] < 0 {
			rows[0] = 1
		}
		if p.Misere() && (p.Over() || slices.Max(rows) == 0) {
			rows[0] = 2
		}
		return board.With(p, rows)
	}
	for _, move := range engine.Decide(p).WinningMoves {
		if !move.Over() {
			return move
		}
	}
	return board.With(p, slices.Repeat([]int64{max(slices.Max(rows), 2)}, int(p.Rules().RowsPerMove())+1))
}
