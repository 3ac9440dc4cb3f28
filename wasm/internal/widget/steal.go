package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

var twinNames = []string{"left", "right"}

// theft is two games of Chomp in which the computer goes first, and never thinks.
// It nibbles the far corner of one bar, and from then on only carries each of the
// reader's bites across to the other.
type theft struct {
	setting setting
	// bites is the bar after the nibble, and after each of the reader's bites, on alternate boards.
	bites []engine.Position
	hand  hand
	// copying is set from a bite until it has been made on the other board too.
	copying bool
	ticket  ticket
}

func newSteal(s *spec.Spec) model {
	field := s.Required("position")
	t := theft{setting: readStage(s, field)}
	if p := t.setting.opening(); !family.IsWholeBar(p) || len(family.RowsOf(p)) < 2 || family.RowsOf(p)[0] < 2 || t.setting.(stage).isOpen() {
		s.Fail(field, "steal takes one whole bar of chomp, at least 2x2")
		t.setting = t.setting.from(family.Parse("chomp 2x2"))
	}
	return t.restart()
}

func (t theft) restart() theft {
	rows := family.RowsOf(t.setting.opening())
	rows[len(rows)-1]--
	t.bites, t.copying = []engine.Position{family.WithRows(t.setting.opening(), rows...)}, false
	t.hand = newHand(t.bites[0])
	t.ticket++
	return t
}

func (t theft) update(a Action) (model, []Effect) {
	var confirmed bool
	switch {
	case a.Name == "restart":
		t = t.restart()
	case a.Name == "copy":
		t.copying = t.copying && !t.ticket.isOn(a)
	case a.Name == "copied":
		t.copying = false
	case a.Name == "move":
		t.hand, _ = t.hand.update(Action{Name: "hold", Value: a.Value})
		confirmed = t.hand.legal()
	case !t.copying:
		t.hand, confirmed = t.hand.update(a)
	}
	if !confirmed {
		return t, nil
	}
	t.bites, t.copying = append(slices.Clip(t.bites), t.hand.after()), true
	t.hand = newHand(t.hand.after())
	t.ticket++
	return t, t.ticket.after(thinkingTime+liftingTime, "copy")
}

func (t theft) recipe() (actions []Action) {
	for _, bite := range t.bites[1:] {
		actions = append(actions, positionAction("move", bite))
	}
	if !t.copying {
		actions = append(actions, Action{Name: "copied"})
	}
	return actions
}

func (t theft) underWay() (begun, finished bool) { return len(t.bites) > 1, t.hand.from.Over() }

func (t theft) goal() (has, holds bool) { return true, t.hand.from.Over() && !t.copying }

func (t theft) view() []view.Node {
	now, made := t.hand.from, len(t.bites)-1
	// The reader's next bite is on this board, and the last was on the other.
	active, other := made%2, 1-made%2
	before := t.setting.opening()
	if made > 1 {
		before = t.bites[made-1]
	}
	bars := [2]engine.Position{now, now}
	var sights [2]sight
	var labels [2]string
	sights[active].hand, labels[active] = &t.hand, "Your move"
	words, main := view.Node{}, t.hand.confirm()
	_, done := t.goal()
	switch {
	case made == 0:
		bars[other] = before
		words = t.hand.status(t.setting, "On the left I have nibbled the corner. Show me your best reply. I have not started on the right.")
	case t.copying:
		bars[active], sights[active], labels[active] = before, sight{after: now, theirs: true}, "Copying you…"
		words, main = status(neutral, "You "+did(t.bites[made-1], now)+" A fine bite. I will borrow it."), mainButton("wait", "My turn…", false)
	case done:
		labels[active], labels[other] = "I win", "You win"
		words = status(right, "You won on the "+twinNames[other]+", and the same bite won for me on the "+twinNames[active]+". I never had an idea of my own.")
		main = mainButton("restart", "Try to win both", true)
	default:
		words = t.hand.status(t.setting, "I bit "+family.Of(before).Deed(before, now)+" on the "+twinNames[active]+", as you did on the "+twinNames[other]+". Your move on the "+twinNames[active]+".")
	}
	twin := func(side int) view.Node {
		return view.El("div", "twin-bar", view.El("p", "", view.Text(say.Either(labels[side] == "", "\u00a0", labels[side]))), t.setting.draw(bars[side], sights[side])).
			Class("active", side == active && !done).Set("role", "group").Set("aria-label", "The "+twinNames[side]+" bar")
	}
	return []view.Node{view.El("div", "twins", twin(0), twin(1)), words, t.hand.controls(main), tools(tool("restart", "Restart", made > 0))}
}
