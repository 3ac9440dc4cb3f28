// Package search solves any position by trying its moves, within a budget.
package search

import (
	"runtime"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/msg"
)

const (
	// maxDepth is the longest game that is followed.
	maxDepth   = 1500
	yieldEvery = 128
	// mostMoves is all that one search tries, however much work is allowed.
	mostMoves    = 8_000_000
	stepsPerMove = 250
	// bytesPerMove makes a move in a long position cost several of the budget, so
	// that the budget bounds time whatever the number of rows.
	bytesPerMove = 8
	// bytesPerEntry is what a remembered position takes beside its key, with room for the map to grow.
	bytesPerEntry = 100
	// A game of more positions than hopeless is beyond any search, however much of it a win
	// cuts off. It gets a glance, in case a short line wins.
	hopeless = 100 * mostMoves
	glance   = 100_000
)

var errTooDeep = msg.New("no formula is known for this position, and its games run longer than the {most} moves that search looks ahead", maxDepth)

// ErrTooWide is the reason for any position that is beyond the budget.
var ErrTooWide = msg.New("no formula is known for this position, and it has more moves to try than the search budget allows")

// Search remembers what it has solved. It serves the positions that follow from one
// start, and one kind of question about them.
type Search struct {
	family        game.Family
	work          *game.Work
	budget, spent int
	tries         int // for provedMove
	bytes         float64
	known         map[string]uint64
	counted       bool // the moves from the start
}

// newSearch returns a search that draws on some work.
func newSearch(family game.Family, work *game.Work) *Search {
	budget := budgetOf(work)
	return &Search{family: family, work: work, budget: budget, tries: budget / 16, known: map[string]uint64{}}
}

func budgetOf(work *game.Work) int { return int(min(work.Steps/stepsPerMove, mostMoves)) }

// From returns a search for the outcome of one position.
func From(p game.Position, family game.Family, work *game.Work) *Search {
	s := newSearch(family, work)
	if s.budget > glance && family.Least(p) > hopeless {
		s.budget = glance
	}
	return s
}

// Skip takes note that a move from the start has failed, and reports whether the others are worth trying.
// If they are too many to follow each as far as a line too long, they get only a glance.
func (s *Search) Skip(start game.Position, failure error) bool {
	if failure == errTooDeep && !s.counted && s.budget > glance {
		s.counted = true
		most := maxDepth + s.budget/maxDepth/(1+len(s.family.Key(start))/bytesPerMove)
		for range start.Moves() {
			if most--; most < 0 {
				s.budget = min(s.budget, s.spent+glance)
				break
			}
		}
	}
	return failure == errTooDeep
}

// Label gives p a number that follows from those of its moves, which settle finds by
// calling Label on them. It pays for the visit, and remembers the result.
func (s *Search) Label(p game.Position, depth int, settle func(game.Position, int) (uint64, error)) (uint64, error) {
	key := s.family.Key(p)
	cost := 1 + len(key)/bytesPerMove
	if s.spent>>14 != (s.spent+cost)>>14 {
		s.work.Report(float64(s.spent) / float64(s.budget))
	}
	s.spent += cost
	s.work.Steps -= float64(cost * stepsPerMove)
	switch {
	case s.spent > s.budget || s.bytes > s.work.Bytes:
		return 0, ErrTooWide
	case depth > maxDepth:
		return 0, errTooDeep
	}
	label, known := s.known[key]
	if known {
		return label, nil
	}
	// In WebAssembly, yielding unwinds the browser's own stack, whose overflow cannot be recovered.
	if depth%yieldEvery == yieldEvery-1 {
		runtime.Gosched()
	}
	label, err := settle(p, depth+1)
	if err == nil {
		s.known[key] = label
		s.bytes += float64(bytesPerEntry + len(key))
	}
	return label, err
}

const lost, won = 0, 1

func (s *Search) outcome(p game.Position, depth int) (uint64, error) {
	wins, proved := s.family.Decide(p)
	if !proved {
		wins = p.Misere() // unless there is a move
		for next := range p.Moves() {
			label, err := s.Label(next, depth, s.outcome)
			if wins = false; err != nil || label == lost {
				return won, err
			}
		}
	}
	if wins {
		return won, nil
	}
	return lost, nil
}

// WinningMoves returns all the winning moves if there are at most limit and the
// budget reaches, and otherwise one. It fails only if it can name none.
func (s *Search) WinningMoves(p game.Position, limit int) (moves []game.Position, all bool, err error) {
	for next := range p.Moves() {
		label, failure := s.Label(next, 0, s.outcome)
		if failure != nil {
			// A line too long to follow does not stop a short one from winning.
			if err = failure; !s.Skip(p, failure) {
				break
			}
		} else if label == lost {
			if moves = append(moves, next); len(moves) > limit {
				return moves[:1], false, nil
			}
		}
	}
	if len(moves) > 0 {
		return moves, err == nil, nil
	}
	if err == nil {
		return nil, true, nil
	}
	if move := s.provedMove(p); move != nil {
		return []game.Position{move}, false, nil
	}
	return nil, false, err
}

// provedMove looks among the first moves for one that a theorem says wins.
func (s *Search) provedMove(p game.Position) game.Position {
	tries := s.tries
	for next := range p.Moves() {
		if wins, proved := s.family.Decide(next); proved && !wins {
			return next
		}
		if tries -= 1 + len(s.family.Key(next))/bytesPerMove; tries < 0 {
			break
		}
	}
	return nil
}

// Values returns the Sprague–Grundy values that follow from a position in normal
// play: the family's own if it has them, or else by search. It is nil beyond the budget.
func Values(p game.Position, family game.Family, work *game.Work) *game.Values {
	if values := family.Values(p, work); values != nil {
		return values
	}
	if !MayValue(p, family, work) {
		return nil
	}
	s := newSearch(family, work)
	if _, err := s.Label(p, 0, s.value); err != nil {
		return nil
	}
	return &game.Values{Of: func(within game.Position) uint64 { return s.known[family.Key(within)] }}
}

// MayValue is false if a search for values must fail, as it has to visit every position.
func MayValue(p game.Position, family game.Family, work *game.Work) bool {
	return family.Least(p) <= float64(budgetOf(work))
}

// value is the least value that no move leads to.
func (s *Search) value(p game.Position, depth int) (value uint64, err error) {
	reached := map[uint64]bool{}
	for next := range p.Moves() {
		nextValue, err := s.Label(next, depth, s.value)
		if err != nil {
			return 0, err
		}
		reached[nextValue] = true
	}
	for reached[value] {
		value++
	}
	return value, nil
}
