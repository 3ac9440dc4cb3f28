package family

import (
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

func spotOf(point int64) spot { return spot{float64(point % 10), float64(point / 10)} }

// latticeStrokes is [drawApart] for a figure whose points are those of the lattice.
func latticeStrokes(edges []edge) (strokes []stroke, fits bool) {
	spots := map[int64]spot{}
	for _, e := range edges {
		spots[e[0]], spots[e[1]] = spotOf(e[0]), spotOf(e[1])
	}
	return drawApart(edges, spots, 1)
}

// garden sets some tiles on the ground, with the letters and heights that name its points.
func garden(tiles []board.Tile, name string, use board.Use) board.Field {
	var ticks []board.Tile
	for i := range latticeWidth + latticeHeight {
		text, at := say.Letter(i), spot{float64(i + 1), -0.3}
		if i >= latticeWidth {
			text, at = say.Number(i+1-latticeWidth), spot{0.45, float64(i + 1 - latticeWidth)}
		}
		ticks = append(ticks, board.Tile{Cell: -1 - i, Class: "tick", Text: text, Style: stroke{from: at, to: at}.tile().Style})
	}
	return board.Field{Class: "garden", Name: name, Across: latticeWidth, Clusters: []board.Cluster{{Tiles: append(ticks, tiles...)}}, Use: use}
}
