package hackenbush

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// sketch is the editor of a figure on the lattice. Tapping two dots only ever adds an edge.
// Rubbing out is a mode of its own, in which an edge is chosen, seen to fall, and confirmed.
// It is never changed once it is made.
type sketch struct {
	first   int64 // the end already tapped, or 0. A dot on the ground is 1 to 7
	message msg.M
	rubbing bool
	chosen  []int // the cell of the edge to rub out
}

// The sketch's buttons send cells that no dot or edge has.
const switchMode, rubOut = 8, 9

// validFor drops what a figure lacks, since it can be changed by other means too.
func (s *sketch) validFor(p engine.Position) *sketch {
	kept := &sketch{first: s.first, message: s.message, rubbing: s.rubbing && !p.Over()}
	if len(s.chosen) > 0 && edgeIndex(p, s.chosen[0]) >= 0 {
		kept.chosen = s.chosen
	}
	return kept
}

func (s *sketch) Tap(p engine.Position, cell int) (game.PositionEditor, engine.Position) {
	switch s = s.validFor(p); {
	case !onLattice(p):
		return s, p
	case cell == switchMode:
		return &sketch{rubbing: !s.rubbing && !p.Over()}, p
	case !s.rubbing:
		return s.tapDot(p, int64(cell))
	case cell != rubOut:
		return &sketch{rubbing: true, chosen: new(Game).Tap(p, s.chosen, cell)}, p
	case s.chosen == nil:
		return s, p
	}
	name, others := s.chosenEdge(p)
	return &sketch{rubbing: true, message: msg.New("Rubbed out {edge}, and {others, plural, =0 {nothing else} one {# more edge} other {# more edges}} fell.", name, others)}, new(Game).After(p, s.chosen)
}

func (s *sketch) tapDot(p engine.Position, dot int64) (*sketch, engine.Position) {
	e, edges := edge{s.first * min(s.first/10, 1), dot * min(dot/10, 1)}, edgesOf(p) // the ground's dots are all point 0
	switch {
	case !isDot(dot):
		return s, p
	case s.first == 0 || e == edge{}:
		return &sketch{first: dot}, p
	case len(edges) == mostEdges:
		return &sketch{message: msg.New("There is room for only {most} edges.", mostEdges)}, p
	}
	// A repeat is written like the edge that it repeats, and beside it.
	at, message := len(edges), msg.New("Drew {edge}.", edgeName(e))
	if twin := edgeIndex(p, edgeCell(e)); twin >= 0 {
		at, e, message = twin, edges[twin], msg.New("Drew {edge} again, beside the first.", edgeName(e))
	}
	edges = append(append(edges[:at:at], e), edges[at:]...) // slices.Insert would add its own copy to the download
	drawn, err := engine.NewFigure(edges, p.Misere())
	if err != nil {
		return &sketch{message: msg.New("That edge would float. Start from the ground, or from the figure.")}, p
	}
	strokes, fits := latticeStrokes(edges)
	if !fits {
		return &sketch{message: msg.New("There is no room for that edge among the others.")}, p
	}
	if foot := min(s.first, dot); foot < 10 {
		message = msg.New("{legs, plural, =1 {Drew a leg} other {Drew another leg}} to {point}.", copies(edges, e), pointName(max(s.first, dot)))
		if !slices.ContainsFunc(strokes, func(leg stroke) bool { return leg.from == spotOf(foot) && leg.to == strokes[at].to }) {
			message = msg.Join(message, msg.New("The ground is all one point, so legs find their own places."))
		}
	}
	return &sketch{message: message}, drawn
}

// chosenEdge names it, and counts those that fall with it.
func (s *sketch) chosenEdge(p engine.Position) (name msg.M, others int) {
	edges, i := edgesOf(p), edgeIndex(p, s.chosen[0])
	return edgeName(edges[i]), len(edges) - len(edgesOf(cut(p, i))) - 1
}

func (s *sketch) Invitation(p engine.Position) msg.M {
	switch s = s.validFor(p); {
	case !onLattice(p):
		return msg.New("Change this figure as text, or clear it and draw your own.")
	case s.chosen != nil:
		name, others := s.chosenEdge(p)
		return msg.New("That would rub out {edge}, and {others, plural, =0 {nothing else} one {# more edge} other {# more edges}} would fall.", name, others)
	case s.rubbing:
		return msg.Join(s.message, chooseEdge)
	case s.first >= 10:
		return msg.New("From {point}: tap the other end, or the same dot for a loop.", pointName(s.first))
	case s.first != 0:
		return msg.New("From {point}: tap the other end.", pointName(s.first))
	}
	return msg.Join(s.message, msg.New("Tap two dots to draw an edge between them."))
}

func tool(cell int, label msg.M, enabled bool) view.Node {
	return view.Words("button", "tool", label).Set("type", "button").Set("name", action.Cell.Name()).Set("value", say.Number(cell)).SetIf(!enabled, "aria-disabled", "true")
}

func (s *sketch) Draw(p engine.Position, extra view.Node) view.Node {
	var picture, confirm view.Node
	switch s = s.validFor(p); {
	case !onLattice(p):
		return drawLaidOut(p, &game.DrawState{Frame: p})
	case !s.rubbing:
		picture = s.amongDots(p)
	default:
		label := msg.New("Rub out")
		if s.chosen != nil {
			_, others := s.chosenEdge(p)
			label = msg.New("Rub out {edges, plural, one {# edge} other {# edges}}", others+1)
		}
		picture, confirm = new(Game).Draw(p, &game.DrawState{Use: board.Touch, Chosen: s.chosen}), tool(rubOut, label, s.chosen != nil)
	}
	mode := tool(switchMode, msg.Either(s.rubbing, msg.New("Back to drawing"), msg.New("Rub out an edge")), !p.Over())
	return view.El("div", "sketch", picture, view.El("div", "tools", confirm, mode, extra))
}

func (s *sketch) amongDots(p engine.Position) view.Node {
	tiles, strokes, _ := latticeTiles(p)
	paint := likenessOf(edgesOf(p), spotOf).dress(edgesOf(p), strokes, tiles, edgesOf(p))
	for i := range tiles {
		tiles[i].Cell, tiles[i].Label = 100+tiles[i].Cell, msg.M{}
	}
	for i := range int64(latticeWidth * (latticeHeight + 1)) {
		dot := 10*(i/latticeWidth) + i%latticeWidth + 1
		name := msg.Either(dot < 10, msg.New("The ground at {column}", say.Letter(int(dot%10)-1)), pointName(dot))
		if anyTouches(edgesOf(p), dot) {
			name = msg.New("{point}, in the figure", name)
		}
		tiles = append(tiles, board.Tile{
			Cell: int(dot), Row: latticeHeight - int(dot/10), Column: int(dot % 10), Label: name, Class: "dot",
			Style: spotOf(dot).style(), Open: true, Checked: dot == s.first,
		})
	}
	return lattice(paint, tiles, msg.New("Dots to draw between"), board.Touch)
}
