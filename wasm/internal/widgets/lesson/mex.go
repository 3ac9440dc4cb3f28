package lesson

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// mostOffered is the largest value that has a button.
const mostOffered = 5

// Mex has the reader fill in the values of one row, length by length.
type Mex struct {
	largest engine.Position
	values  []int64
	filled  int   // the lengths below this are done
	guess   int64 // the last wrong one, or -1
}

func NewMex(s *spec.Spec) ui.Model {
	field := s.Required("largest")
	p, _ := engine.Parse(field.Value)
	m := Mex{largest: p, guess: -1}
	if row, has := p.(engine.InRows); !has || len(row.Rows()) != 1 || !games.Of(p).Fits(p) || p.Misere() || !games.Of(p).Traits(p).Valued {
		s.Fail(field, "mex takes one row of up to %d stones, in normal play", board.MostStones)
		return &m
	}
	for stones := range game.RowsOf(p)[0] + 1 {
		m.values = append(m.values, game.Value(game.WithRows(p, stones)))
	}
	if slices.Max(m.values) > mostOffered {
		s.Fail(field, "mex offers values up to %d", mostOffered)
	}
	return &m
}

func (m *Mex) done() bool { return m.filled == len(m.values) }

func (m Mex) Update(a action.Action) (ui.Model, []ui.Effect) {
	switch {
	case a.Verb == action.Filled:
		m.filled = int(min(max(a.Number, 0), int64(len(m.values))))
	case a.Verb != action.Value || m.done() || a.Number < 0:
	case a.Number == m.values[m.filled]:
		m.filled, m.guess = m.filled+1, -1
	default:
		m.guess = a.Number
	}
	return &m, nil
}

func (m *Mex) SavedActions() []action.Action {
	return []action.Action{action.Filled.WithNumber(m.filled)}
}

func (m *Mex) InPlayground() link.Game          { return link.Begin(m.largest) }
func (m *Mex) UnderWay() (begun, finished bool) { return m.filled > 0, m.done() }
func (m *Mex) Goal() (has, holds bool)          { return true, m.done() }

func (m *Mex) View() []view.Node {
	var moves, buttons []view.Node
	var lengths []int64 // of the rows that the moves leave
	var guessed string  // the first move to the value that was guessed
	for _, move := range movesOf(game.WithRows(m.largest, int64(min(m.filled, len(m.values)-1)))) {
		left, value, sum := game.RowsOf(move), game.Value(move), ""
		if lengths = append(lengths, left...); len(left) == 2 {
			sum = say.Number(m.values[left[0]]) + " ⊕ " + say.Number(m.values[left[1]]) + " = "
		}
		if value == m.guess && guessed == "" {
			guessed = say.Marked(left)
		}
		moves = append(moves, view.Answer("li", "span", msg.New("{position} is worth {working}**{value}**", say.Marked(left), sum, value)))
	}
	tiles := make([]board.Tile, len(m.values))
	for stones, value := range m.values {
		t := &tiles[stones]
		if t.Cell, t.Class, t.Style = stones, "worth", "--label:'"+say.Number(stones)+"'"; stones < m.filled {
			t.Text = say.Number(value)
			t.Class += " is" + t.Text + say.Either(!m.done() && slices.Contains(lengths, int64(stones)), " lit", "")
		} else if stones == m.filled {
			t.Text, t.Class = "?", "worth asked"
		}
	}
	for value := range mostOffered + 1 {
		buttons = append(buttons, ui.Button("", action.Value, msg.Of(value), !m.done()).Set("value", say.Number(value)))
	}
	known, lines := msg.New("The values so far, from a row of 0: {values, list}", m.values[:m.filled]), (len(tiles)+7)/8
	stage := ui.Stage(
		ui.RulesLine(games.Words(m.largest).Rules, msg.M{}),
		view.Words("div", "axis", msg.New("stones in the row, with its value below →")).Unspoken(),
		board.Field{Class: "ledger-of-values", Label: known, Across: (len(tiles)-1)/lines + 1, Clusters: []board.Cluster{{Tiles: tiles}}}.View(),
		// Room for the most moves keeps the buttons still.
		view.El("ul", "options", moves...).Class("idle", m.done()).Set("style", "--lines:"+say.Number(len(movesOf(m.largest)))).Label(msg.New("Where the moves lead")),
	)
	return []view.Node{stage, ui.Dock(m.status(moves == nil, guessed), ui.Chips("values", msg.New("The value"), buttons))}
}

func movesOf(p engine.Position) []engine.Position { return slices.Collect(p.Moves()) }

func (m *Mex) status(stuck bool, guessed string) view.Node {
	asked := msg.Join(msg.New("What is the value of a row of {stones}?", m.filled), msg.If(stuck, msg.New("It has no move.")))
	switch {
	case m.done():
		return ui.Status(ui.Right, msg.New("That is all of them: {values}.", say.Marked(m.values)))
	case m.guess < 0 && m.filled == 0:
		return ui.Status(ui.Neutral, asked)
	case m.guess < 0:
		return ui.Status(ui.Right, msg.New("A row of {stones} has the value {value}.", m.filled-1, m.values[m.filled-1]), asked)
	case guessed != "":
		return ui.Status(ui.Wrong, msg.New("Not {guess}: the move to {position} reaches that value. You want one that no move reaches.", m.guess, guessed))
	}
	return ui.Status(ui.Wrong, msg.New("No move reaches {guess}, but it is not the smallest such number.", m.guess))
}
