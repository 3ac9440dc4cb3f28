package family

import (
	"fmt"
	"math"

	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// spot is a place in a drawing, in steps of the lattice from the ground at the left.
type spot struct{ x, y float64 }

func spotOf(point int64) spot { return spot{float64(point % 10), float64(point / 10)} }

// stroke is how an edge is drawn. A loop is a ring that reaches from one end to the other.
type stroke struct {
	from, to spot
	loop     bool
}

const loopHeight = 0.62

func strokeOf(e edge) stroke {
	s := stroke{spotOf(min(e[0], e[1])), spotOf(max(e[0], e[1])), e[0] == e[1]}
	if s.from.y == 0 {
		s.from.x = s.to.x
	}
	if s.loop {
		s.to.y += loopHeight
	}
	return s
}

// tile gives the style sheet a start, a length and a turn, between which it can slide.
func (s stroke) tile() board.Tile {
	dx, dy := s.to.x-s.from.x, s.to.y-s.from.y
	return board.Tile{
		Class: say.Either(s.loop, "edge loop", "edge"),
		Style: fmt.Sprintf("--x:%.2f;--y:%.2f;--long:%.2f;--turn:%.3frad", s.from.x, s.from.y, math.Hypot(dx, dy), math.Atan2(dx, dy)),
	}
}

// garden sets some tiles on the ground, with the letters and heights that name its points.
func garden(tiles []board.Tile, name string, use board.Use) board.Field {
	var ticks []board.Tile
	for i := range latticeWidth + latticeHeight {
		text, at := say.Letter(i), spot{float64(i + 1), -0.3}
		if i >= latticeWidth {
			text, at = say.Number(i+1-latticeWidth), spot{0.5, float64(i + 1 - latticeWidth)}
		}
		ticks = append(ticks, board.Tile{Cell: -1 - i, Class: "tick", Text: text, Style: stroke{from: at, to: at}.tile().Style})
	}
	return board.Field{Class: "garden", Name: name, Across: latticeWidth, Clusters: []board.Cluster{{Tiles: append(ticks, tiles...)}}, Use: use}
}
