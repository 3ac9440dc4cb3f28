package hackenbush

import (
	"math"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Fold is one step on the way from a figure to the single stalk that it is worth.
type Fold struct {
	Rule, Here msg.M
	Picture    func() view.Node
}

// drawnEdge is an edge of a figure that is being folded. It keeps its cell, so that it slides into place.
type drawnEdge struct {
	cell int
	ends edge
	stroke
}

func drawnEdges(p engine.Position) (edges []drawnEdge) {
	strokes, _ := latticeStrokes(edgesOf(p))
	for i, cell := range cellsOf(p) {
		edges = append(edges, drawnEdge{cell, edgesOf(p)[i], strokes[i]})
	}
	return edges
}

type folding struct {
	edges []drawnEdge
	fresh int64 // the number for the next new point
	folds []Fold
	// hasJoined is set once stalks have been folded into one, which needs explaining only the first time.
	hasJoined bool
}

// Folds fuses a figure's cycles, opens its loops, and then folds its forks from the top down.
func Folds(p engine.Position) []Fold {
	f := folding{edges: drawnEdges(p), fresh: 100}
	var cyclic []int
	for i, e := range f.edges {
		if edgeValue(p, i) == 0 {
			cyclic = append(cyclic, e.cell)
		}
	}
	f.record(msg.New("Start with the figure."), msg.New("It has {edges, plural, one {# edge} other {# edges}}{cyclic, plural, =0 {} other {, with # on cycles}}.", len(f.edges), len(cyclic)), cyclic)
	if cyclic != nil {
		f.fuse(cyclic)
		f.record(msg.New("Fusion: pinch all the points of each cycle into one. Its edges become loops."),
			msg.New("That makes {loops, plural, one {# loop} other {# loops}}.", len(cyclic)), cyclic)
		for i, e := range f.edges {
			if e.loop {
				f.fresh++
				f.edges[i].ends[1], f.edges[i].loop = f.fresh, false
			}
		}
		f.record(msg.New("A loop can be cut once, and carries nothing. So it is a stalk of 1."), msg.New("Now there are only trees."), cyclic)
	}
	f.foldAbove(0, spot{})
	return f.folds
}

func (f *folding) record(rule, here msg.M, lit []int) {
	edges, isFirst := slices.Clone(f.edges), f.folds == nil
	picture := func() view.Node {
		var tiles []board.Tile
		var painted []edge // only the figure as it was given looks like anything
		var strokes []stroke
		for _, e := range edges {
			if isFirst {
				painted, strokes = append(painted, e.ends), append(strokes, e.stroke)
			}
			t := e.tile()
			t.Cell, t.Class = e.cell, t.Class+say.Either(slices.Contains(lit, e.cell), " lit", "")
			tiles = append(tiles, t)
		}
		return lattice(likenessOf(painted, spotOf).dress(painted, strokes, tiles, painted), tiles, msg.New("The figure, now of {edges, plural, one {# edge} other {# edges}}", len(tiles)), board.Look)
	}
	f.folds = append(f.folds, Fold{rule, here, picture})
}

// at is where one of its ends lies.
func (e *drawnEdge) at(point int64) spot {
	if point == min(e.ends[0], e.ends[1]) {
		return e.from
	}
	return e.to
}

// fuse pulls the higher end of each edge of a cycle to its lower end.
func (f *folding) fuse(cyclic []int) {
	before := slices.Clone(f.edges)
	for i := range f.edges {
		e := f.edges[i]
		if !slices.Contains(cyclic, e.cell) || e.ends[0] == e.ends[1] {
			continue
		}
		low, high := min(e.ends[0], e.ends[1]), max(e.ends[0], e.ends[1])
		for j := range f.edges {
			other := &f.edges[j]
			spots := [2]spot{other.at(other.ends[0]), other.at(other.ends[1])}
			for end, point := range other.ends {
				if point == high {
					other.ends[end], spots[end] = low, e.from
				}
			}
			if other.ends[0] > other.ends[1] {
				spots[0], spots[1] = spots[1], spots[0]
			}
			other.from, other.to = spots[0], spots[1]
		}
	}
	for i, e := range f.edges {
		if foot := slices.Index(e.ends[:], 0); foot >= 0 && !slices.Contains(cyclic, e.cell) && before[i].ends[foot] != 0 {
			f.lower(i, before[i].at(before[i].ends[foot]))
		}
	}
	f.spreadLoops(cyclic)
}

// lower sets down, unstretched, an edge that fusion has brought to the ground, and all that it carries.
// It leaves one whose place is taken, or which would sink into the ground.
func (f *folding) lower(leg int, foot spot) {
	carried, points := []int{leg}, []int64{max(f.edges[leg].ends[0], f.edges[leg].ends[1])}
	for next := 0; next < len(points); next++ {
		for i, e := range f.edges {
			if touches(e.ends, points[next]) && !slices.Contains(carried, i) {
				carried, points = append(carried, i), append(points, e.ends[:]...)
			}
		}
	}
	for i, e := range f.edges {
		standsThere := e.ends[0] != e.ends[1] && e.from.y == 0 && e.from.x == foot.x && i != leg
		if standsThere || slices.Contains(carried, i) && (e.to.y <= foot.y || i != leg && e.from.y <= foot.y) {
			return
		}
	}
	f.edges[leg].from = foot
	for _, i := range carried {
		f.edges[i].from.y -= foot.y
		f.edges[i].to.y -= foot.y
	}
}

// spreadLoops turns the loops of a point apart, and stands those of the ground in the gaps along it.
func (f *folding) spreadLoops(loops []int) {
	var gaps []float64
	stride := 0.5
	if len(loops) <= 8 {
		stride = 0.7
	}
	for x := 0.9; x < latticeWidth+0.5; x += stride {
		if !slices.ContainsFunc(f.edges, func(e drawnEdge) bool {
			return !slices.Contains(loops, e.cell) && e.from.y == 0 && math.Abs(e.from.x-x) < 0.35
		}) {
			gaps = append(gaps, x)
		}
	}
	placed := map[int64]int{}
	for i, e := range f.edges {
		if !slices.Contains(loops, e.cell) {
			continue
		}
		count := placed[e.ends[0]]
		turn := 0.75 * outwards(count)
		if placed[e.ends[0]]++; e.ends[0] == 0 && gaps != nil {
			e.from, turn = spot{gaps[count%len(gaps)] + 0.17*float64(count/len(gaps)), 0}, 0
		}
		f.edges[i].stroke = loopAt(e.from, loopHeight, turn)
	}
}

// foldAbove makes one stalk of all that grows from a point, and returns its cells from the foot up.
func (f *folding) foldAbove(point int64, where spot, below ...int) (stalk []int) {
	var lengths []string
	var cells []int
	value := 0
	for _, e := range slices.Clone(f.edges) {
		if end := slices.Index(e.ends[:], point); end >= 0 && !slices.Contains(below, e.cell) {
			top := e.ends[1-end]
			branch := append([]int{e.cell}, f.foldAbove(top, e.at(top), e.cell)...)
			lengths, cells, value = append(lengths, say.Number(len(branch))), append(cells, branch...), value^len(branch)
		}
	}
	if len(lengths) < 2 && point != 0 {
		return cells
	}
	if stalk = cells[:value]; point == 0 {
		where = spot{4, 0}
	}
	f.edges = slices.DeleteFunc(f.edges, func(e drawnEdge) bool { return slices.Contains(cells[value:], e.cell) })
	step := min(1, (latticeHeight+0.7-where.y)/float64(max(value, 1)))
	for i, e := range f.edges {
		if height := float64(slices.Index(stalk, e.cell)); height >= 0 {
			f.edges[i].stroke = stroke{from: spot{where.x, where.y + height*step}, to: spot{where.x, where.y + (height+1)*step}}
		}
	}
	sum := strings.Join(lengths, " ⊕ ") + say.Either(len(lengths) > 1, " = "+say.Number(value), "")
	if point != 0 {
		f.record(msg.Either(f.hasJoined, msg.New("Fold again, where stalks now meet."), msg.New("Stalks that meet at a point give way to one stalk, whose length is their nim-sum.")),
			msg.New("At {point}, {sum}.", pointName(point), sum), stalk)
		f.hasJoined = true
	} else {
		f.record(msg.New("Stalks on the ground are rows of Nim, so they too are worth their nim-sum."),
			msg.Join(msg.If(len(lengths) > 1, msg.Sentence(msg.Plain(sum))), msg.New("The value is {value, plural, =0 {#, so the figure is losing} other {#, so the figure is winning}}.", value)), stalk)
	}
	return stalk
}
