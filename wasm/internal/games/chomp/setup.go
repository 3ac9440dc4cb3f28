package chomp

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (Game) Controls(p engine.Position) []game.Control {
	return []game.Control{game.Shuffle(p, 0, func(rows []int64) {
		slices.Sort(rows)
		slices.Reverse(rows)
	})}
}

func (Game) Sizes(p engine.Position, _ *game.Lesson) []game.Control {
	rows := game.RowsOf(p)
	return game.SideSliders(p, game.SizeName(0), game.SizeName(1), int64(len(rows)), rows[0], lessonSide)
}

func (Game) Editor() game.PositionEditor { return editor{} }

type editor struct{}

// The editor offers at least so many rows and columns.
const fewestRows, fewestColumns = 6, 8

func (editor) Invitation(engine.Position) msg.M {
	return msg.New("Tap a square to bite it off, or an empty place to fill up to it.")
}

func (editor) Draw(p engine.Position, _ view.Node) view.Node {
	rows := game.RowsOf(p)
	field := game.Grid(min(max(len(rows)+1, fewestRows), drawnSide), min(max(int(rows[0])+1, fewestColumns), drawnSide), true, board.Touch, func(cell int) board.Tile {
		if cell == 0 {
			return poison
		}
		return game.Slot(msg.Plain(game.Place(cell)), "chocolate", game.HasPiece(rows, cell))
	})
	field.Class, field.Label = "bar-of-chocolate easel", game.BeingSetUp
	return field.View()
}

func (e editor) Tap(p engine.Position, cell int) (game.PositionEditor, engine.Position) {
	rows := game.RowsOf(p)
	switch {
	case cell == 0 || cell >= game.Side*game.Side:
		return e, p
	case game.HasPiece(rows, cell):
		return e, Game{}.After(p, []int{cell})
	}
	for row := range cell/game.Side + 1 {
		if row == len(rows) {
			rows = append(rows, 0)
		}
		rows[row] = max(rows[row], int64(cell%game.Side+1))
	}
	return e, game.WithRows(p, rows...)
}
