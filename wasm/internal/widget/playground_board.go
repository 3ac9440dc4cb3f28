package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// frameOf is the position that a part's picture keeps room for: its start or, if that was too large, itself.
func (g playground) frameOf(part int) (frame engine.Position, isStart bool) {
	if start := family.Parts(g.game.Line[0])[part]; family.Drawable(start) {
		return start, true
	}
	return family.Parts(g.now())[part], false
}

// asNumbers reports whether a part is played on its numbers.
func (g playground) asNumbers(part int) bool {
	frame, _ := g.frameOf(part)
	nim, isNim := frame.(engine.Nim)
	return !family.Drawable(frame) || isNim && g.modeOf(nim) == board.Digits && !canBundle(nim)
}

func canBundle(p engine.Nim) bool {
	limit := p.Rules().Cap
	return limit > 0 && limit <= largestK || limit == 0 && slices.Max(p.Rows()) <= board.MostBundled
}

// modulus is what the columns of a game of Nim are counted by, or 0 where they would mislead.
func (g playground) modulus(p engine.Nim) int {
	rules := simplest(p).Rules()
	switch players := g.game.Players(); {
	case !g.game.Analysis || family.Table(g.now()).Game() != "nim" || isCombined(rules):
	case players == 2:
		return int(rules.RowsPerMove()) + 1
	case rules.Cap == 0 && rules.Rows <= 1:
		return players
	}
	return 0
}

// modesOf lists the pictures of a game of Nim, with the one that explains it first.
func (g playground) modesOf(frame engine.Nim) []board.Mode {
	grouped := g.game.Analysis && frame.Rules().Cap > 0 && canBundle(frame)
	switch {
	case !family.Drawable(frame):
		return []board.Mode{board.Digits}
	case grouped && (len(frame.Rows()) == 1 || g.modulus(frame) == 0):
		return []board.Mode{board.Groups, board.Rows}
	case g.modulus(frame) == 0:
		return []board.Mode{board.Rows}
	case canBundle(frame):
		return []board.Mode{board.Bundles, board.Rows, board.Digits}
	}
	return []board.Mode{board.Digits, board.Rows}
}

func (g playground) modeOf(frame engine.Nim) board.Mode {
	modes := g.modesOf(frame)
	return modes[max(slices.Index(modes, g.mode), 0)]
}

// aid is the picture in which another game's chapter explains it.
func (g playground) aid(p engine.Position) string {
	switch {
	case !g.game.Analysis || g.game.Players() > 2 || family.Table(g.now()).Game() == "sum":
	case p.Game() == "wythoff":
		return "cold"
	case p.Misere() || p.Game() == "chomp":
	case p.Game() == "tactix":
		return "mirror"
	default:
		return "values"
	}
	return "plain"
}

// heading is the rules, and under analysis the switch between the pictures of Nim.
func (g playground) heading() view.Node {
	words := wordsOf(g.now())
	if g.arranging {
		words.Rules = wordsOf(g.choice.from()).Rules
	}
	rules := words.Rules + " " + words.Ending + say.Either(g.game.Players() > 2, " Places count backwards from there.", "")
	var modes view.Node
	if frame, _ := g.frameOf(0); family.Table(g.now()).Game() == "nim" && !g.arranging {
		modes = modeSwitch(inOrder(g.modesOf(frame.(engine.Nim))), g.modeOf(frame.(engine.Nim)))
	}
	return view.El("div", "heading", rulesLine(rules), modes)
}

// boards draws the game, or those of a sum that are on the page of the choice.
func (g playground) boards() view.Node {
	parts := family.Parts(g.now())
	if len(parts) == 1 {
		return g.drawPart(0, parts[0]).Key("board")
	}
	page := g.choice.part / partsOnAPage
	var drawn []view.Node
	for i := page * partsOnAPage; i < min((page+1)*partsOnAPage, len(parts)); i++ {
		var value view.Node
		if values := g.values(); values != nil {
			value = view.El("b", "", view.Text("value "+say.Number(values[i])))
		}
		caption := view.El("p", "", view.El("span", "", view.Text(say.Number(i+1)+". "+wordsOf(parts[i]).Rules)), value)
		drawn = append(drawn, view.El("div", "summand", caption, g.drawPart(i, parts[i]).Tag("@"+say.Number(i))).Key(say.Number(i)))
	}
	return view.El("div", "summands", append(drawn, pager("parts", "Games", page, len(parts), partsOnAPage, func(i int) string { return say.Number(i + 1) }))...).Key("parts")
}

// values are those of the separate rows or games, once the analysis has them.
func (g playground) values() []int64 {
	if g.game.Analysis && g.reportIsFresh() {
		return g.report.Values
	}
	return nil
}

func (g playground) drawPart(i int, p engine.Position) view.Node {
	c := g.choice.in(i)
	if g.asNumbers(i) {
		return g.drawNumbers(c)
	}
	frame, isStart := g.frameOf(i)
	shown := sight{waits: true}
	switch {
	case g.lifted != nil && !c.empty():
		shown.after, shown.theirs = c.hand.after(), true
	case g.personsTurn():
		shown.hand = &c.hand
	}
	if g.game.At > 0 && isStart && c.empty() {
		shown.was = family.Parts(g.game.Line[g.game.At-1])[i]
	}
	if nim, isNim := frame.(engine.Nim); isNim {
		return view.El("div", "nim", scene{start: nim, mode: g.modeOf(nim), tally: board.Verdict, modulus: g.modulus(nim)}.draw(p, shown))
	}
	return view.El("div", "other", stage{start: frame, view: g.aid(p)}.draw(p, shown))
}

func (g playground) drawNumbers(c choice) view.Node {
	p := c.from()
	numbers := board.Numbers{Rows: family.RowsOf(p), Typed: c.slate.typed, Page: c.slate.page, Use: board.Wait, Theirs: g.lifted != nil}
	if g.personsTurn() || g.arranging {
		numbers.Use = board.Touch
	}
	if nim, isNim := p.(engine.Nim); isNim {
		nim, start := simplest(nim), simplest(family.Parts(g.game.Line[0])[c.part].(engine.Nim))
		shown := nim
		// The columns preview a move, as they do in the picture.
		if after, err := c.after(); err == nil && !g.arranging && len(family.RowsOf(after)) == len(numbers.Rows) {
			shown = board.With(nim, family.RowsOf(after))
		}
		numbers.Counted, numbers.Modulus, numbers.Widest = shown.Rows(), g.modulus(nim), slices.Max(start.Rows())
		if limit := nim.Rules().Cap; limit > 0 && numbers.Modulus > 0 {
			numbers.Counted, numbers.Of, numbers.Widest = shown.Balance().Remainders, "remainder {number}", min(limit, numbers.Widest)
		}
	} else if family.Table(g.now()).Game() != "sum" && g.values() != nil {
		numbers.Counted, numbers.Of, numbers.Modulus = g.values(), "value {number}", 2
	}
	return view.El("div", "written-out", numbers.View(), pager("page", "Rows", numbers.Page, len(numbers.Rows), board.RowsOnAPage, say.Letter))
}
func simplest(p engine.Nim) engine.Nim {
	rules, rows := p.Rules(), p.Rows()
	if rules.Rows > 9 {
		rules.Rows = min(rules.Rows, int64(len(rows)))
	}
	if rules.Cap >= slices.Max(rows) && (rules.Rows > 1 || rules.Cap > 9) {
		rules.Cap = 0
	}
	return board.Nim(rows, rules)
}
