package widget

import (
	"fmt"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// figure is the picture with nobody playing: to look at, rearrange or adjust.
type figure struct {
	scene   scene
	aim     string // "none", "view" (switch to the last view) or "balance"
	caption string
}

func newPicture(s *spec.Spec) model {
	field := s.Required("position")
	if !isNim(field) {
		return newExhibit(s, field)
	}
	f := figure{readScene(s, field), s.OneOf("goal", "none", "view", "balance"), s.Optional("caption").Value}
	if _, holds := f.goal(); holds {
		s.Fail(field, "the goal holds before the reader has done anything")
	}
	return f
}

func (f figure) update(a Action) (model, []Effect) {
	f.scene, _ = f.scene.update(a)
	return f, nil
}

func (f figure) recipe() []Action { return f.scene.recipe() }

func (f figure) goal() (has, holds bool) {
	switch f.aim {
	case "view":
		return true, f.scene.mode == f.scene.modes[len(f.scene.modes)-1]
	case "balance":
		return true, f.scene.start.Balance().Balanced()
	}
	return false, false
}

func (f figure) view() []view.Node {
	p := f.scene.start
	words := status(neutral, f.describe())
	if _, holds := f.goal(); holds && f.aim == "balance" {
		words = status(right, f.describe())
	}
	if f.caption != "" {
		words = view.Rich("p", "caption", msg.Plain(f.caption))
	}
	return []view.Node{f.scene.heading(false), f.scene.picture(p).View(), words, f.scene.editor()}
}

func (f figure) describe() string {
	p, mode := f.scene.start, f.scene.mode
	rows, balance := p.Rows(), p.Balance()
	group := p.Rules().Cap + 1
	switch {
	case group > 1 && len(rows) == 1 && mode != board.Rows && !p.Misere():
		over := balance.Remainders[0]
		return fmt.Sprintf("%d is %s of %d, with %d over. Whoever moves %s.", rows[0], say.Count(balance.Groups[0], "group"), group, over,
			say.Either(over == 0, "must break a group, and loses", "can take "+say.Number(over)+" and win"))
	case group > 1 && mode != board.Rows:
		return fmt.Sprintf("In groups of %d, the remainders are `%s`.", group, say.Numbers(balance.Remainders)) + f.scene.verdict(p)
	case !mode.InColumns():
		return fmt.Sprintf("%s of stones: %s.", say.Count(len(rows), "row"), say.Position(p))
	case f.scene.tally == board.NimSum:
		return fmt.Sprintf("The nim-sum of %s is %d.", say.Position(p), balance.NimSum) + f.scene.verdict(p)
	case f.scene.showsVerdict() && p.Misere():
		return say.Position(p) + " is " + outcomeWord(coach.Losing(p)) + ": " + say.Verdict(p).String() + "."
	case f.scene.showsVerdict():
		return say.Position(p) + " is " + say.Either(balance.Balanced(), "balanced: ", "unbalanced: ") + say.Balance(p).String() + "."
	case mode == board.Bundles:
		return say.Bundled(rows).String() + "."
	}
	return say.List(say.Each(rows, func(stones int64) string {
		return fmt.Sprintf("%d\u00a0is\u00a0%0*b", stones, len(balance.Columns), stones)
	})) + "."
}
