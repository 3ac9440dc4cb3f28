package heaps

import (
	"iter"
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
)

// Family is the entry for subtract, octal, kayles and grundy; see [game.Family].
type Family struct{ game.Basic }

// Key leaves out the order of the rows, and the empty ones.
func (Family) Key(p game.Position) string {
	rows := p.(Position).Rows()
	slices.Sort(rows)
	filled, _ := slices.BinarySearch(rows, 1)
	return game.RowsKey(rows[filled:])
}

// Table covers one row in misère play where no move splits it, which needs no values.
func (Family) Table(position game.Position, work *game.Work) func(game.Position) bool {
	p := position.(Position)
	if !p.Misere() || len(p.rows) > 1 || p.Game() != "subtract" {
		return nil
	}
	s := sequenceFor(p.rules, work)
	if !s.extend(p.rows[0], work) {
		return nil
	}
	return func(within game.Position) bool { return s.at(within.(Position).rows[0]) != 0 }
}

func (Family) Values(position game.Position, work *game.Work) *game.Values {
	p := position.(Position)
	s := sequenceFor(p.rules, work)
	if !s.extend(slices.Max(p.rows), work) {
		return nil
	}
	return &game.Values{Of: s.sum, Proved: s.period > 0, Reaching: s.reaching}
}

func (s *sequence) sum(p game.Position) (value uint64) {
	for _, stones := range p.(Position).rows {
		value ^= uint64(s.at(stones))
	}
	return value
}

func (s *sequence) reaching(position game.Position, value uint64) iter.Seq[game.Position] {
	p, change := position.(Position), s.sum(position)^value
	return func(yield func(game.Position) bool) {
		for row, stones := range p.rows {
			target := uint64(s.at(stones)) ^ change
			for _, t := range p.rules.takes {
				rest := stones - t.stones
				if rest < 0 || target >= uint64(s.span) {
					break
				}
				if t.leavesWhole(rest) && uint64(s.at(rest)) == target && !yield(p.with(row, rest)) {
					return
				}
				// Splits repeat with the period, so if one whole turn of it has none, there are no more.
				recurs := false
				for short := int64(1); t.leaves&leavesTwo != 0 && short <= p.rules.mostSplit(rest); short++ {
					if s.period > 0 && short >= s.start+s.period && !recurs {
						break
					}
					if uint64(s.at(short)^s.at(rest-short)) == target {
						if recurs = recurs || short >= s.start; !yield(p.with(row, short, rest-short)) {
							return
						}
					}
				}
			}
		}
	}
}
