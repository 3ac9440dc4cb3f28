package nim

import (
	"iter"
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/msg"
)

// Moves lists every legal move once.
func (p Position) Moves() iter.Seq[game.Position] {
	// An odometer over the takes, which skips readings that touch too many rows.
	// It does not recurse, so a search spends its stack on depth of play alone.
	return func(yield func(game.Position) bool) {
		left := slices.Clone(p.rows)
		touched := int64(0)
		for row := 0; row < len(left); {
			taken := p.rows[row] - left[row]
			if taken == p.mostTaken(row) || taken == 0 && touched == p.rules.RowsPerMove() {
				if taken > 0 {
					touched--
				}
				left[row] = p.rows[row]
				row++
				continue
			}
			if taken == 0 {
				touched++
			}
			left[row]--
			if !yield(p.with(left)) {
				return
			}
			row = 0
		}
	}
}

// Check returns nil if next is one legal move away, or else says why it is not.
func (p Position) Check(next game.Position) error {
	after, isNim := next.(Position)
	if !isNim || after.rules != p.rules || len(after.rows) != len(p.rows) {
		return msg.New("a move cannot change the game, its rules or its number of rows")
	}
	touched := int64(0)
	for row, stones := range p.rows {
		taken := stones - after.rows[row]
		switch {
		case taken < 0:
			return game.ErrAddsStones
		case taken > p.mostTaken(row):
			return msg.New("that is {taken} stones from a row, and you may take at most {cap}", taken, p.rules.Cap)
		case taken > 0:
			touched++
		}
	}
	switch limit := p.rules.RowsPerMove(); {
	case touched == 0:
		return game.ErrTakesNothing
	case touched > limit:
		return msg.New("that takes from {rows} rows, and you may take from at most {most}", touched, limit)
	}
	return nil
}
