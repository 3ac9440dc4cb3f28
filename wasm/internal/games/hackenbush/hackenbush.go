// Package hackenbush is Hackenbush. A choice is the edge to cut.
//
// On the lattice, a point's number is ten times its height plus its column from 1, so the text of a position holds its drawing too.
// There a cell is an edge by its two points and its place among any repeats, and so stays the same as others fall.
// Any other figure has to be laid out. Its points keep their numbers for names, and a cell is an edge's place in the list.
package hackenbush

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

type Game struct{ game.Basic }

const (
	latticeWidth, latticeHeight = 7, 4
	mostEdges                   = 30
	// cellsOfRepeat sets the cell of a repeated edge apart from that of the one before.
	cellsOfRepeat = 5000
)

type edge = [2]int64

func touches(e edge, point int64) bool { return e[0] == point || e[1] == point }

func anyTouches(edges []edge, point int64) bool {
	return slices.ContainsFunc(edges, func(e edge) bool { return touches(e, point) })
}

func edgesOf(p engine.Position) []edge { return p.(engine.Figure).Edges() }

func cut(p engine.Position, i int) engine.Position { return p.(engine.Figure).Cut(i) }

func (*Game) Info() game.Info {
	return game.Info{Name: "hackenbush", Title: msg.New("Hackenbush"), Example: "hackenbush 0-12 12-21 12-23 0-15 15-25 25-34 25-36 34-36", Sketches: true}
}

func (*Game) Traits(p engine.Position) game.Traits { return game.Traits{Valued: !p.Misere()} }

func (*Game) Views(start engine.Position, c game.Context) []game.View {
	return c.ViewsWith(game.Values, !start.Misere())
}

func (*Game) Fits(p engine.Position) bool { return onLattice(p) }

func onLattice(p engine.Position) bool {
	edges := edgesOf(p)
	for _, e := range edges {
		for _, point := range e {
			if point != 0 && (point < 10 || !isDot(point)) || e == (edge{}) {
				return false
			}
		}
	}
	return len(edges) <= mostEdges
}

// isDot reports whether a number is a place on the lattice, where the ground has 1 to 7.
func isDot(dot int64) bool { return dot/10 <= latticeHeight && dot%10 >= 1 && dot%10 <= latticeWidth }

func edgeCell(e edge) int { return int(100*min(e[0], e[1]) + max(e[0], e[1])) }

func cellsOf(p engine.Position) (cells []int) {
	edges := edgesOf(p)
	if !onLattice(p) {
		return game.Run(0, len(edges)-1, 1)
	}
	for i, e := range edges {
		cells = append(cells, edgeCell(e)+cellsOfRepeat*copies(edges[:i], e))
	}
	return cells
}

func edgeIndex(p engine.Position, cell int) int { return slices.Index(cellsOf(p), cell) }

func (*Game) Tap(p engine.Position, chosen []int, cell int) []int {
	if edgeIndex(p, cell) < 0 {
		return chosen
	}
	return game.Only(chosen, cell)
}

func (*Game) Stroke(_ engine.Position, _, crossed []int) game.Stroke {
	if len(crossed) > 1 {
		return game.Stroke{Fault: msg.New("A move cuts just one edge.")}
	}
	return game.Stroke{Taps: crossed}
}

func (*Game) After(p engine.Position, chosen []int) engine.Position {
	return cut(p, edgeIndex(p, chosen[0]))
}

// cutIndex finds the edge that a move cuts, among those that it removes.
func cutIndex(p, move engine.Position) int {
	left := edgesOf(move)
	rest := left
	for i, e := range edgesOf(p) {
		if len(rest) > 0 && rest[0] == e {
			rest = rest[1:]
		} else if slices.Equal(edgesOf(cut(p, i)), left) {
			return i
		}
	}
	return 0
}

func cutEdge(p, move engine.Position) edge { return edgesOf(p)[cutIndex(p, move)] }

func (*Game) Cells(p, move engine.Position) []int { return []int{cellsOf(p)[cutIndex(p, move)]} }

func (*Game) Encode(p, move engine.Position) string {
	e := cutEdge(p, move)
	return say.Number(e[0]) + "-" + say.Number(e[1])
}

func (*Game) Decode(p engine.Position, code string) (engine.Position, error) {
	if read := game.ReadCode(code); len(read) == 1 && read[0].Row < 0 {
		for i, e := range edgesOf(p) {
			if slices.Equal(e[:], read[0].Left) {
				return cut(p, i), nil
			}
		}
	}
	return nil, game.ErrNoMove
}

func (*Game) Editor() game.PositionEditor { return &sketch{} }

func (*Game) Controls(p engine.Position) []game.Control {
	return []game.Control{{Name: "clear", Label: msg.New("Clear the drawing"), Spent: p.Over(), Replaces: true,
		Apply: func(action.Action) (engine.Position, error) { return engine.NewFigure(nil, p.Misere()) }}}
}
