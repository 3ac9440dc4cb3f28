package widget

import (
	"fmt"
	"slices"
	"time"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

const (
	mostTried = 48
	// ownTries is how many moves the reader tries before the rest can be run for them.
	ownTries = 3
	// runTime is how long all the moves together take to run.
	runTime = 6 * time.Second
)

// trial has the reader try every move from a balanced position, and keeps the score.
type trial struct {
	scene   scene
	moves   []engine.Position
	tried   []bool
	hand    hand
	running bool
	ticket  ticket
}

func newTry(s *spec.Spec) model {
	field := s.Required("position")
	t := trial{scene: readScene(s, field)}
	for move := range t.scene.start.Moves() {
		if t.moves = append(t.moves, move); len(t.moves) > mostTried {
			break
		}
	}
	if len(t.moves) > mostTried || len(t.moves) <= ownTries || !t.scene.start.Balance().Balanced() || t.scene.start.Misere() {
		s.Fail(field, "try needs a balanced position in normal play, with %d to %d moves", ownTries+1, mostTried)
	}
	if t.scene.edit != fixed || t.scene.slider != "none" {
		s.Fail(field, "try keeps its position, so it takes neither edit nor slider")
	}
	t.tried, t.hand = make([]bool, len(t.moves)), newHand(t.scene.start)
	return t
}

func (t trial) update(a Action) (model, []Effect) {
	t.scene, _ = t.scene.update(a)
	switch a.Name {
	case "view":
	case "run", "advance":
		next := slices.Index(t.tried, false)
		if a.Name == "advance" && !t.ticket.isOn(a) || next < 0 || t.count() < ownTries {
			break
		}
		t.hand = t.hand.holding(t.moves[next])
		t = t.record()
		t.running = t.count() < len(t.moves)
		return t, t.ticket.after(runTime/time.Duration(len(t.moves)), "advance")
	default:
		t.hand, _ = t.hand.update(a)
		t = t.record()
	}
	return t, nil
}

// record marks the chosen move as tried, and stops any run in progress.
func (t trial) record() trial {
	t.running, t.tried = false, slices.Clone(t.tried)
	t.ticket++
	chosen := t.hand.after().String()
	if i := slices.IndexFunc(t.moves, func(p engine.Position) bool { return p.String() == chosen }); i >= 0 {
		t.tried[i] = true
	}
	return t
}

func (t trial) count() int {
	return len(slices.DeleteFunc(slices.Clone(t.tried), func(tried bool) bool { return !tried }))
}

func (t trial) recipe() []Action {
	actions := t.scene.recipe()
	for i, move := range t.moves {
		if t.tried[i] {
			actions = append(actions, positionAction("hold", move))
		}
	}
	return append(actions, Action{Name: "cancel"})
}

func (t trial) goal() (has, holds bool) { return true, t.count() == len(t.moves) }

func (t trial) view() []view.Node {
	marks, kept := make([]view.Node, len(t.moves)), 0
	for i, move := range t.moves {
		balanced := t.tried[i] && move.(engine.Nim).Balance().Balanced()
		if balanced {
			kept++
		}
		marks[i] = view.El("i", "", view.Text(say.Either(t.tried[i], say.Either(balanced, "✓", "✗"), ""))).Class("done", t.tried[i])
	}
	score := fmt.Sprintf("%d of %d moves tried. Still balanced: %d.", t.count(), len(t.moves), kept)
	words := t.hand.status(t.scene, "Try to keep the balance. "+t.hand.invitation())
	_, done := t.goal()
	switch {
	case t.running:
		words = status(neutral, "Trying the rest…")
	case done && (t.hand.legal() || t.hand.empty()):
		words = status(right, fmt.Sprintf("That is all %d moves, and %s of them keeps the balance.", len(t.moves), say.Either(kept == 0, "none", say.Number(kept))))
	}
	if t.count() < ownTries {
		score += fmt.Sprintf(" Try %d yourself, and I can do the rest.", ownTries)
	}
	return []view.Node{
		t.scene.heading(false), t.scene.draw(t.scene.start, sight{hand: &t.hand}), words,
		t.hand.controls(mainButton("run", "Try the rest for me", t.count() >= ownTries && !done && !t.running)),
		view.El("div", "ledger", view.El("span", "", marks...).Set("aria-hidden", "true"), view.El("p", "", view.Text(score))),
	}
}
