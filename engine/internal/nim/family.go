package nim

import (
	"iter"
	"math"
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/notation"
	"github.com/laststone/laststone/engine/msg"
)

// Family is Nim's entry in the engine's table of games; see [game.Family].
type Family struct{}

func (Family) Read(s *notation.Statement) (game.Position, error) {
	if err := s.Allow("nim", "rows", "cap"); err != nil {
		return nil, err
	}
	if rows, given := s.Options["rows"]; given && rows == 0 {
		return nil, msg.New(`"{given}" allows no move: use {least} or more, or leave it out for one row a move`, "rows=0", "rows=1")
	}
	if limit, given := s.Options["cap"]; given && limit == 0 {
		return nil, msg.New(`"{given}" allows no move: use {least} or more, or leave it out for no cap`, "cap=0", "cap=1")
	}
	return Position{rules: Rules{Rows: s.Options["rows"], Cap: s.Options["cap"], Misere: s.Ending == "misere"}}.WithRows(s.Numbers)
}

func (Family) Decide(p game.Position) (wins, proved bool) {
	t := theoremFor(p.(Position))
	return t != nil && t.wins(), t != nil
}

// Values answers for one row a move only: Moore's sum is not the nim-value.
func (Family) Values(start game.Position, _ *game.Work) *game.Values {
	if _, oneRow := theoremFor(start.(Position)).(bouton); !oneRow {
		return nil
	}
	of := func(p game.Position) uint64 {
		sum, _ := theoremFor(p.(Position)).(bouton).survey()
		return uint64(sum)
	}
	return &game.Values{Of: of, Proved: true, Reaching: func(position game.Position, value uint64) iter.Seq[game.Position] {
		p, change := position.(Position), int64(of(position)^value)
		return func(yield func(game.Position) bool) {
			group := p.groupSize()
			for row, stones := range p.rows {
				if left, legal := shortenTo(stones, remainder(stones, group)^change, group); legal && !yield(p.leaving(row, left)) {
					return
				}
			}
		}
	}}
}

func (Family) WinningMoves(position game.Position, limit int) (moves []game.Position, all bool) {
	p := position.(Position)
	// Rows are copied only on a second pass, once they are known to be few enough.
	targets := theoremFor(p).targets()
	found := 0
	for rows, atLeast := range targets {
		if found++; found == 1 {
			moves = append(moves, p.with(rows))
		}
		if max(found, atLeast) > limit {
			return moves, false
		}
	}
	if found > 1 {
		moves = moves[:0]
		for rows := range targets {
			moves = append(moves, p.with(rows))
		}
	}
	return moves, true
}

// Key leaves out the order of the rows.
func (Family) Key(p game.Position) string {
	var space [16]int64
	rows := append(space[:0], p.(Position).rows...)
	slices.Sort(rows)
	return game.RowsKey(rows)
}

func (Family) Reach(p game.Position) float64 {
	reach := 1.0
	for _, stones := range p.(Position).rows {
		reach *= float64(stones) + 1
	}
	return reach
}

func (Family) Least(p game.Position) float64 {
	var lengths []int64
	for _, stones := range p.(Position).rows {
		lengths = append(lengths, min(stones, math.MaxInt64-1)+1)
	}
	return game.Unordered(lengths)
}
