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
	Edges      int // that are left
}

// piece is an edge of a figure that is being folded. It keeps its cell, so that it slides into place.
type piece struct {
	cell int
	ends edge
	stroke
}

func piecesOf(p engine.Position) (pieces []piece) {
	edges := edgesOf(p)
	strokes, _ := latticeStrokes(edges)
	for i, cell := range cellsOf(p) {
		pieces = append(pieces, piece{cell, edges[i], strokes[i]})
	}
	return pieces
}

type folding struct {
	pieces []piece
	fresh  int64 // the number for the next new point
	folds  []Fold
	// hasJoined is set once stalks have been folded into one, which needs explaining only the first time.
	hasJoined bool
}

// Folds fuses a figure's cycles, opens its loops, and then folds its forks from the top down.
func Folds(p engine.Position) []Fold {
	f := folding{pieces: piecesOf(p), fresh: 100}
	var cyclic []int
	for i, l := range f.pieces {
		if edgeValue(p, i) == 0 {
			cyclic = append(cyclic, l.cell)
		}
	}
	f.record(msg.New("Start with the figure."), msg.New("It has {edges, plural, one {# edge} other {# edges}}{cyclic, plural, =0 {} other {, with # on cycles}}.", len(f.pieces), len(cyclic)), cyclic)
	if cyclic != nil {
		f.fuse(cyclic)
		f.record(msg.New("Fusion: pinch all the points of each cycle into one. Its edges become loops."),
			msg.New("That makes {loops, plural, one {# loop} other {# loops}}.", len(cyclic)), cyclic)
		for i, l := range f.pieces {
			if l.loop {
				f.fresh++
				f.pieces[i].ends[1], f.pieces[i].loop = f.fresh, false
			}
		}
		f.record(msg.New("A loop can be cut once, and carries nothing. So it is a stalk of 1."), msg.New("Now there are only trees."), cyclic)
	}
	f.foldAbove(0, spot{})
	return f.folds
}

func (f *folding) record(rule, here msg.M, lit []int) {
	pieces := slices.Clone(f.pieces)
	picture := func() view.Node {
		var tiles []board.Tile
		for _, l := range pieces {
			t := l.tile()
			t.Cell, t.Class = l.cell, t.Class+say.Either(slices.Contains(lit, l.cell), " lit", "")
			tiles = append(tiles, t)
		}
		return lattice(tiles, msg.New("The figure, now of {edges, plural, one {# edge} other {# edges}}", len(tiles)), board.Look)
	}
	f.folds = append(f.folds, Fold{rule, here, picture, len(pieces)})
}

// at is where a piece's end lies.
func (l *piece) at(point int64) spot {
	if point == min(l.ends[0], l.ends[1]) {
		return l.from
	}
	return l.to
}

// fuse pulls the higher end of each edge of a cycle to its lower end.
func (f *folding) fuse(cyclic []int) {
	before := slices.Clone(f.pieces)
	for i := range f.pieces {
		l := f.pieces[i]
		if !slices.Contains(cyclic, l.cell) || l.ends[0] == l.ends[1] {
			continue
		}
		low, high := min(l.ends[0], l.ends[1]), max(l.ends[0], l.ends[1])
		for j, other := range f.pieces {
			spots := [2]spot{other.at(other.ends[0]), other.at(other.ends[1])}
			for end, point := range other.ends {
				if point == high {
					other.ends[end], spots[end] = low, l.from
				}
			}
			if other.ends[0] > other.ends[1] {
				spots[0], spots[1] = spots[1], spots[0]
			}
			other.from, other.to = spots[0], spots[1]
			f.pieces[j] = other
		}
	}
	for i, l := range f.pieces {
		if foot := slices.Index(l.ends[:], 0); foot >= 0 && !slices.Contains(cyclic, l.cell) && before[i].ends[foot] != 0 {
			f.lower(i, before[i].at(before[i].ends[foot]))
		}
	}
	f.spreadLoops(cyclic)
}

// lower sets down, unstretched, a piece that fusion has brought to the ground, and all that it carries.
// It leaves one whose place is taken, or which would sink into the ground.
func (f *folding) lower(leg int, foot spot) {
	carried, points := []int{leg}, []int64{max(f.pieces[leg].ends[0], f.pieces[leg].ends[1])}
	for next := 0; next < len(points); next++ {
		for i, l := range f.pieces {
			if touches(l.ends, points[next]) && !slices.Contains(carried, i) {
				carried, points = append(carried, i), append(points, l.ends[:]...)
			}
		}
	}
	for i, l := range f.pieces {
		standsThere := l.ends[0] != l.ends[1] && l.from.y == 0 && l.from.x == foot.x && i != leg
		if standsThere || slices.Contains(carried, i) && (l.to.y <= foot.y || i != leg && l.from.y <= foot.y) {
			return
		}
	}
	f.pieces[leg].from = foot
	for _, i := range carried {
		f.pieces[i].from.y -= foot.y
		f.pieces[i].to.y -= foot.y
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
		if !slices.ContainsFunc(f.pieces, func(l piece) bool {
			return !slices.Contains(loops, l.cell) && l.from.y == 0 && math.Abs(l.from.x-x) < 0.35
		}) {
			gaps = append(gaps, x)
		}
	}
	placed := map[int64]int{}
	for i, l := range f.pieces {
		if !slices.Contains(loops, l.cell) {
			continue
		}
		count := placed[l.ends[0]]
		turn := 0.75 * outwards(count)
		if placed[l.ends[0]]++; l.ends[0] == 0 && gaps != nil {
			l.from, turn = spot{gaps[count%len(gaps)] + 0.17*float64(count/len(gaps)), 0}, 0
		}
		f.pieces[i].stroke = loopAt(l.from, loopHeight, turn)
	}
}

// foldAbove makes one stalk of all that grows from a point, and returns its cells from the foot up.
func (f *folding) foldAbove(point int64, where spot, below ...int) (stalk []int) {
	var lengths []string
	var cells []int
	value := 0
	for _, l := range slices.Clone(f.pieces) {
		if end := slices.Index(l.ends[:], point); end >= 0 && !slices.Contains(below, l.cell) {
			top := l.ends[1-end]
			branch := append([]int{l.cell}, f.foldAbove(top, l.at(top), l.cell)...)
			lengths, cells, value = append(lengths, say.Number(len(branch))), append(cells, branch...), value^len(branch)
		}
	}
	if len(lengths) < 2 && point != 0 {
		return cells
	}
	if stalk = cells[:value]; point == 0 {
		where = spot{4, 0}
	}
	f.pieces = slices.DeleteFunc(f.pieces, func(l piece) bool { return slices.Contains(cells[value:], l.cell) })
	step := min(1, (latticeHeight+0.7-where.y)/float64(max(value, 1)))
	for i, l := range f.pieces {
		if height := float64(slices.Index(stalk, l.cell)); height >= 0 {
			f.pieces[i].stroke = stroke{from: spot{where.x, where.y + height*step}, to: spot{where.x, where.y + (height+1)*step}}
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
