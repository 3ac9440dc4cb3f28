package family

import (
	"fmt"
	"math"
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

// drawEdges gives each edge a stroke. One that would hide another edge or a point bows aside.
func drawEdges(edges []edge, spots map[int64]spot) (tiles []board.Tile) {
	repeats := map[edge]int{}
	for _, e := range edges {
		e = edge{min(e[0], e[1]), max(e[0], e[1])}
		s, count := stroke{spots[e[0]], spots[e[1]], e[0] == e[1]}, repeats[e]
		repeats[e]++
		// 0, -1, 1, -2, 2 and so on
		aside := func() float64 { return float64((count + 1) / 2 * (1 - 2*(count%2))) }
		switch {
		case e[1] == 0:
			s.from.x = 0.6 + 0.5*float64(count)
			s.to = spot{s.from.x, loopHeight}
		case s.loop:
			turn := 0.8 + 1.2*aside()
			s.to = spot{s.from.x + loopHeight*math.Sin(turn), s.from.y + loopHeight*math.Cos(turn)}
		case e[0] == 0:
			s.from.x, count = s.to.x+0.6*aside(), 0
		case s.passesAPoint(spots):
			count++
		}
		t := s.tile()
		if count > 0 && !s.loop {
			t.Class += " bowed" + say.Either(aside() < 0, " leftward", "")
			t.Style += fmt.Sprintf(";--bow:%.2f", 0.4*math.Abs(aside()))
		}
		tiles = append(tiles, t)
	}
	return tiles
}

func (s stroke) passesAPoint(spots map[int64]spot) bool {
	distance := func(a, b spot) float64 { return math.Hypot(a.x-b.x, a.y-b.y) }
	for _, at := range spots {
		if at != s.from && at != s.to && distance(s.from, at)+distance(at, s.to) < distance(s.from, s.to)+0.02 {
			return true
		}
	}
	return false
}

func (k graph) Draw(p engine.Position, s Sight) view.Node {
	edges, frame := edgesOf(p), edgesOf(s.Frame)
	spots, fits := layOut(frame)
	all := slices.Repeat([]board.Tile{{Class: "listed"}}, len(frame))
	if fits {
		all = drawEdges(frame, spots)
	} else {
		s.View = ""
	}
	var tiles []board.Tile
	for i, t := range all {
		if next := len(tiles); next < len(edges) && edges[next] == frame[i] {
			t.Cell, t.Key, t.Name = next, say.Number(i), graphEdgeName(frame[i])
			t.Text = say.Either(fits, "", t.Name)
			tiles = append(tiles, t)
		}
	}
	field := board.Field{Class: say.Either(fits, "garden", "edge-list"), Name: showEdges(k, p, s, tiles), Across: latticeWidth, Use: s.Use}
	named := map[int64]bool{0: true}
	for _, e := range edges {
		for _, point := range e {
			if at := (spot{spots[point].x - 0.22, spots[point].y + 0.16}); fits && !named[point] {
				named[point] = true
				tiles = append(tiles, board.Tile{Cell: -1, Key: "at" + say.Number(point), Class: "tick", Text: say.Number(point), Style: stroke{from: at, to: at}.tile().Style})
			}
		}
	}
	field.Clusters = []board.Cluster{{Tiles: tiles}}
	return field.View()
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
