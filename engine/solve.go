package engine

import (
	"math/rand/v2"

	"github.com/laststone/laststone/engine/internal/game"
)

// Outcome is the result of best play, for the player to move.
type Outcome string

// The outcomes.
const (
	Win     Outcome = "win"
	Loss    Outcome = "loss"
	Unknown Outcome = "unknown"
)

// Method is how an outcome was found.
type Method string

// The methods.
const (
	Formula Method = "formula"
	Search  Method = "search"
)

// Answer is what the engine knows about a position.
type Answer struct {
	Position Position
	Outcome  Outcome
	Method   Method
	Reason   string // why the outcome is Unknown
	// NimValue is the Sprague–Grundy value in decimal digits. It is empty in
	// misère play and where it is not known.
	NimValue string
	// WinningMoves holds every winning move if AllMoves is set, and otherwise at
	// least one. A finished misère game is won without any.
	WinningMoves []Position
	AllMoves     bool
	// WinnerSeat, with "players", is who wins, in seats after the player to move.
	// It is nil where that is not known.
	WinnerSeat *int
	// SolvedAs, if set, is the same game written more simply, to which Method applies:
	// "nim 500 500 misere" for "500 + 500 misere". It may have more rows than [Parse] reads.
	SolvedAs Position
}

// Solve answers by formula where one is proved, and otherwise by budgeted search.
func Solve(p Position) Answer { return new(Solver).Solve(p) }

// Decide is [Solve] without the nim-value where that costs extra, as it can cost more than all the rest.
func Decide(p Position) Answer { return new(Solver).Decide(p) }

// OutcomeOf is [Decide] without the winning moves.
func OutcomeOf(p Position) Outcome {
	if _, several := p.(Party); !several {
		if wins, proved := familyOf(p).Decide(p); proved && wins {
			return Win
		} else if proved {
			return Loss
		}
	}
	return Decide(p).Outcome
}

// RandomMove draws a legal move. It returns p if the game is over.
func RandomMove(p Position, random *rand.Rand) Position {
	return drawMove(p, game.Family.Random, random)
}

// Reply returns the computer's move: a winning one drawn at random or, failing
// that, one that makes the game long and hard. It returns p if the game is over.
func Reply(p Position, random *rand.Rand) Position { return new(Solver).Reply(p, random) }
