package game

import (
	"iter"
	"math"
	"math/rand/v2"
)

// Basic is a family that knows only its rules. A real one embeds it, and adds what it can.
type Basic struct{}

func (Basic) Decide(Position) (wins, proved bool)           { return false, false }
func (Basic) WinningMoves(Position, int) ([]Position, bool) { return nil, false }
func (Basic) Table(Position, *Work) func(Position) bool     { return nil }
func (Basic) Values(Position, *Work) *Values                { return nil }
func (Basic) Key(p Position) string                         { return p.String() }
func (Basic) Reach(Position) float64                        { return math.Inf(1) }
func (Basic) Least(Position) float64                        { return 1 }

// FewPieces is the most rows, edges or games for which a move is drawn from the list of them all.
const FewPieces = 16

// StallDraws is the number of moves that a player with no win chooses among.
const StallDraws = 6

// A random move lies within the first mostDrawnFrom, and within mostDrawnText bytes of their text.
const mostDrawnFrom, mostDrawnText = 2000, 200_000

func firstMoves(p Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		seen, text := 0, 0
		for move := range p.Moves() {
			if seen, text = seen+1, text+len(move.String()); !yield(move) || seen == mostDrawnFrom || text > mostDrawnText {
				return
			}
		}
	}
}

func (Basic) Random(p Position, random *rand.Rand) (drawn Position) {
	seen := 0
	for move := range firstMoves(p) {
		if seen++; random.IntN(seen) == 0 {
			drawn = move
		}
	}
	return drawn
}

// Stall draws a few moves, and keeps the one that leaves the most replies to choose among.
func (b Basic) Stall(p Position, random *rand.Rand) (best Position) {
	most := -1
	for range StallDraws {
		move, replies := b.Random(p, random), 0
		for range firstMoves(move) {
			replies++
		}
		if replies > most {
			best, most = move, replies
		}
	}
	return best
}
