package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// hunt has the reader look for the smallest position on which the recipe, Moore's
// rule on the remainders, is wrong.
type hunt struct {
	scene    scene
	smallest engine.Nim
	// best is the smallest counterexample that the reader has found, if any.
	best    []int64
	rung    int  // the number of hints given
	advised bool // the latest is showing
}

// recipeFails reports whether balanced remainders and losing part company.
func recipeFails(p engine.Nim, losing bool) bool { return p.Balance().Balanced() != losing }

func newHunt(s *spec.Spec) model {
	field := s.Required("position")
	h := hunt{scene: scene{mode: board.Bundles, modes: []board.Mode{board.Bundles}, tally: board.Verdict, slider: "none", edit: openSizes}}
	h.scene.start = h.scene.readPosition(s, field)
	p := h.scene.start
	// Chapter 8 proves that this is a counterexample, and a test that none is smaller.
	rows := append(slices.Repeat([]int64{1}, len(p.Rows())-1), p.Rules().Cap+1)
	if h.smallest = board.With(p, rows); p.Rules().Cap != 1 || p.Rules().Rows < 2 || p.Misere() || int64(len(rows)) != p.Rules().Rows+2 || h.fails() {
		s.Fail(field, "hunt starts from n+2 rows with cap=1, on which the recipe is right")
	}
	return h
}

func (h hunt) fails() bool { return recipeFails(h.scene.start, coach.Losing(h.scene.start)) }

func (h hunt) update(a Action) (model, []Effect) {
	if a.Name == "hint" {
		h.rung, h.advised = h.rung%len(h.hints())+1, true
		return h, nil
	}
	var changed bool
	if h.scene, changed = h.scene.update(a); changed {
		h.advised = false
	}
	if p := h.scene.start; h.fails() && (h.best == nil || board.Total(p) < board.Total(board.With(p, h.best))) {
		h.best = p.Rows()
	}
	return h, nil
}

func (h hunt) hints() []string {
	if h.best != nil {
		return []string{"Take a whole group of 2 off a row. No remainder changes, so the recipe says the same. Is it still wrong?"}
	}
	ones := len(h.smallest.Rows()) - 1
	return []string{
		"The recipe sees only remainders. To it, a row of 2 looks just like an empty row. Does it look like one to a player?",
		fmt.Sprintf("Start from a trap that you trust: %d single stones, and one empty row.", ones),
		"Now change the empty row, in a way that the recipe cannot see.",
	}
}

func (h hunt) recipe() []Action {
	if h.best == nil {
		return h.scene.recipe()
	}
	return append([]Action{positionAction("rows", board.With(h.smallest, h.best))}, h.scene.recipe()...)
}

func (h hunt) goal() (has, holds bool) {
	return true, h.best != nil && board.Total(board.With(h.smallest, h.best)) == board.Total(h.smallest)
}

func (h hunt) view() []view.Node {
	p := h.scene.start
	picture := h.scene.picture(p)
	picture.Frame = slices.Repeat([]int64{h.scene.mostStones()}, len(p.Rows()))
	return []view.Node{
		h.scene.heading(false), picture.View(), verdicts(p, coach.Losing(p)), h.counters(), h.status(),
		tools(tool("hint", "Hint", true)),
	}
}

// counters change each row by one stone, which a short slider is too coarse for.
func (h hunt) counters() view.Node {
	var counters []view.Node
	for row, stones := range h.scene.start.Rows() {
		step := func(sign, name string, to int64) view.Node {
			return button("", sizeAction(row), sign, to >= 0 && to <= h.scene.mostStones()).Set("value", say.Number(to)).Set("aria-label", name+" in "+say.Rows(row).String())
		}
		counters = append(counters, view.El("span", "", step("−", "One stone fewer", stones-1),
			view.El("span", "", view.El("small", "", view.Text(say.Letter(row))), view.El("b", "", view.Text(say.Number(stones)))), step("+", "One stone more", stones+1)))
	}
	return view.El("div", "counters", counters...)
}

func outcomeWord(losing bool) string { return say.Either(losing, "losing", "winning") }

// verdicts sets the recipe's word beside the truth.
func verdicts(p engine.Nim, losing bool) view.Node {
	plaque := func(source string, losing bool) view.Node {
		return view.El("span", "", view.El("small", "", view.Text(source)), view.El("b", "", view.Text(outcomeWord(losing))))
	}
	fails := recipeFails(p, losing)
	return view.El("p", "verdicts", plaque("The recipe says ", p.Balance().Balanced()), view.El("i", "", view.Text(say.Either(fails, "≠", "="))),
		plaque("Working backwards says ", losing)).Class("differ", fails)
}

func (h hunt) status() view.Node {
	p := h.scene.start
	switch stones := board.Total(p); {
	case h.advised:
		return status(hinting, h.hints()[h.rung-1])
	case !h.fails():
		return status(neutral, "They agree that "+say.Position(p)+" is "+outcomeWord(coach.Losing(p))+"."+
			say.Either(h.best == nil, " Keep looking.", " Your best so far is "+say.Marked(h.best)+"."))
	case stones > board.Total(h.smallest):
		return status(right, fmt.Sprintf("Caught it! The recipe is wrong about %s, with %d stones. There is a smaller one.", say.Position(p), stones))
	default:
		return status(right, fmt.Sprintf("That is the smallest: %s, with just %d stones.", say.Position(p), stones))
	}
}
