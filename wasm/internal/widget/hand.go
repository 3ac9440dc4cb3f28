package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// hand is the reader's way of making a move on any board: choose, see, confirm.
type hand struct {
	from engine.Position
	// The choice is stones on a Nim board, and cells on any other.
	stones board.Choice
	cells  []int
	hints
	// advised is set while the latest hint is the last thing that happened.
	advised bool
	// nudged is set by confirming with nothing chosen.
	nudged bool
}

func newHand(p engine.Position) hand {
	if nim, is := p.(engine.Nim); is {
		return hand{from: p, stones: board.Choose(nim)}
	}
	return hand{from: p}
}

func (h hand) onNim() bool {
	_, is := h.from.(engine.Nim)
	return is
}

func (h hand) empty() bool { return h.stones.Empty() && len(h.cells) == 0 }

// after is what the choice would leave, which may be against the rules.
func (h hand) after() engine.Position {
	switch {
	case h.empty():
		return h.from
	case h.onNim():
		return h.stones.After()
	}
	return family.Of(h.from).After(h.from, h.cells)
}

// holding chooses a move, or nothing if it is nil. The hints so far are remembered.
func (h hand) holding(move engine.Position) hand {
	next := newHand(h.from)
	if next.hints = h.hints; move != nil && h.onNim() {
		next.stones = next.stones.Move(move.(engine.Nim))
	} else if move != nil {
		next.cells = family.Of(h.from).Cells(h.from, move)
	}
	return next
}

// update handles choosing. It reports whether a legal choice was confirmed.
func (h hand) update(a Action) (_ hand, confirmed bool) {
	next := hand{from: h.from, stones: h.stones, cells: h.cells, hints: h.hints}
	first, second := a.numbers()
	switch {
	case a.Name == "pick" && h.onNim():
		next.stones = h.stones.Pick(int(first), second)
	case a.Name == "pick" && first >= 0 && second >= 0 && second <= board.MostStones && first <= board.MostRows:
		next = next.tap(family.NimCell(first, second))
	case a.Name == "cell" && !h.onNim() && first >= 0 && first < 1<<20:
		next = next.tap(int(first))
	case a.Name == "hold":
		if after, legal := a.move(h.from); legal {
			next = h.holding(after)
		}
	case a.Name == "more" || a.Name == "fewer":
		next = next.adjusted(map[string]int{"more": 1, "fewer": -1}[a.Name])
	case a.Name == "cancel":
		next = h.holding(nil)
	case a.Name == "take":
		next.nudged = h.empty()
		return next, h.legal()
	default:
		return h, false
	}
	return next, false
}

func (h hand) tap(cell int) hand {
	if h.cells = family.Of(h.from).Pick(h.from, h.cells, cell); len(h.cells) == 0 {
		h.cells = nil
	}
	return h
}

// takesFromTheEnd reports whether a choice is the end of a row, which can grow or shrink by a stone.
func (h hand) takesFromTheEnd() bool {
	game := h.from.Game()
	return game == "nim" || game == "subtract" || game == "grundy"
}

func (h hand) adjusted(more int) hand {
	switch {
	case h.onNim():
		h.stones = h.stones.Adjust(int64(more))
	case h.empty() || !h.takesFromTheEnd():
	case len(h.cells)+more == 0:
		h.cells = nil
	case h.cells[0]-more >= 0:
		h = h.tap(h.cells[0] - more)
	}
	return h
}

func (h hand) legal() bool { return h.from.Check(h.after()) == nil }

// invitation tells a newcomer how to choose.
func (h hand) invitation() string {
	if h.onNim() && h.stones.From().Rules().RowsPerMove() > 1 {
		return "Tap a stone in each row that you want to shorten."
	}
	if limit := h.stones.From().Rules().Cap; h.onNim() && limit > 0 && limit < slices.Max(h.stones.From().Rows()) {
		return say.Either(limit == 1, "Tap the last stone of a row.", "Tap one of the last "+say.Number(limit)+" stones of a row, to choose it and any after it.")
	}
	return wordsOf(h.from).Invitation
}

// status previews the choice or says why it is illegal. With no choice it says idle.
func (h hand) status(set setting, idle string) view.Node {
	err := h.from.Check(h.after())
	spare := int64(0)
	if h.onNim() {
		spare = h.stones.From().Rules().RowsPerMove() - int64(len(h.stones.Touched()))
	}
	switch {
	case h.nudged:
		return status(wrong, say.Either(h.onNim(), say.Sentence(err.Error()), "Nothing is chosen.")+" "+h.invitation())
	case h.advised || h.empty() && h.rung > 0:
		return h.hintStatus()
	case h.empty():
		return status(neutral, idle)
	case spare < 0:
		return status(wrong, say.Sentence(err.Error())+" Use − or ✕ to put stones back.")
	case err != nil:
		return status(wrong, say.Sentence(err.Error()))
	}
	verdict := set.verdict(h.after())
	more := say.Either(spare > 0 && verdict == "", " You may choose from "+say.Count(spare, "more row")+".", "")
	return status(neutral, "That would leave "+wordsOf(h.after()).Name+"."+verdict+more)
}

// confirm is the main button while the reader is choosing.
func (h hand) confirm() view.Node {
	label := wordsOf(h.from).Verb
	switch touched := h.stones.Touched(); {
	case len(touched) > 2:
		label += " from " + say.Rows(touched...).String()
	case len(touched) > 0 || h.legal():
		_, deed := family.Tell(h.from, h.after())
		label += " " + deed
	case family.Table(h.from).Game() == "nim":
		label += " the stones"
	}
	// With no choice the style sheet dims it, since a choice can precede the engine.
	return mainButton("take", label, h.empty() || h.legal()).Class("take", true)
}

// controls sets a main button beside those that adjust a choice by one stone,
// which is how a finger chooses precisely in a long row.
func (h hand) controls(main view.Node) view.Node {
	adjust := func(action, sign, name string) view.Node {
		return view.El("button", "", view.Text(sign)).Set("name", action).Set("aria-label", name).Set("title", name).
			Set("type", say.Either(action == "cancel", "reset", "button"))
	}
	return view.El("div", "controls", main, view.El("span", "adjust",
		view.If(h.takesFromTheEnd(), adjust("fewer", "−", "Put one stone back")),
		view.If(h.takesFromTheEnd(), adjust("more", "+", "Choose one more stone")),
		adjust("cancel", "✕", "Cancel the choice")),
	).Key("controls")
}
