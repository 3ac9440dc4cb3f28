package game

import (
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

// mostDrawnFrom is how far into the list of moves a random one may lie.
const mostDrawnFrom = 2000

func (Basic) Random(p Position, random *rand.Rand) (drawn Position) {
	seen := 0
	for move := range p.Moves() {
		if seen++; random.IntN(seen) == 0 {
			drawn = move
		}
		if seen == mostDrawnFrom {
			break
		}
	}
	return drawn
}

// Stall draws a few moves, and keeps the one that leaves the most replies to choose among.
func (b Basic) Stall(p Position, random *rand.Rand) (best Position) {
	most := -1
	for range 6 {
		move, replies := b.Random(p, random), 0
		for range move.Moves() {
			if replies++; replies == mostDrawnFrom {
				break
			}
		}
		if replies > most {
			best, most = move, replies
		}
	}
	return best
}
