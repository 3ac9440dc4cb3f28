package widget

import (
	"time"

	"github.com/laststone/laststone/engine"
)

// The computer moves in two beats, so that the eye can follow: it lifts its
// stones, and then it takes them.
const (
	thinkingTime = 550 * time.Millisecond
	liftingTime  = 800 * time.Millisecond
)

// ticket tells the action that a widget is waiting for from those that it asked
// for earlier, as before an undo. Counting it up makes them all void.
type ticket int64

func (t ticket) after(pause time.Duration, action string) []Effect {
	return []Effect{{After: pause, Action: numberAction(action, int64(t))}}
}

func (t ticket) isOn(a Action) bool {
	number, _ := a.numbers()
	return ticket(number) == t
}

// beats is the computer's turn in a game, which goes on by the actions "lift" and "remove".
type beats struct {
	ticket ticket
	// waiting holds back a computer whose turn it is, until the reader says so.
	waiting bool
	lifted  engine.Position // its move, between the two beats
}

// cancelled drops the turn, and any beat that has been asked for.
func (b beats) cancelled() beats { return beats{ticket: b.ticket + 1} }

// firstBeat asks for "lift", if it is the computer's turn.
func (b beats) firstBeat(computersTurn bool) []Effect {
	if !computersTurn {
		return nil
	}
	return b.ticket.after(thinkingTime, "lift")
}

func (b beats) secondBeat() []Effect { return b.ticket.after(liftingTime, "remove") }

// removes reports whether a "remove" is the one that the lifted move is waiting for.
func (b beats) removes(a Action) bool { return b.ticket.isOn(a) && b.lifted != nil }
