package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Control changes a position. It is a slider if it has a Most, a choice if it has Options, and otherwise a button.
type Control struct {
	Name               string // which no verb of package action may have
	Label              msg.M
	Value, Least, Most int64
	Options, Chosen    []string
	Several            bool // of the options may be chosen
	Spent              bool // the button can do no more
	// Replaces is set for a button, and Resizes for a slider, that leaves nothing of what the reader had set out.
	Replaces, Resizes bool
	// Apply is given a number within the slider's ends, or one of the options.
	Apply func(action.Action) (engine.Position, error)
}

// Work applies an action to the control that it names. The control is nil if there is none, or it cannot take the value.
func Work(controls []Control, a action.Action) (_ engine.Position, worked *Control, _ error) {
	for i := range controls {
		c := &controls[i]
		if a.Verb == action.Adjust && a.Which == c.Name && !c.Spent && (c.Most == 0 || a.Number >= 0) && (c.Options == nil || slices.Contains(c.Options, a.Text)) {
			a.Number = min(max(a.Number, c.Least), c.Most)
			p, err := c.Apply(a)
			return p, c, err
		}
	}
	return nil, nil, nil
}

// SizeName names a lesson's slider for a row, or for another size by its number from 0.
func SizeName(row int) string { return "row-" + strings.ToLower(say.Letter(row)) }

// MostEdited is the usual end of a slider for a row.
const MostEdited = 12

func RowSliders(p engine.Position, most int64) (sliders []Control) {
	for row, stones := range RowsOf(p) {
		sliders = append(sliders, Control{Name: SizeName(row), Label: msg.New("Row {row}", say.Letter(row)), Value: stones, Most: most,
			Apply: func(a action.Action) (engine.Position, error) {
				rows := RowsOf(p)
				rows[row] = a.Number
				return engine.WithRows(p, rows)
			}})
	}
	return sliders
}

// SideSliders set the rows and the columns of a rectangle, under the rules of p.
func SideSliders(p engine.Position, downName, acrossName string, down, across, most int64) []Control {
	return []Control{
		{Name: downName, Label: msg.New("Rows"), Value: down, Least: 1, Most: most, Resizes: true,
			Apply: func(a action.Action) (engine.Position, error) { return engine.WithSides(p, a.Number, across) }},
		{Name: acrossName, Label: msg.New("Columns"), Value: across, Least: 1, Most: most, Resizes: true,
			Apply: func(a action.Action) (engine.Position, error) { return engine.WithSides(p, down, a.Number) }},
	}
}

func RowButtons(p engine.Position, fewest, most int) []Control {
	rows := RowsOf(p)
	return []Control{
		{Name: "add-row", Label: msg.New("Add a row"), Spent: len(rows) >= most, Apply: func(action.Action) (engine.Position, error) { return engine.WithRows(p, append(rows, 1)) }},
		{Name: "drop-row", Label: msg.New("Remove a row"), Spent: len(rows) <= fewest, Apply: func(action.Action) (engine.Position, error) { return engine.WithRows(p, rows[:len(rows)-1]) }},
	}
}

// Shuffle draws each row anew, up to most or, if that is 0, to suit the rows as they are. tidy, if set, is given them.
func Shuffle(p engine.Position, most int64, tidy func(rows []int64)) Control {
	return Control{Name: "shuffle", Label: msg.New("Surprise me"), Replaces: true, Apply: func(a action.Action) (engine.Position, error) {
		rows, random := RowsOf(p), a.Random()
		usual := int64(editorRow - 1)
		if !CanDrawRow(slices.Max(rows)) {
			usual = slices.Max(rows)
		}
		for row := range rows {
			rows[row] = 1 + random.Int64N(cmp.Or(most, usual))
		}
		if tidy != nil {
			tidy(rows)
		}
		return engine.WithRows(p, rows)
	}}
}

// Saved is the action that sets a slider to its present value.
func (c *Control) Saved() action.Action { return action.Read(c.Name, say.Number(c.Value)) }

// PositionEditor sets out a position by hand: a board with room to grow, on which a tap adds or removes.
// It is a value, and is given only positions that are drawable.
type PositionEditor interface {
	Tap(p engine.Position, cell int) (PositionEditor, engine.Position)
	// Draw puts extra among the editor's own tools, if it has any.
	Draw(p engine.Position, extra view.Node) view.Node
	Invitation(p engine.Position) msg.M
}

// Slot is a place in an editor, which may hold a piece.
func Slot(label msg.M, class string, filled bool) board.Tile {
	return board.Tile{Label: label, Class: class + say.Either(filled, "", " taken"), Open: true, Checked: filled}
}

var BeingSetUp = msg.New("The position being set up")

// RowEditor is the [PositionEditor] of most games in rows.
type RowEditor struct{}

// editorRow is the fewest places that it offers in a row.
const editorRow = 12

func (RowEditor) Invitation(engine.Position) msg.M { return msg.New("Tap where a row should end.") }

func (e RowEditor) Tap(p engine.Position, cell int) (PositionEditor, engine.Position) {
	rows, row, stones := RowsOf(p), cell/Side, int64(cell%Side+1)
	if row >= len(rows) {
		return e, p
	}
	if rows[row] == stones {
		stones--
	}
	rows[row] = stones
	return e, WithRows(p, rows...)
}

func (RowEditor) Draw(p engine.Position, _ view.Node) view.Node {
	field := board.Field{Class: "heaps easel", Label: BeingSetUp, Across: editorRow, Use: board.Touch}
	for row, stones := range RowsOf(p) {
		cluster := board.Cluster{Note: msg.Plain(say.Letter(row))}
		for i := range min(int(stones)/editorRow*editorRow+editorRow, board.MostStones) {
			t := Slot(msg.New("Stone {place} of row {row}", i+1, say.Letter(row)), "rock", int64(i) < stones)
			t.Cell, t.Row, t.Column = row*Side+i, row, i
			cluster.Tiles = append(cluster.Tiles, t)
		}
		field.Clusters = append(field.Clusters, cluster)
	}
	return field.View()
}
