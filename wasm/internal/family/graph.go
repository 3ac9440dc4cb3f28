package family

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// graph is a Hackenbush figure whose points are not those of the lattice, and so have
// to be laid out. They keep their numbers for names. A cell is an edge's place in the list.
type graph struct{ figure }

// A figure with more levels, points on a level or edges is shown as a list of its edges.
const mostLevels, mostAbreast, mostLaidOut = 9, 10, 60

func graphEdgeName(e edge) string { return fmt.Sprintf("%d–%d", e[0], e[1]) }

// layOut sets each point at its distance from the ground, in the order of the points below.
// A point's share of the width grows with the number of tips that it carries.
func layOut(edges []edge) (spots map[int64]spot, fits bool) {
	levels, parent := [][]int64{{0}}, map[int64]int64{0: 0}
	for top := levels[0]; len(top) > 0 && len(edges) <= mostLaidOut; top = levels[len(levels)-1] {
		var next []int64
		for _, point := range top {
			for _, e := range edges {
				other := e[0] ^ e[1] ^ point
				if _, placed := parent[other]; slices.Contains(e[:], point) && !placed {
					parent[other], next = point, append(next, other)
				}
			}
		}
		levels = append(levels, next)
	}
	tips := map[int64]float64{}
	for level := len(levels) - 1; level > 0; level-- {
		for _, point := range levels[level] {
			tips[point] = max(tips[point], 1)
			tips[parent[point]] += tips[point]
		}
	}
	height := float64(len(levels) - 2)
	across, up := min(1.5, 6.6/max(tips[0], 1)), min(1.3, 4/max(height, 1))
	spots, free := map[int64]spot{0: {4, 0}}, map[int64]float64{0: 4 - across*tips[0]/2}
	for level, points := range levels[1:] {
		for _, point := range points {
			free[point] = free[parent[point]]
			free[parent[point]] += across * tips[point]
			spots[point] = spot{free[point] + across*tips[point]/2, up * float64(level+1)}
		}
	}
	return spots, len(edges) <= mostLaidOut && height <= mostLevels && tips[0] <= mostAbreast
}

func (k graph) Draw(p engine.Position, s Sight) view.Node {
	edges, frame := edgesOf(p), edgesOf(s.Frame)
	var tiles []board.Tile
	for i, e := range frame {
		if next := len(tiles); next < len(edges) && edges[next] == e {
			tiles = append(tiles, board.Tile{Cell: next, Key: say.Number(i), Name: graphEdgeName(e)})
		}
	}
	var strokes []stroke
	spots, fits := layOut(frame)
	if fits {
		strokes, fits = drawApart(edges, spots, 0.5)
	}
	if !fits {
		return listEdges(k, p, s, tiles)
	}
	for i, line := range strokes {
		drawn := line.tile()
		tiles[i].Class, tiles[i].Style = drawn.Class, drawn.Style
	}
	name, named := showEdges(k, p, s, tiles), map[int64]bool{0: true}
	for _, e := range edges {
		for _, point := range e {
			if number := say.Number(point); !named[point] {
				at := labelSpot(spots[point], len(number), strokes)
				named[point] = true
				tiles = append(tiles, board.Tile{Cell: -1, Key: "at" + number, Class: "tick", Text: number, Style: stroke{from: at, to: at}.tile().Style})
			}
		}
	}
	return board.Field{Class: "garden", Name: name, Across: latticeWidth, Clusters: []board.Cluster{{Tiles: tiles}}, Use: s.Use}.View()
}

func (graph) Pick(p engine.Position, picked []int, cell int) []int {
	if cell >= len(edgesOf(p)) {
		return picked
	}
	return only(picked, cell)
}

func (graph) After(p engine.Position, picked []int) engine.Position {
	return p.(engine.Figure).Cut(picked[0])
}

func (graph) Cells(p, move engine.Position) []int { return []int{cutIndex(p, move)} }

func (graph) Deed(p, move engine.Position) string { return graphEdgeName(cutEdge(p, move)) }

func (k graph) Advice(p, move engine.Position) Advice {
	e := cutEdge(p, move)
	return k.summands(p).advice(k.summands(move), "Cut an edge that meets "+say.Number(max(e[0], e[1]))+".")
}
