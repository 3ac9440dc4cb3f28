package tactix

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (Game) Controls(p engine.Position) []game.Control {
	l := linesOf(p)
	return game.SideSliders(p, "down", "across", int64(len(l)), int64(len(l[0])), setUpSide)
}

func (Game) Sizes(p engine.Position, _ *game.Lesson) []game.Control {
	l := linesOf(p)
	return game.SideSliders(p, game.SizeName(0), game.SizeName(1), int64(len(l)), int64(len(l[0])), lessonSide)
}

func (Game) Editor() game.PositionEditor { return editor{} }

type editor struct{}

func (editor) Invitation(engine.Position) msg.M {
	return msg.New("Tap a place to add or remove a counter.")
}

func (editor) Draw(p engine.Position, _ view.Node) view.Node {
	l := linesOf(p)
	field := game.Grid(len(l), len(l[0]), true, board.Touch, func(cell int) board.Tile { return game.Slot(msg.Plain(game.Place(cell)), "rock", l.has(cell)) })
	field.Class, field.Label = "counter-board easel", game.BeingSetUp
	return field.View()
}

func (e editor) Tap(p engine.Position, cell int) (game.PositionEditor, engine.Position) {
	if !linesOf(p).within(cell) {
		return e, p
	}
	return e, toggled(p, cell)
}
