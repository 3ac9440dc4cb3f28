package lesson

import (
	"slices"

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

// recipeFails reports whether the recipe, which is Moore's rule on the remainders, is wrong. [Hunt] and [Map] both look for such positions.
func recipeFails(p engine.Nim, losing bool) bool { return p.Balance().Balanced() != losing }

// Hunt has the reader look for the smallest position on which the recipe is wrong.
type Hunt struct {
	board     ui.BoardConfig
	fewest    int64           // the stones of that position
	best      engine.Position // the smallest counterexample that the reader has found, if any
	hinted    int             // the number of hints given
	showsHint bool
}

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
	return []view.Node{ui.Stage(h.board.Heading(false), picture.View(), verdicts), ui.Dock(view.El("div", "counters", counters...), h.status(losing, fails)),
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

const (
	mapSide      = nim.LargestK + 2 // reaches a whole group under the largest cap
	mostInOthers = 4                // keeps the chart quick on six rows
)

// Map shows where the recipe and the truth differ. Two rows run across and down, and the others are alike and fixed.
type Map struct {
	rules  engine.NimRules
	spare  int   // how many rows there are beyond n, which is 1 or 2
	others int64 // the stones in each fixed row
	places []place
	faults int // how many of those the recipe is wrong on
	cursor int
	looked bool // the reader has tapped the square at the cursor
}

type place struct{ losing, fault bool }

func NewMap(s *spec.Spec) ui.Model {
	m := Map{
		rules: engine.NimRules{Rows: s.Number(s.Required("n"), 1, nim.LargestN), Cap: s.Number(s.Required("k"), 1, nim.LargestK)},
		spare: 2, others: s.Number(s.Required("others"), 1, mostInOthers),
	}
	m.chart()
	return &m
}

func (m *Map) chart() {
	chart, _ := m.square(mapSide*mapSide - 1).Chart()
	m.looked, m.faults, m.places = false, 0, make([]place, mapSide*mapSide)
	for i := range m.places {
		p := m.square(i)
		losing := chart.Losing(p.Rows())
		if m.places[i] = (place{losing, recipeFails(p, losing)}); m.places[i].fault {
			m.faults++
		}
	}
}

func (m *Map) fixedRows() int { return int(m.rules.Rows) + m.spare - 2 }

func (m *Map) square(i int) engine.Nim {
	return board.Nim(append(slices.Repeat([]int64{m.others}, m.fixedRows()), int64(i/mapSide), int64(i%mapSide)), m.rules)
}

func (m *Map) ruleSliders() []game.Control {
	return []game.Control{nim.RuleSlider(action.N, m.square(0)), nim.RuleSlider(action.K, m.square(0))}
}

func (m Map) Update(a action.Action) (ui.Model, []ui.Effect) {
	switch slid, _, _ := game.Work(m.ruleSliders(), a); {
	case a.Verb == action.Square && a.Below(len(m.places)):
		m.cursor, m.looked = int(a.Number), true
		return &m, nil
	case slid != nil:
		m.rules = slid.(engine.Nim).Rules()
	case a.Verb == action.Spare && (a.Number == 1 || a.Number == 2):
		m.spare = int(a.Number)
	case a.Verb == action.Others && a.Number >= 1:
		m.others = min(a.Number, mostInOthers)
	default:
		return &m, nil
	}
	m.chart()
	return &m, nil
}

func (m *Map) SavedActions() []action.Action {
	sliders := m.ruleSliders()
	actions := []action.Action{sliders[0].Saved(), sliders[1].Saved(), action.Spare.WithNumber(m.spare), action.Others.WithNumber(int(m.others))}
	if m.looked {
		actions = append(actions, action.Square.WithNumber(m.cursor))
	}
	return actions
}

func (m *Map) InPlayground() link.Game { return link.Begin(m.square(m.cursor)) }
func (m *Map) Goal() (has, holds bool) { return true, m.looked && m.places[m.cursor].fault }

func (m *Map) View() []view.Node {
	var counts []view.Node
	for spare := 1; spare <= 2; spare++ {
		counts = append(counts, ui.TextChip("radio", action.Spare, say.Number(spare), spare == m.spare, msg.New("{rows, plural, one {# row} other {# rows}}", int(m.rules.Rows)+spare)))
	}
	_, sliders := ui.GameControls(m.ruleSliders(), "")
	if fixed := m.fixedRows(); fixed > 0 {
		label := msg.New("{rows, plural, =1 {Row A} =2 {Rows A and B} other {Rows A to {last}}}", fixed, say.Letter(fixed-1))
		sliders = append(sliders, ui.Slider(action.Others.Name(), label, m.others, 1, mostInOthers))
	}
	return []view.Node{ui.Stage(ui.Heading(view.Node{}, ui.Chips("views", msg.New("Rows on the table"), counts)), m.grid()),
		ui.Dock(ui.Status(ui.Neutral, m.words())), view.El("div", "editor", sliders...)}
}

func (m *Map) grid() view.Node {
	tick := func(text string) view.Node { return view.Sign("span", "tick", text).Unspoken() }
	cells := []view.Node{tick("")}
	for across := range mapSide {
		cells = append(cells, tick(say.Number(across)))
	}
	for i, p := range m.places {
		if i%mapSide == 0 {
			cells = append(cells, tick(say.Number(i/mapSide)))
		}
		name := msg.New("{position}, {losing, select, true {losing} other {winning}}{fault, select, true {, the recipe is wrong} other {}}", say.Numbers(m.square(i).Rows()), p.losing, p.fault)
		button := p.swatch("button").Set("type", "button").Set("name", action.Square.Name()).Set("value", say.Number(i)).Label(name)
		cells = append(cells, board.AtCell(button, i/mapSide, i%mapSide, i == m.cursor).SetIf(m.looked && i == m.cursor, "aria-current", "true"))
	}
	key := func(p place, meaning msg.M) view.Node {
		return view.El("span", "", p.swatch("span"), view.Words("span", "", meaning))
	}
	places := view.El("div", "places", cells...).Set("style", "--across:"+say.Number(mapSide)).Role("group", msg.New("Map of positions. Arrow keys move."))
	return view.El("div", "atlas",
		view.El("div", "grid", axis("across", m.fixedRows()+1), axis("down", m.fixedRows()), places),
		view.El("p", "key", key(place{losing: true}, msg.New("losing")), key(place{}, msg.New("winning")), key(place{fault: true}, msg.New("recipe wrong"))).Unspoken())
}

// swatch gets its signs from the style sheet. As text, they would have to be part of its spoken name.
func (p place) swatch(tag string) view.Node {
	return view.El(tag, "swatch").Class("losing", p.losing).Class("fault", p.fault)
}

func (m *Map) words() msg.M {
	p, here, truth := m.square(m.cursor), m.places[m.cursor], msg.New("That is right.")
	switch {
	case !m.looked && m.faults == 0:
		return msg.New("The recipe is right on all {squares} squares.", len(m.places))
	case !m.looked:
		return msg.New("The recipe is wrong on {faults} of these {squares} squares. Tap one to see how.", m.faults, len(m.places))
	case here.fault && here.losing:
		_, built := p.MooreSteps()
		truth = msg.New("But its move to {position} loses, and so does every other.", say.Position(built))
	case here.fault:
		move, _ := coach.Moves.Best(p, nil)
		truth = msg.New("But leaving {position} wins.", say.Position(move))
	}
	balance := p.Balance()
	return msg.Join(msg.New("{position} has remainders {remainders}, so the recipe says {losing, select, true {losing} other {winning}}.",
		say.Position(p), say.Marked(balance.Remainders), balance.Balanced()), truth)
}
