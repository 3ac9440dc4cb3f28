package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

// walkthrough steps through an argument about a game other than Nim. "fold" folds a
// Hackenbush figure. "strategy" is one round of play from a lost position: the lesson
// gives its claims, the reader any first move, and the engine the replies.
type walkthrough struct {
	stage  stage
	claims []string // none for a fold
	line   int
	move   engine.Position
	hand   hand
	lines  []proofLine // of the stage and the move as they are
}

func newWalkthrough(s *spec.Spec, field spec.Field) model {
	w := walkthrough{stage: readStage(s, field)}
	p := w.stage.opening()
	if s.OneOf("argument", "strategy", "fold") == "fold" {
		if p.Game() != "hackenbush" || p.Misere() {
			s.Fail(field, "only a hackenbush figure in normal play can be folded")
			return w
		}
		if !slices.ContainsFunc(w.stage.views, isNotDrawing) {
			s.Fail(field, "a fold needs a view besides draw")
		}
		return w.argued()
	}
	w.claims, w.hand = say.Each(s.Some("claim"), func(f spec.Field) string { return f.Value }), newHand(p)
	move := s.Required("move")
	after, legal := Action{Value: move.Value}.move(p)
	switch {
	case w.stage.isOpen() || think.Quickly(p).Outcome != engine.Loss || len(w.claims) != family.Players(p)+2:
		s.Fail(field, "a strategy runs on one lost position, with a claim for the start, for each player's move and for the end")
	case !legal:
		s.Fail(move, "that is not a legal move from %v", p)
	default:
		w.move, w.hand = after, w.hand.holding(after)
		return w.argued()
	}
	return w
}

func isNotDrawing(view string) bool { return view != "draw" }

func (w walkthrough) argued() walkthrough {
	w.lines = w.argument()
	return w
}

func (w walkthrough) argument() (lines []proofLine) {
	drawing := func(p engine.Position, s sight) func() view.Node {
		return func() view.Node { return w.stage.draw(p, s) }
	}
	p := w.stage.opening()
	if w.claims == nil {
		for _, fold := range family.Folds(p) {
			lines = append(lines, proofLine{fold.Rule, fold.Here, func() view.Node { return view.El("div", "playfield", fold.Picture()).Key("playfield") }})
		}
		return lines
	}
	blank, held := newHand(p), w.hand.holding(w.move)
	lines = []proofLine{
		{w.claims[0], "We begin with " + wordsOf(p).Name + "." + coach.Full.SpacedReason(p), drawing(p, sight{hand: &blank})},
		{w.claims[1], "Say that I " + did(p, w.move) + coach.Full.SpacedReason(w.move), drawing(p, sight{hand: &held})},
	}
	p = w.move
	for i, claim := range w.claims[2 : len(w.claims)-1] {
		here, reply := "The game is over before this turn.", bestMove(p)
		if !p.Over() {
			here = say.Either(i == len(w.claims)-4, "You ", "The next player can ") + toDo(p, reply) + "." + coach.Full.SpacedReason(reply)
		}
		lines = append(lines, proofLine{claim, here, drawing(p, sight{after: reply, theirs: i < len(w.claims)-4, waits: true})})
		p = reply
	}
	end := say.Either(p.Over(), "You have just made the last move.", "It is line 1 again, from "+wordsOf(p).Name+".")
	return append(lines, proofLine{w.claims[len(w.claims)-1], end, drawing(p, sight{waits: true})})
}

func (w walkthrough) update(a Action) (model, []Effect) {
	number, _ := a.numbers()
	adjusted, changed := w.stage.adjust(a)
	switch w.stage = adjusted.(stage); {
	case changed:
		w.line, w.lines = 0, w.argument()
	case a.Name == "view":
		w = w.argued()
	case a.Name == "line":
		w.line = int(max(number, 0))
	case a.Name == "next" || a.Name == "back":
		if w.line = max(w.line+map[string]int{"next": 1, "back": -1}[a.Name], 0) % len(w.lines); w.move != nil {
			w.hand = w.hand.holding(w.move)
		}
		// The figure can only be seen folding once the pen is put down.
		if views := w.stage.views; w.stage.notice() != "" {
			w.stage.view, w.stage.sketch = views[slices.IndexFunc(views, isNotDrawing)], family.Sketch{}
		}
	case w.move != nil && slices.Contains([]string{"cell", "pick", "hold"}, a.Name):
		if w.line == 0 { // which shows no move
			w.hand = newHand(w.hand.from)
		}
		if w.hand, _ = w.hand.update(a); w.hand.legal() {
			w.move = w.hand.after()
			w = w.argued()
		}
		w.line = 1
	}
	w.line = min(w.line, len(w.lines)-1)
	return w, nil
}

func (w walkthrough) recipe() []Action {
	actions := w.stage.recipe()
	if w.move != nil {
		actions = append(actions, positionAction("hold", w.move))
	}
	return append(actions, numberAction("line", w.line))
}

func (w walkthrough) goal() (has, holds bool) { return true, w.line == len(w.lines)-1 }

func (w walkthrough) view() []view.Node {
	lines := w.lines
	picture, words := lines[w.line].picture, spokenLine(lines, w.line)
	var notice view.Node
	switch p := w.stage.opening(); {
	case w.stage.notice() != "":
		// The live region must stay where it is, or the first line after drawing is not announced.
		picture, words = func() view.Node { return w.stage.draw(p, sight{}) }, status(neutral, w.stage.notice()).Class("spoken", true)
		notice = view.Rich("p", "status", msg.Plain(w.stage.notice())).Set("aria-hidden", "true")
	case w.line == 1 && w.move != nil:
		if picture = func() view.Node { return w.stage.draw(p, sight{hand: &w.hand}) }; !w.hand.legal() {
			words = w.hand.status(w.stage, w.hand.invitation())
		}
	}
	return []view.Node{
		view.If(w.move != nil, view.Rich("p", "quantifier every", msg.Plain("*Every move* "+say.Either(w.line < 2, "Tap to choose which.", chooseAgain)))),
		view.El("div", "stage", w.stage.heading(w.move != nil), picture(), notice),
		argumentView(lines, w.line, words, view.Node{}, view.Node{}),
	}
}
