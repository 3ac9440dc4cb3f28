package ui

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/spec"
)

// These are for the widgets that teach Nim's own theory, and so work on its picture directly.

// ReadPicture is [ReadBoard] for such a widget.
func ReadPicture(s *spec.Spec, field spec.Field) BoardConfig {
	c := ReadBoard(s, field)
	if !c.OfStones() {
		s.Fail(field, "this board is for nim alone")
		return BoardOf(games.Example(games.All[0]), board.Verdict)
	}
	return c
}

// Nim is the start of a board from [ReadPicture].
func (c *BoardConfig) Nim() engine.Nim { return c.Start.(engine.Nim) }

// Picture shows a position that follows from that.
func (c *BoardConfig) Picture(p engine.Nim) board.Picture {
	return board.Picture{Position: p, Mode: board.Mode(c.View), Tally: c.Tally, Frame: c.Nim().Rows()}
}
