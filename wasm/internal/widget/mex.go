package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// mostOffered is the largest value that has a button.
const mostOffered = 5

// ledger has the reader fill in the values of one row, length by length.
type ledger struct {
	largest engine.Position
	values  []int64
	filled  int   // the lengths below this are done
	guess   int64 // the last wrong one, or -1
}

func newMex(s *spec.Spec) model {
	field := s.Required("largest")
	l := ledger{largest: family.Parse("nim 1"), values: []int64{0}, guess: -1}
	p, _ := engine.Parse(field.Value)
	if rows, has := p.(engine.InRows); !has || len(rows.Rows()) != 1 || !family.Of(p).Fits(p) || p.Misere() || p.Game() == "chomp" {
		s.Fail(field, "mex takes one row of up to %d stones, in normal play", board.MostStones)
		return l
	}
	l.largest, l.values = p, nil
	for stones := range family.RowsOf(p)[0] + 1 {
		l.values = append(l.values, family.Value(family.WithRows(p, stones)))
	}
	if slices.Max(l.values) > mostOffered {
		s.Fail(field, "mex offers values up to %d", mostOffered)
	}
	return l
}

func (l ledger) update(a Action) (model, []Effect) {
	switch value, _ := a.numbers(); {
	case a.Name == "filled":
		l.filled = min(int(max(value, 0)), len(l.values))
	case a.Name != "value" || l.filled == len(l.values) || value < 0:
	case value == l.values[l.filled]:
		l.filled, l.guess = l.filled+1, -1
	default:
		l.guess = value
	}
	return l, nil
}

func (l ledger) recipe() []Action { return []Action{numberAction("filled", l.filled)} }

func (l ledger) underWay() (begun, finished bool) { return l.filled > 0, l.filled == len(l.values) }

func (l ledger) goal() (has, holds bool) { return true, l.filled == len(l.values) }

// options lists what each move from a length leaves, and the value of that.
func (l ledger) options(stones int) (lefts [][]int64, values []int64) {
	for move := range family.WithRows(l.largest, int64(stones)).Moves() {
		lefts, values = append(lefts, family.RowsOf(move)), append(values, family.Value(move))
	}
	return lefts, values
}

func (l ledger) view() []view.Node {
	lefts, values := l.options(min(l.filled, len(l.values)-1))
	most, _ := l.options(len(l.values) - 1) // room for these keeps the buttons still
	_, done := l.goal()
	var tiles []board.Tile
	for stones, value := range l.values {
		t := board.Tile{Cell: stones, Class: "worth", Style: "--label:'" + say.Number(stones) + "'"}
		switch {
		case stones < l.filled:
			t.Text = say.Number(value)
			t.Class += " is" + t.Text + say.Either(!done && slices.Contains(slices.Concat(lefts...), int64(stones)), " lit", "")
		case stones == l.filled:
			t.Text, t.Class = "?", "worth asked"
		}
		tiles = append(tiles, t)
	}
	var moves, buttons []view.Node
	for i, left := range lefts {
		sum := say.Either(len(left) == 2, fmt.Sprintf("%d ⊕ %d = ", l.values[left[0]], l.values[left[len(left)-1]]), "")
		moves = append(moves, view.El("li", "", view.Rich("span", "", msg.Plain(say.Marked(left)+" is worth "+sum)), view.El("b", "", view.Text(say.Number(values[i])))))
	}
	for value := range mostOffered + 1 {
		buttons = append(buttons, button("", "value", say.Number(value), !done).Set("value", say.Number(value)))
	}
	known := "The values so far, from a row of 0: " + say.List(say.Each(l.values[:l.filled], say.Number))
	return []view.Node{
		rulesLine(wordsOf(l.largest).Rules),
		board.Field{Class: "ledger-of-values", Name: known, Across: (len(tiles)-1)/((len(tiles)+7)/8) + 1, Clusters: []board.Cluster{{Tiles: tiles}}}.View(),
		view.El("ul", "options", moves...).Class("idle", done).Set("style", "--lines:"+say.Number(len(most))).Set("aria-label", "Where the moves lead"),
		l.status(lefts, values), view.El("div", "chips values", buttons...).Set("role", "group").Set("aria-label", "The value"),
	}
}

func (l ledger) status(lefts [][]int64, values []int64) view.Node {
	asked := fmt.Sprintf("What is the value of a row of %d?%s", l.filled, say.Either(lefts == nil, " It has no move.", ""))
	switch reached := slices.Index(values, l.guess); {
	case l.filled == len(l.values):
		return status(right, "That is all of them: "+say.Marked(l.values)+".")
	case l.guess < 0 && l.filled == 0:
		return status(neutral, asked)
	case l.guess < 0:
		return status(right, fmt.Sprintf("A row of %d has the value %d. %s", l.filled-1, l.values[l.filled-1], asked))
	case reached >= 0:
		return status(wrong, fmt.Sprintf("Not %d: the move to %s reaches that value. You want one that no move reaches.", l.guess, say.Marked(lefts[reached])))
	}
	return status(wrong, fmt.Sprintf("No move reaches %d, but it is not the smallest such number.", l.guess))
}
