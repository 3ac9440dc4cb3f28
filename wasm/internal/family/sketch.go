package family

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Sketch is a Hackenbush figure being drawn: an edge is added or rubbed out by tapping its two ends.
type Sketch struct {
	Pen     int64 // the end already tapped, or 0. A dot on the ground is 1 to 7
	Message string
}

// Tap returns the sketch and the figure after a tap on a dot.
func (s Sketch) Tap(p engine.Position, dot int64) (Sketch, engine.Position) {
	onGround := func(point int64) int64 { return point * min(point/10, 1) }
	e := edge{onGround(s.Pen), onGround(dot)}
	switch {
	case dot < 1 || dot/10 > latticeHeight || dot%10 < 1 || dot%10 > latticeWidth:
		return s, p
	case s.Pen == 0 || e == edge{}:
		return Sketch{Pen: dot}, p
	case edgeIndex(p, edgeCell(e)) >= 0:
		return Sketch{Message: "Rubbed out " + edgeName(e) + "."}, p.(engine.Figure).Cut(edgeIndex(p, edgeCell(e)))
	case len(edgesOf(p)) == mostEdges:
		return Sketch{Message: fmt.Sprintf("There is room for only %d edges.", mostEdges)}, p
	}
	drawn, err := withEdges(p, append(edgesOf(p), e))
	if err != nil {
		return Sketch{Message: "That edge would float. Start from the ground, or from the figure."}, p
	}
	return Sketch{Message: "Drew " + edgeName(e) + "."}, drawn
}

// Status says what to do next.
func (s Sketch) Status() string {
	if s.Pen != 0 {
		return "From " + pointName(s.Pen) + ": tap the other end, or the same dot for a loop."
	}
	return s.Message + " Tap two dots to draw an edge between them, or to rub it out."
}

// Draw shows the figure among the dots of the lattice.
func (s Sketch) Draw(p engine.Position) view.Node {
	var tiles []board.Tile
	for _, e := range edgesOf(p) {
		t := strokeOf(e).tile()
		t.Cell = 100 + edgeCell(e)
		tiles = append(tiles, t)
	}
	for i := range int64(latticeWidth * (latticeHeight + 1)) {
		dot := 10*(i/latticeWidth) + i%latticeWidth + 1
		name := say.Either(dot < 10, "The ground at "+say.Letter(int(dot)-1), pointName(dot))
		if slices.ContainsFunc(edgesOf(p), func(e edge) bool { return slices.Contains(e[:], dot) }) {
			name += ", in the figure"
		}
		tiles = append(tiles, board.Tile{
			Cell: int(dot), Row: latticeHeight - int(dot/10), Column: int(dot % 10), Name: name, Class: "dot",
			Style: stroke{from: spotOf(dot), to: spotOf(dot)}.tile().Style, Open: true, Checked: dot == s.Pen,
		})
	}
	return garden(tiles, "Dots to draw between", board.Touch).View()
}
