package turns

import (
	"slices"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/think"
)

// Struggle is the number of losses, moves taken back and hints at which the opponent stops teasing.
const Struggle = 2

// effort is the help that the reader has had.
type effort struct {
	// Retried is set once a move has been taken back, which may have been a slip.
	Retried bool
	// Setbacks counts the moves taken back, and the games lost or given up, since the last win. It stops at a struggle.
	Setbacks int
	// hints are the turns of this game at which one was asked for, by the number of moves before them.
	hints []int
	// eased is set if a weaker opponent than the present one played some of this game.
	eased bool
}

// SetOpponent hands the game to another opponent.
func (l *Loop) SetOpponent(o think.Opponent) {
	l.eased = l.eased || l.At > l.personsMoves() && l.Opponent != think.Perfect && o == think.Perfect
	l.Opponent = o
}

func (l *Loop) NoteHint() {
	if !slices.Contains(l.hints, l.At) {
		l.hints = append(slices.Clip(l.hints), l.At)
	}
}

func (l *Loop) noteSetback() {
	if l.hasOpponent() {
		l.Setbacks = min(l.Setbacks+1, Struggle)
	}
}

// leave counts the game that is about to give way to another.
func (l *Loop) leave() {
	if l.Finished() && l.IsPerson(l.Winner()) {
		l.Setbacks = 0
	} else if l.Undone() >= 0 {
		l.noteSetback()
	}
	l.effort = effort{Setbacks: l.Setbacks}
}

// struggling takes a game that is over for a lost one.
func (l *Loop) struggling() bool {
	troubles := l.Setbacks + len(l.hints)
	return troubles >= Struggle || l.Finished() && troubles+1 >= Struggle
}

// SavedSetbacks come last of a widget's actions, since those before them may count some.
func (l *Loop) SavedSetbacks() []action.Action {
	if l.Setbacks == 0 {
		return nil
	}
	return []action.Action{action.Setbacks.WithNumber(l.Setbacks)}
}
