package think

import (
	"math/rand/v2"
	"slices"

	"github.com/laststone/laststone/engine"
)

type Opponent string

// The opponents, from the strongest down.
const (
	Perfect  Opponent = "perfect"
	Slipping Opponent = "slipping"
	Random   Opponent = "random"
	// Person is somebody at the same screen, for whom the computer makes no move.
	Person Opponent = "person"
)

// OpponentNames lists them all, as links and directives have them.
var OpponentNames = []string{string(Perfect), string(Slipping), string(Random), string(Person)}

// slipOdds is the number of turns for each one on which the slipping opponent errs.
const slipOdds = 3

// Move is the opponent's move in a game that is not over, given what is known of it.
func (o Opponent) Move(answer engine.Answer, random *rand.Rand) engine.Position {
	p := answer.Position
	if o == Random {
		return engine.RandomMove(p, random)
	}
	best := answer.Reply(random)
	if o == Perfect || best.Over() || random.IntN(slipOdds) > 0 {
		return best
	}
	// A slip gives the reader a win to find, and not the game itself.
	for range 20 {
		move := engine.RandomMove(p, random)
		if !move.Over() && !slices.ContainsFunc(answer.WinningMoves, func(win engine.Position) bool { return win.String() == move.String() }) {
			return move
		}
	}
	return best
}

// Chance is the same for the same seed.
func Chance(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
