package game

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// TwoPlayer is a position as two would play it.
func TwoPlayer(p engine.Position) engine.Position {
	if several, is := p.(engine.Party); is {
		return several.Table()
	}
	return p
}

// Players is the number who take turns.
func Players(p engine.Position) int {
	if several, is := p.(engine.Party); is {
		return several.Players()
	}
	return 2
}

// Must returns a position that a game has made itself, and so knows to be valid.
func Must(p engine.Position, err error) engine.Position {
	if err != nil {
		panic(err)
	}
	return p
}

// RowsOf returns the rows of a game that has them, and otherwise nil.
func RowsOf(p engine.Position) []int64 {
	if rows, has := TwoPlayer(p).(engine.InRows); has {
		return rows.Rows()
	}
	return nil
}

// WithRows returns other rows, which must be valid, under the rules of p.
func WithRows(p engine.Position, rows ...int64) engine.Position {
	return Must(engine.WithRows(p, rows))
}

// HasPiece reports whether some rows reach a cell.
func HasPiece(rows []int64, cell int) bool {
	return cell >= 0 && cell/Side < len(rows) && int64(cell%Side) < rows[cell/Side]
}

// CanDrawRow reports whether a picture has room for so many stones in a row.
func CanDrawRow(stones int64) bool { return stones <= board.MostStones }

// CanDrawRows reports whether the playground, where a board may scroll, has room for a position's rows.
func CanDrawRows(p engine.Position) bool {
	return len(RowsOf(p)) <= 10 && CanDrawRow(slices.Max(RowsOf(p)))
}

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
