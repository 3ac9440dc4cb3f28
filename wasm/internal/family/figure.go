package family

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// figure is Hackenbush. A point's number is its place on a lattice: ten times its
// height, plus its column from 1. So the text of a position holds its drawing too.
// A cell is an edge, by its two points and its place among any repeats, and so stays the same as others fall.
type figure struct{}

const (
	latticeWidth, latticeHeight = 7, 4
	mostEdges                   = 30
	// cellsOfRepeat sets the cell of a repeated edge apart from that of the one before.
	cellsOfRepeat = 5000
)

type edge = [2]int64

func edgesOf(p engine.Position) []edge { return p.(engine.Figure).Edges() }

func edgeCell(e edge) int { return int(100*min(e[0], e[1]) + max(e[0], e[1])) }

// edgeCells lists the cell of each edge.
func edgeCells(edges []edge) (cells []int) {
	for i, e := range edges {
		cells = append(cells, edgeCell(e)+cellsOfRepeat*copies(edges[:i], e))
	}
	return cells
}

func edgeIndex(p engine.Position, cell int) int { return slices.Index(edgeCells(edgesOf(p)), cell) }

func withEdges(p engine.Position, edges []edge) (engine.Position, error) {
	text := "hackenbush"
	for _, e := range edges {
		text += fmt.Sprintf(" %d-%d", e[0], e[1])
	}
	return engine.Parse(text + say.Either(p.Misere(), " misere", ""))
}

func pointName(point int64) string {
	return say.Either(point < 10, "ground", say.Letter(int(point%10)-1)+say.Number(point/10))
}

func edgeName(e edge) string {
	return say.Either(e[0] == e[1], "the loop at "+pointName(e[0]), pointName(e[0])+"–"+pointName(e[1]))
}

// joined labels each edge with the first of those that it is joined to, other than through the ground.
func joined(edges []edge) []int {
	labels := run(0, len(edges)-1, 1)
	for i, a := range edges {
		for j, b := range edges[:i] {
			if from, to := max(labels[i], labels[j]), min(labels[i], labels[j]); a[0] != 0 && slices.Contains(b[:], a[0]) || a[1] != 0 && slices.Contains(b[:], a[1]) {
				for k := range labels {
					if labels[k] == from {
						labels[k] = to
					}
				}
			}
		}
	}
	return labels
}

// summands are the plants: the parts that meet only in the ground.
func (figure) summands(p engine.Position) summands {
	edges := edgesOf(p)
	grouped := make([][]edge, len(edges))
	for i, label := range joined(edges) {
		grouped[label] = append(grouped[label], edges[i])
	}
	var plants []engine.Position
	for _, group := range grouped {
		if plant, _ := withEdges(p, group); group != nil {
			plants = append(plants, plant)
		}
	}
	return summandsOf("plant", plants)
}

func (figure) Words(p engine.Position) Words {
	return Words{
		Name: say.Count(len(edgesOf(p)), "edge"), Rules: "Cut one edge. Whatever no longer reaches the ground falls.", Invitation: "Tap an edge to choose it.",
		Verb: "Cut", Did: "cut", Last: "cut the last edge", Ending: ending(p, "The last cut"),
	}
}

func (k figure) Reason(p engine.Position) string { return k.summands(p).reason() }

func (figure) Fits(p engine.Position) bool {
	edges := edgesOf(p)
	if len(edges) > mostEdges {
		return false
	}
	for _, e := range edges {
		for _, point := range e {
			if point != 0 && (point < 10 || point/10 > latticeHeight || point%10 < 1 || point%10 > latticeWidth) || e == (edge{}) {
				return false
			}
		}
	}
	return true
}

// load is the stalk that an edge is worth with all that hangs on it alone, or 0 for an edge of a cycle.
func load(p engine.Position, i int) int64 {
	edges, left := edgesOf(p), edgesOf(p.(engine.Figure).Cut(i))
	stays := func(point int64) bool {
		return point == 0 || slices.ContainsFunc(left, func(e edge) bool { return slices.Contains(e[:], point) })
	}
	top := slices.IndexFunc(edges[i][:], func(point int64) bool { return !stays(point) })
	if top < 0 {
		return 0
	}
	branch := []edge{{0, edges[i][top]}}
	for j, e := range edges {
		if j != i && !slices.Contains(left, e) {
			branch = append(branch, e)
		}
	}
	alone, _ := withEdges(p, branch)
	return Value(alone)
}

func latticeTiles(p engine.Position) (tiles []board.Tile, fits bool) {
	edges := edgesOf(p)
	strokes, fits := latticeStrokes(edges)
	for i, cell := range edgeCells(edges) {
		t := strokes[i].tile()
		t.Cell, t.Key, t.Name = cell, "edge"+say.Number(cell), edgeName(edges[i])
		tiles = append(tiles, t)
	}
	return tiles, fits
}

func (k figure) Draw(p engine.Position, s Sight) view.Node {
	tiles, fits := latticeTiles(p)
	if !fits {
		return listEdges(k, p, s, tiles)
	}
	return garden(tiles, showEdges(k, p, s, tiles), s.Use).View()
}

// listEdges shows the names of edges that there is no room to draw apart.
func listEdges(k Kit, p engine.Position, s Sight, tiles []board.Tile) view.Node {
	for i, t := range tiles {
		tiles[i] = board.Tile{Cell: t.Cell, Key: t.Key, Name: t.Name, Text: t.Name, Class: "listed"}
	}
	s.View = ""
	return board.Field{Class: "edge-list", Name: showEdges(k, p, s, tiles), Across: latticeWidth, Clusters: []board.Cluster{{Tiles: tiles}}, Use: s.Use}.View()
}

// showEdges brings the tiles of a figure's edges to life, and returns its name.
func showEdges(k Kit, p engine.Position, s Sight, tiles []board.Tile) (name string) {
	edges, left := edgesOf(p), edgesOf(p)
	if s.Picked != nil {
		left = edgesOf(k.After(p, s.Picked))
	}
	name = "A figure of " + say.Count(len(edges), "edge")
	if s.Use == board.Look && len(edges) > 0 {
		name += ": " + say.List(say.Each(tiles, func(t board.Tile) string { return t.Name }))
	}
	for i, e := range edges {
		t := &tiles[i]
		t.Cell, t.Column, t.Open, t.Checked = s.Offset+t.Cell, i, true, slices.Contains(s.Picked, t.Cell)
		t.Class += s.state(t.Checked || s.Picked != nil && !slices.Contains(left, e), -1) + say.Either(t.Checked, " cut", "")
		if s.View == "values" && !p.Misere() {
			worth := load(p, i)
			t.Text = say.Number(max(worth, 1))
			t.Class += say.Either(worth == 0, " cyclic", "")
			t.Name += say.Either(worth == 0, ", on a cycle", ", worth "+t.Text)
		}
	}
	return name
}

func (figure) Pick(p engine.Position, picked []int, cell int) []int {
	if edgeIndex(p, cell) < 0 {
		return picked
	}
	return only(picked, cell)
}

func (figure) After(p engine.Position, picked []int) engine.Position {
	return p.(engine.Figure).Cut(edgeIndex(p, picked[0]))
}

// cutIndex finds the edge that a move cuts, among those that it removes.
func cutIndex(p, move engine.Position) int {
	left := edgesOf(move)
	rest := left
	for i, e := range edgesOf(p) {
		if len(rest) > 0 && rest[0] == e {
			rest = rest[1:]
		} else if slices.Equal(edgesOf(p.(engine.Figure).Cut(i)), left) {
			return i
		}
	}
	return 0
}

func cutEdge(p, move engine.Position) edge { return edgesOf(p)[cutIndex(p, move)] }

func (figure) Cells(p, move engine.Position) []int {
	return []int{edgeCells(edgesOf(p))[cutIndex(p, move)]}
}

func (figure) Deed(p, move engine.Position) string { return edgeName(cutEdge(p, move)) }

func (k figure) Advice(p, move engine.Position) Advice {
	e := cutEdge(p, move)
	return k.summands(p).advice(k.summands(move), "Cut an edge that meets "+pointName(max(e[0], e[1]))+".")
}
