package family

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Sketch is a Hackenbush figure being drawn. Tapping two dots only ever adds an edge.
// Rubbing out is a mode of its own, in which an edge is chosen, seen to fall, and confirmed.
type Sketch struct {
	Pen     int64 // the end already tapped, or 0. A dot on the ground is 1 to 7
	Message string
	rubbing bool
	chosen  []int // the cell of the edge to rub out
}

// The sketch's buttons send cells that no dot or edge has.
const switchMode, rubOut = 8, 9

// Tap returns the sketch and the figure after a tap on a dot, an edge or a button.
func (s Sketch) Tap(p engine.Position, cell int64) (Sketch, engine.Position) {
	switch s = s.on(p); {
	case cell == switchMode:
		return Sketch{rubbing: !s.rubbing}.on(p), p
	case !s.rubbing:
		return s.tapDot(p, cell)
	case cell != rubOut:
		return Sketch{rubbing: true, chosen: figure{}.Pick(p, s.chosen, int(cell))}, p
	case s.chosen == nil:
		return s, p
	}
	return Sketch{rubbing: true, Message: "Rubbed out " + s.loss(p, "fell")}, figure{}.After(p, s.chosen)
}

// on lets go of what a figure lacks, since it can be changed by other means too.
func (s Sketch) on(p engine.Position) Sketch {
	if s.rubbing = s.rubbing && !p.Over(); s.chosen != nil && edgeIndex(p, s.chosen[0]) < 0 {
		s.chosen = nil
	}
	return s
}

func (s Sketch) tapDot(p engine.Position, dot int64) (Sketch, engine.Position) {
	onGround := func(point int64) int64 { return point * min(point/10, 1) }
	e, edges := edge{onGround(s.Pen), onGround(dot)}, edgesOf(p)
	switch {
	case dot < 1 || dot/10 > latticeHeight || dot%10 < 1 || dot%10 > latticeWidth:
		return s, p
	case s.Pen == 0 || e == edge{}:
		return Sketch{Pen: dot}, p
	case len(edges) == mostEdges:
		return Sketch{Message: fmt.Sprintf("There is room for only %d edges.", mostEdges)}, p
	}
	// A repeat is written like the edge that it repeats, and beside it.
	at, message := len(edges), "Drew "+edgeName(e)+"."
	if twin := edgeIndex(p, edgeCell(e)); twin >= 0 {
		at, e, message = twin, edges[twin], "Drew "+edgeName(e)+" again, beside the first."
	}
	edges = slices.Insert(edges, at, e)
	drawn, err := withEdges(p, edges)
	if err != nil {
		return Sketch{Message: "That edge would float. Start from the ground, or from the figure."}, p
	}
	strokes, fits := latticeStrokes(edges)
	if !fits {
		return Sketch{Message: "There is no room for that edge among the others."}, p
	}
	if foot := min(s.Pen, dot); foot < 10 {
		message = "Drew " + say.Either(copies(edges, e) > 1, "another", "a") + " leg to " + pointName(max(s.Pen, dot)) + "."
		standsThere := func(leg stroke) bool { return leg.from == spotOf(foot) && leg.to == strokes[at].to }
		message += say.Either(slices.ContainsFunc(strokes, standsThere), "", " The ground is all one point, so legs find their own places.")
	}
	return Sketch{Message: message}, drawn
}

// lost is the number of edges that go with the chosen one, itself included.
func (s Sketch) lost(p engine.Position) int {
	return len(edgesOf(p)) - len(edgesOf(figure{}.After(p, s.chosen)))
}

// loss names the chosen edge, and says what falls with it.
func (s Sketch) loss(p engine.Position, falls string) string {
	others := say.Either(s.lost(p) == 1, "nothing else", say.Count(s.lost(p)-1, "more edge"))
	return edgeName(edgesOf(p)[edgeIndex(p, s.chosen[0])]) + ", and " + others + " " + falls + "."
}

// Status says what to do next.
func (s Sketch) Status(p engine.Position) string {
	switch s = s.on(p); {
	case s.chosen != nil:
		return "That would rub out " + s.loss(p, "would fall")
	case s.rubbing:
		return s.Message + " Tap an edge to choose it."
	case s.Pen != 0:
		return "From " + pointName(s.Pen) + ": tap the other end" + say.Either(s.Pen < 10, ".", ", or the same dot for a loop.")
	}
	return s.Message + " Tap two dots to draw an edge between them."
}

// Draw shows the figure above its tools, which may include one of the caller's.
func (s Sketch) Draw(p engine.Position, extra view.Node) view.Node {
	tool := func(cell int, label string, enabled bool) view.Node {
		return view.El("button", "tool", view.Text(label)).Set("type", "button").Set("name", "cell").Set("value", say.Number(cell)).SetIf(!enabled, "aria-disabled", "true")
	}
	var field, confirm view.Node
	switch s = s.on(p); {
	case !s.rubbing:
		field = s.amongDots(p)
	case s.chosen == nil:
		field, confirm = figure{}.Draw(p, Sight{Use: board.Touch}), tool(rubOut, "Rub out", false)
	default:
		field, confirm = figure{}.Draw(p, Sight{Use: board.Touch, Picked: s.chosen}), tool(rubOut, "Rub out "+say.Count(s.lost(p), "edge"), true)
	}
	return view.El("div", "sketch", field, view.El("div", "tools", confirm, tool(switchMode, say.Either(s.rubbing, "Back to drawing", "Rub out an edge"), !p.Over()), extra))
}

func (s Sketch) amongDots(p engine.Position) view.Node {
	tiles, _ := latticeTiles(p)
	for i := range tiles {
		tiles[i].Cell, tiles[i].Name = 100+tiles[i].Cell, ""
	}
	edges := edgesOf(p)
	for i := range int64(latticeWidth * (latticeHeight + 1)) {
		dot := 10*(i/latticeWidth) + i%latticeWidth + 1
		name := say.Either(dot < 10, "The ground at "+say.Letter(int(dot)-1), pointName(dot))
		if slices.ContainsFunc(edges, func(e edge) bool { return slices.Contains(e[:], dot) }) {
			name += ", in the figure"
		}
		tiles = append(tiles, board.Tile{
			Cell: int(dot), Row: latticeHeight - int(dot/10), Column: int(dot % 10), Name: name, Class: "dot",
			Style: stroke{from: spotOf(dot), to: spotOf(dot)}.tile().Style, Open: true, Checked: dot == s.Pen,
		})
	}
	return garden(tiles, "Dots to draw between", board.Touch).View()
}
