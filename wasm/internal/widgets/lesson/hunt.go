package lesson

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/games/nim"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Hunt has the reader look for the smallest position on which the recipe, Moore's rule on the remainders, is wrong.
type Hunt struct {
	board     ui.BoardConfig
	fewest    int64           // the stones of that position
	best      engine.Position // the smallest counterexample that the reader has found, if any
	hinted    int             // the number of hints given
	showsHint bool
}

// recipeFails reports whether balanced remainders and losing part company.
func recipeFails(p engine.Nim, losing bool) bool { return p.Balance().Balanced() != losing }

func NewHunt(s *spec.Spec) ui.Model {
	field := s.Required("position")
	p := nim.Read(s, field)
	// Chapter 8 proves that single stones and one row of 2 are a counterexample, and a test that none is smaller.
	rules, rows := p.Rules(), int64(len(p.Rows()))
	h := Hunt{board: ui.BoardOf(p, board.Verdict, game.Bundles), fewest: rows + 1}
	h.board.Edit = game.OpenSizes
	if h.board.Read(s, field) != nil && (rules.Cap != 1 || rules.Rows < 2 || rules.Misere || rows != rules.Rows+2 || h.fails()) {
		s.Fail(field, "hunt starts from n+2 rows with cap=1, on which the recipe is right")
	}
	return &h
}

func (h *Hunt) fails() bool { return recipeFails(h.board.Nim(), coach.Losing(h.board.Start)) }

func (h Hunt) Update(a action.Action) (ui.Model, []ui.Effect) {
	if a.Verb == action.Hint {
		h.hinted, h.showsHint = h.hinted%len(h.hints())+1, true
	} else if h.board.Update(a) {
		if h.showsHint = false; h.fails() && (h.best == nil || board.Total(h.board.Start) < board.Total(h.best)) {
			h.best = h.board.Start
		}
	}
	return &h, nil
}

func (h *Hunt) hints() []msg.M {
	if h.best != nil {
		return []msg.M{msg.New("Take a whole group of 2 off a row. No remainder changes, so the recipe says the same. Is it still wrong?")}
	}
	return []msg.M{
		msg.New("The recipe sees only remainders. To it, a row of 2 looks just like an empty row. Does it look like one to a player?"),
		msg.New("Start from a trap that you trust: {ones} single stones, and one empty row.", h.fewest-2),
		msg.New("Now change the empty row, in a way that the recipe cannot see."),
	}
}

func (h *Hunt) SavedActions() (actions []action.Action) {
	if h.best != nil {
		actions = append(actions, action.StartAt(h.best))
	}
	return append(actions, h.board.SavedActions()...)
}

func (h *Hunt) InPlayground() link.Game { return link.Begin(h.board.Start) }

func (h *Hunt) Goal() (has, holds bool) {
	return true, h.best != nil && board.Total(h.best) == h.fewest
}

func (h *Hunt) View() []view.Node {
	p := h.board.Nim()
	picture, losing := h.board.Picture(p), coach.Losing(p)
	// Counters change each row by one stone, which a short slider is too coarse for.
	var counters []view.Node
	sizes := new(nim.Game).Sizes(p, &h.board.Lesson)
	for row := range sizes {
		size := &sizes[row]
		picture.Frame[row] = size.Most
		count := view.El("span", "", view.Sign("small", "", say.Letter(row)), view.Sign("b", "", say.Number(size.Value)))
		counters = append(counters, view.El("span", "", stepButton(size, -1, "−", msg.New("One stone fewer in {row}", say.Rows(row))),
			count, stepButton(size, 1, "+", msg.New("One stone more in {row}", say.Rows(row)))))
	}
	fails := recipeFails(p, losing)
	verdicts := view.El("p", "verdicts",
		view.Answer("span", "small", msg.New("The recipe says **{losing, select, true {losing} other {winning}}**", p.Balance().Balanced())),
		view.Sign("i", "", say.Either(fails, "≠", "=")),
		view.Answer("span", "small", msg.New("Working backwards says **{losing, select, true {losing} other {winning}}**", losing))).Class("differ", fails)
	return []view.Node{h.board.Heading(false), picture.View(), verdicts, view.El("div", "counters", counters...), h.status(losing, fails),
		ui.Tools(ui.Tool(action.Hint, msg.New("Hint"), true))}
}

func stepButton(size *game.Control, by int64, sign string, label msg.M) view.Node {
	to := size.Value + by
	return ui.Control("", size.Name, to >= 0 && to <= size.Most, view.Text(sign)).Set("value", say.Number(to)).Label(label)
}

func (h *Hunt) status(losing, fails bool) view.Node {
	name, stones := say.Position(h.board.Nim()), board.Total(h.board.Start)
	switch {
	case h.showsHint:
		return ui.Status(ui.Hinting, h.hints()[h.hinted-1])
	case !fails:
		next := msg.Either(h.best == nil, msg.New("Keep looking."), msg.New("Your best so far is {position}.", say.Marked(game.RowsOf(h.best))))
		return ui.Status(ui.Neutral, msg.New("They agree that {position} is {losing, select, true {losing} other {winning}}.", name, losing), next)
	case stones > h.fewest:
		return ui.Status(ui.Right, msg.New("Caught it! The recipe is wrong about {position}, with {stones} stones. There is a smaller one.", name, stones))
	}
	return ui.Status(ui.Right, msg.New("That is the smallest: {position}, with just {stones} stones.", name, stones))
}
