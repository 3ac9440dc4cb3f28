package turns

import (
	"time"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// The computer moves in two beats, so that the eye can follow: it lifts its stones, and then it takes them.
const (
	ThinkingTime = 550 * time.Millisecond
	LiftingTime  = 800 * time.Millisecond
)

// longestAtOnce is the length of the longest position of the playground whose moves are tried on the page's own thread.
const longestAtOnce = 100

type computerTurn struct {
	Ticket ui.Ticket
	// Waiting holds back a computer whose turn it is, until the reader says so.
	Waiting bool
	// Resigned has it guess what it cannot work out at once, since a job was stopped or ran out.
	Resigned bool
	// Stuck is set if it found no move within the limit on rows.
	Stuck     bool
	pondering string          // the job of finding its move
	lifted    engine.Position // that move, between the two beats
	guessing  bool
}

func (l *Loop) Pondering() bool { return l.pondering != "" }

// Proceed sets the computer thinking, if it is its turn.
func (l *Loop) Proceed() []ui.Effect {
	if l.Waiting = false; !l.ComputersTurn() {
		return nil
	}
	return l.Ticket.After(ThinkingTime, action.Lift)
}

// ponder finds the computer's move: at once if it can, and otherwise by a job.
func (l *Loop) ponder(a action.Action) []ui.Effect {
	if !l.Ticket.IsOn(a) || !l.ComputersTurn() {
		return nil
	}
	job := analysis.MoveJob(l.Now(), l.Opponent, a.Seed)
	if !l.Board.Roomy || len(l.Now().String()) <= longestAtOnce {
		reply := analysis.Quickly(job)
		if _, guessed := analysis.ReadMove(reply); !guessed || l.Resigned {
			return l.lift(reply)
		}
	}
	l.pondering = job
	return nil
}

func (l *Loop) lift(reply string) []ui.Effect {
	code, guessed := analysis.ReadMove(reply)
	move, err := games.Play(l.Now(), code)
	if l.pondering, l.guessing, l.Resigned = "", guessed && l.Opponent != think.Random, guessed || l.Resigned; err != nil {
		l.Waiting, l.Stuck = true, true
		return nil
	}
	l.lifted = move
	l.Selection.Hold(&l.Board, move, true)
	return l.Ticket.After(LiftingTime, action.Remove)
}

// remove returns the lifted move, if this is the beat that it is waiting for.
func (l *Loop) remove(a action.Action) engine.Position {
	if !l.Ticket.IsOn(a) {
		return nil
	}
	if l.guessing {
		l.noteGuess(l.At + 1)
	}
	return l.lifted
}
