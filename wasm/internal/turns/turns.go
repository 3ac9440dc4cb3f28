// Package turns is the one loop by which every game is played: seats, history, undo, the computer's turn and the review.
package turns

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// Loop is a game under way, among two players or more. Seats count from 0, for whoever moves first.
type Loop struct {
	link.Game
	// People, if set, says which seats they have, in place of the game's Seat and Opponent. Then each player has a name.
	People    []bool
	Board     ui.BoardConfig
	Selection ui.Selection
	// guesses are the computer's moves, counted from 1, that it made without having worked them out.
	guesses []int
	// justEnded is set by a last move that was made here and now, and not replayed.
	justEnded bool
	forecasts forecasts
	firstLine int
	effort
	computerTurn
	analysisCache
}

// New begins at a board's start, with the reader first against perfect play.
func New(c ui.BoardConfig) Loop {
	l := Loop{Board: c}
	l.Load(link.Begin(c.Start))
	return l
}

// Load takes up another game.
func (l *Loop) Load(g link.Game) {
	l.Game, l.Board.Start, l.effort, l.guesses, l.Resigned = g, g.Line[0], effort{Setbacks: l.Setbacks}, nil, false
	l.firstLine = firstLineOf(g.Line[0])
	l.TurnTo(g.At)
}

// Restart begins again at the board's start, among the same players.
func (l *Loop) Restart() {
	l.leave()
	l.Load(link.Game{Line: []engine.Position{l.Board.Start}, Opponent: l.Opponent, Seat: l.Seat})
}

// TurnTo shows the game after so many moves, and leaves the computer waiting if it is to move. Only the playground keeps the rest, to redo.
func (l *Loop) TurnTo(moves int) {
	if l.At = moves; !l.Board.Roomy {
		l.Line, l.Codes = l.Line[:moves+1], l.Codes[:moves]
	}
	for len(l.guesses) > 0 && l.guesses[len(l.guesses)-1] > moves {
		l.guesses = l.guesses[:len(l.guesses)-1]
	}
	for len(l.hints) > 0 && l.hints[len(l.hints)-1] > moves {
		l.hints = l.hints[:len(l.hints)-1]
	}
	l.Selection.Reset(l.Now())
	l.foresee()
	l.computerTurn = computerTurn{Ticket: l.Ticket + 1, Waiting: l.ComputersTurn(), Resigned: l.Resigned}
	l.wanted, l.Percent, l.justEnded = nil, 0, false
}

func (l *Loop) TakeBack(moves int) {
	l.Retried = true
	l.noteSetback()
	l.TurnTo(moves)
}

// SeatAt is whose turn it is after so many moves.
func (l *Loop) SeatAt(moves int) int { return (moves + l.Players()) % l.Players() }

func (l *Loop) IsPerson(seat int) bool {
	if l.People != nil {
		return l.People[seat]
	}
	return l.Opponent == think.Person || seat == l.Seat
}

func (l *Loop) PersonsTurn() bool   { return l.IsPerson(l.SeatAt(l.At)) && !l.Now().Over() }
func (l *Loop) ComputersTurn() bool { return !l.IsPerson(l.SeatAt(l.At)) && !l.Now().Over() }
func (l *Loop) Finished() bool      { return l.Now().Over() && l.At > 0 }

// Winner is the seat that has won a game that is over.
func (l *Loop) Winner() int {
	if l.Now().Misere() {
		return l.SeatAt(l.At)
	}
	return l.SeatAt(l.At - 1)
}

// Undone is the number of moves before the last that a person made, or -1.
func (l *Loop) Undone() int {
	moves := l.At - 1
	for moves >= 0 && !l.IsPerson(l.SeatAt(moves)) {
		moves--
	}
	return moves
}

// Guessed reports whether a move, counted from 1, was one that the computer had not worked out.
func (l *Loop) Guessed(move int) bool { return slices.Contains(l.guesses, move) }

// Update handles what every game has: choosing, the computer's turn, going back and forth, and word from the worker.
func (l *Loop) Update(a action.Action) []ui.Effect {
	move, effects := l.Step(a)
	if move != nil {
		return l.Play(move, a)
	}
	return effects
}

// Step is [Loop.Update], but leaves it to the caller to play a move that is due.
func (l *Loop) Step(a action.Action) (move engine.Position, _ []ui.Effect) {
	switch a.Verb {
	case action.Undo:
		if l.Undone() >= 0 {
			l.TakeBack(l.Undone())
		}
	case action.Redo: // to a person's next turn, or else to the end of the line
		moves := min(l.At+1, len(l.Codes))
		for moves < len(l.Codes) && !l.IsPerson(l.SeatAt(moves)) {
			moves++
		}
		if l.TurnTo(moves); moves == len(l.Codes) {
			return nil, l.Proceed()
		}
	case action.Restart:
		l.leave()
		l.TurnTo(0)
		l.Resigned = false
		return nil, l.Proceed()
	case action.Begin:
		if l.Waiting {
			return nil, l.Proceed()
		}
	case action.Move:
		return a.MoveFrom(l.Now()), nil
	case action.Guessed:
		l.noteGuess(l.At)
	case action.Retried:
		l.Retried = true
	case action.Hinted:
		if l.PersonsTurn() || l.People != nil { // a party's seat may have gone to the computer since
			l.NoteHint()
		}
	case action.Eased:
		l.eased = true
	case action.Setbacks:
		if a.Below(Struggle + 1) {
			l.Setbacks = int(a.Number)
		}
	case action.Lift:
		return nil, l.ponder(a)
	case action.Remove:
		return l.remove(a), nil
	case action.Progress, action.Thought, action.Stop:
		return nil, l.learn(a)
	default:
		if l.Selection.TurnPage(a); l.PersonsTurn() {
			return l.Selection.Update(&l.Board, a), nil
		}
	}
	return nil, nil
}

func (l *Loop) noteGuess(move int) {
	if move > 0 && !l.Guessed(move) {
		l.guesses = append(slices.Clip(l.guesses), move)
	}
}

// Play makes a legal move for whoever's turn it is, as an action has asked.
func (l *Loop) Play(move engine.Position, cause action.Action) []ui.Effect {
	made, guesses := l.At+1, l.guesses
	if l.Game = l.After(move); l.At < made { // a very long game has forgotten its first moves
		l.Board.Start, l.guesses = l.Line[0], nil
		for _, guess := range guesses {
			l.noteGuess(guess + l.At - made)
		}
	}
	l.TurnTo(l.At)
	l.justEnded = move.Over() && cause.Verb != action.Move
	return l.Proceed()
}

// SavedActions are those of the moves, for a loop that stands at its start.
func (l *Loop) SavedActions() (actions []action.Action) {
	for move := 0; move <= l.At; move++ {
		if move > 0 {
			actions = append(actions, action.Move.To(l.Line[move]))
		}
		if l.Guessed(move) {
			actions = append(actions, action.Guessed.Alone())
		}
		if slices.Contains(l.hints, move) {
			actions = append(actions, action.Hinted.Alone())
		}
	}
	if l.Retried {
		actions = append(actions, action.Retried.Alone())
	}
	if l.eased {
		actions = append(actions, action.Eased.Alone())
	}
	return append(actions, l.SavedSetbacks()...)
}
