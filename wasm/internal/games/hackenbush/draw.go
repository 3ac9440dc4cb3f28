package hackenbush

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

func spotOf(point int64) spot { return spot{float64(point % 10), float64(point / 10)} }

// style puts a tile on a spot.
func (a spot) style() string { return (&stroke{from: a, to: a}).tile().Style }

// latticeStrokes is [drawApart] for a figure whose points are those of the lattice.
func latticeStrokes(edges []edge) (strokes []stroke, fits bool) {
	spots := map[int64]spot{}
	for _, e := range edges {
		spots[e[0]], spots[e[1]] = spotOf(e[0]), spotOf(e[1])
	}
	return drawApart(edges, spots, 1)
}

func field(class string, paint view.Node, tiles []board.Tile, label msg.M, use board.Use) view.Node {
	return board.Field{Class: class, Label: label, Across: latticeWidth, Backdrop: paint, Clusters: []board.Cluster{{Tiles: tiles}}, Use: use, Stroke: board.AcrossEdge}.View()
}

// lattice draws some tiles with the letters and heights that name its points.
func lattice(paint view.Node, tiles []board.Tile, label msg.M, use board.Use) view.Node {
	var ticks []board.Tile
	for i := range latticeWidth + latticeHeight {
		text, at := say.Letter(i), spot{float64(i + 1), -0.3}
		if i >= latticeWidth {
			text, at = say.Number(i+1-latticeWidth), spot{0.45, float64(i + 1 - latticeWidth)}
		}
		ticks = append(ticks, board.Tile{Cell: -1 - i, Class: "tick", Text: text, Style: at.style()})
	}
	return field("garden", paint, append(ticks, tiles...), label, use)
}

func latticeTiles(p engine.Position) (tiles []board.Tile, strokes []stroke, fits bool) {
	edges := edgesOf(p)
	strokes, fits = latticeStrokes(edges)
	for i, cell := range cellsOf(p) {
		t := strokes[i].tile()
		t.Cell, t.Key, t.Label = cell, "edge"+say.Number(cell), edgeName(edges[i])
		tiles = append(tiles, t)
	}
	return tiles, strokes, fits
}

func (*Game) Draw(p engine.Position, s *game.DrawState) view.Node {
	if !onLattice(p) {
		return drawLaidOut(p, s)
	}
	tiles, strokes, fits := latticeTiles(p)
	if !fits {
		return listEdges(p, s, tiles)
	}
	paint := likenessOf(whole(p, s.Frame), spotOf).dress(edgesOf(p), strokes, tiles, staying(p, s))
	return lattice(paint, tiles, showEdges(p, s, tiles, s.View == game.Values), s.Use)
}

// whole lists the edges of the frame if a figure on the lattice was cut from it there, and otherwise its own.
func whole(p, frame engine.Position) []edge {
	if frame == nil || !onLattice(frame) {
		return edgesOf(p)
	}
	unfound := edgesOf(p)
	for _, e := range edgesOf(frame) {
		if len(unfound) > 0 && unfound[0] == e {
			unfound = unfound[1:]
		}
	}
	if len(unfound) > 0 {
		return edgesOf(p)
	}
	return edgesOf(frame)
}

// staying lists the edges that the choice would leave.
func staying(p engine.Position, s *game.DrawState) []edge {
	if len(s.Chosen) == 0 {
		return edgesOf(p)
	}
	return edgesOf(new(Game).After(p, s.Chosen))
}

func drawLaidOut(p engine.Position, s *game.DrawState) view.Node {
	edges, frame := edgesOf(p), edgesOf(s.Frame)
	var tiles []board.Tile
	for i, e := range frame {
		if next := len(tiles); next < len(edges) && edges[next] == e {
			tiles = append(tiles, board.Tile{Cell: next, Key: say.Number(i), Label: numberedName(e)})
		}
	}
	var strokes []stroke
	spots, fits := layOut(frame)
	if fits {
		strokes, fits = drawApart(edges, spots, 0.5)
	}
	if !fits {
		return listEdges(p, s, tiles)
	}
	for i := range strokes {
		drawn := strokes[i].tile()
		tiles[i].Class, tiles[i].Style = drawn.Class, drawn.Style
	}
	paint := likenessOf(frame, func(point int64) spot { return spots[point] }).dress(edges, strokes, tiles, staying(p, s))
	label, named := showEdges(p, s, tiles, s.View == game.Values), map[int64]bool{0: true}
	for _, e := range edges {
		for _, point := range e {
			if number := say.Number(point); !named[point] {
				at := labelSpot(spots[point], len(number), strokes)
				named[point] = true
				tiles = append(tiles, board.Tile{Cell: -1, Key: "at" + number, Class: "tick", Text: number, Style: at.style()})
			}
		}
	}
	return field("garden", paint, tiles, label, s.Use)
}

// listEdges shows the names of edges that there is no room to draw apart.
func listEdges(p engine.Position, s *game.DrawState, tiles []board.Tile) view.Node {
	for i := range tiles {
		t := &tiles[i]
		t.Text, t.Class, t.Style = t.Label.String(), "listed", ""
	}
	return field("edge-list", view.Node{}, tiles, showEdges(p, s, tiles, false), s.Use)
}

// showEdges gives the tiles of a figure's edges their state, and returns its name.
func showEdges(p engine.Position, s *game.DrawState, tiles []board.Tile, valued bool) msg.M {
	edges, left := edgesOf(p), staying(p, s)
	var names []msg.M
	for i, e := range edges {
		t := &tiles[i]
		names = append(names, t.Label)
		t.Column, t.Open, t.Checked = i, true, slices.Contains(s.Chosen, t.Cell)
		t.Class += s.Class(t.Checked || len(s.Chosen) > 0 && !slices.Contains(left, e), -1) + say.Either(t.Checked, " cut", "")
		if valued && !p.Misere() {
			worth := edgeValue(p, i)
			t.Text = say.Number(max(worth, 1))
			t.Class += say.Either(worth == 0, " cyclic", "")
			t.Label = msg.Either(worth == 0, msg.New("{edge}, on a cycle", t.Label), msg.New("{edge}, worth {value}", t.Label, t.Text))
		}
	}
	if s.Use == board.Look && len(edges) > 0 {
		return msg.New("A figure of {count, plural, one {# edge} other {# edges}}: {edges, list}", len(edges), names)
	}
	return msg.New("A figure of {count, plural, one {# edge} other {# edges}}", len(edges))
}
