package hackenbush

import (
	"math"
	"slices"
	"sort"

	"github.com/laststone/laststone/wasm/internal/games/game"
)

// A figure with more levels, points on a level or edges is shown as a list of its edges.
const mostLevels, mostAbreast, mostLaidOut = 9, 10, 60

// layOut sets each point at its distance from the ground, in the order of the points below.
// A point's share of the width grows with the number of tips that it carries.
func layOut(edges []edge) (spots map[int64]spot, fits bool) {
	type node struct {
		point         int64
		parent, level int
		tips, free    float64 // free is where the share of its next child begins
	}
	nodes, spots := []node{{}}, map[int64]spot{0: {4, 0}}
	for i := 0; i < len(nodes) && len(edges) <= mostLaidOut; i++ {
		for _, e := range edges {
			other := e[0] ^ e[1] ^ nodes[i].point
			if _, reached := spots[other]; !reached && touches(e, nodes[i].point) {
				spots[other], nodes = spot{}, append(nodes, node{point: other, parent: i, level: nodes[i].level + 1})
			}
		}
	}
	for i := len(nodes) - 1; i > 0; i-- {
		nodes[i].tips = max(nodes[i].tips, 1)
		nodes[nodes[i].parent].tips += nodes[i].tips
	}
	width, height := nodes[0].tips, float64(nodes[len(nodes)-1].level)
	across, up := min(1.5, 6.6/max(width, 1)), min(1.3, 4/max(height, 1))
	nodes[0].free = 4 - across*width/2
	for i := 1; i < len(nodes); i++ {
		n := &nodes[i]
		n.free = nodes[n.parent].free
		nodes[n.parent].free += across * n.tips
		spots[n.point] = spot{n.free + across*n.tips/2, up * float64(n.level)}
	}
	return spots, len(edges) <= mostLaidOut && height <= mostLevels && width <= mostAbreast
}

const (
	// An edge passes no nearer than this to a point that is not its own,
	leastGap = 0.2
	// and has at least this much of its length to itself, for a finger.
	leastOwn = 0.25
)

// otherFeet are where a leg may stand instead, in strides, with whole ones first.
var otherFeet = [...]float64{0, -1, 1, -0.5, 0.5, -1.5, 1.5, -2, 2, -3, 3}

// drawApart gives each edge a stroke that hides no point and can be tapped, and reports whether
// there was room. The shorter edges go first and lie on top, and the loops take what is left.
// stride is how far from straight down the feet of two legs stand.
func drawApart(edges []edge, spots map[int64]spot, stride float64) (strokes []stroke, fits bool) {
	ways, order := make([][]stroke, len(edges)), game.Run(0, len(edges)-1, 1)
	for i, e := range edges {
		ways[i] = waysToDraw(e, spots, stride, copies(edges[:i], e), copies(edges, e))
	}
	weight := func(i int) float64 {
		if ways[i][0].loop {
			return math.MaxInt8
		}
		return ways[i][0].length()
	}
	// slices.SortStableFunc would add its own copy to the download.
	sort.Slice(order, func(i, j int) bool {
		a, b := order[i], order[j]
		return weight(a) < weight(b) || weight(a) == weight(b) && a < b
	})
	var drawn []stroke
	strokes, fits = make([]stroke, len(edges)), true
	for _, i := range order {
		best, most := ways[i][0], 0.0
		for _, s := range ways[i] {
			// A loop looks on for the clearest way to point, but grows only if it must.
			if most >= leastOwn && (!s.loop || s.length() > best.length()+0.1) {
				break
			}
			if own, badge := s.ownLength(drawn); own > most+0.001 && s.staysClear(edges[i], edges, spots) {
				best, most = s, own
				best.badge = badge
			}
		}
		best.layer = len(edges) - len(drawn)
		strokes[i], drawn, fits = best, append(drawn, best), fits && most >= leastOwn
	}
	return strokes, fits
}

// copies counts the edges that join the same two points as e.
func copies(edges []edge, e edge) (count int) {
	for _, other := range edges {
		if other == e || other == (edge{e[1], e[0]}) {
			count++
		}
	}
	return count
}

// waysToDraw lists the strokes for one of all the copies of an edge, the plainest first.
func waysToDraw(e edge, spots map[int64]spot, stride float64, earlier, all int) (ways []stroke) {
	low, high := min(e[0], e[1]), max(e[0], e[1])
	from, to := spots[low], spots[high]
	if low == high && high != 0 {
		for _, height := range []float64{loopHeight, 1, 1.4} {
			for i := range 16 {
				ways = append(ways, loopAt(from, height, -outwards(i)*math.Pi/8))
			}
		}
		return ways
	}
	for i := range otherFeet {
		switch {
		case high == 0:
			ways = append(ways, loopAt(spot{0.9 + 0.6*float64(i), 0}, loopHeight, 0))
		case low == 0:
			// Two legs stand a stride to either side, and more stand a stride apart.
			foot := to.x + stride*(float64(earlier)-float64(all-1)/2)*float64(1+max(3-all, 0))
			ways = append(ways, stroke{from: spot{foot + stride*otherFeet[i], 0}, to: to})
		default:
			ways = append(ways, stroke{from: from, to: to, bow: 0.4 * outwards(i)})
		}
	}
	return ways
}

// outwards counts 0, -1, 1, -2, 2 and so on.
func outwards(i int) float64 { return float64((i + 1) / 2 * (1 - 2*(i%2))) }

// ownLength is how much of a stroke no other would catch a tap on, and how far past the middle the nearest of that is.
func (s *stroke) ownLength(others []stroke) (length, badge float64) {
	const step = 0.08
	for i := 8; i >= 0; i-- {
		past := step * outwards(i)
		at := s.along(0.5 + past)
		if s.loop {
			at = s.along(0.65 + past)
		}
		if !slices.ContainsFunc(others, func(other stroke) bool { return other.catches(at) }) {
			length, badge = length+step*s.length(), past*s.length()
		}
	}
	return length, badge
}

// staysClear reports whether the stroke of e keeps within the picture, and away from every other point.
func (s *stroke) staysClear(e edge, edges []edge, spots map[int64]spot) bool {
	for _, share := range []float64{0, 0.2, 0.5, 0.8, 1} {
		if at := s.along(share); at.x < 0.45 || at.x > latticeWidth+0.65 || at.y < 0 || at.y > latticeHeight+0.7 {
			return false
		}
	}
	for _, other := range edges {
		for _, point := range other {
			if point != 0 && !touches(e, point) && s.gap(spots[point]) < leastGap {
				return false
			}
		}
	}
	return true
}

// labelSpot is the place beside a point that lies farthest from every edge, for a number of so many digits.
func labelSpot(point spot, digits int, strokes []stroke) (best spot) {
	most := math.Inf(-1)
	for i := range 16 {
		turn := -math.Pi/2 + float64(i)*math.Pi/8
		at, gap := spot{point.x + (0.22+0.06*float64(digits))*math.Sin(turn), point.y + 0.3*math.Cos(turn)}, 0.24
		for _, s := range strokes {
			gap = min(gap, s.gap(at))
		}
		if gap > most {
			best, most = at, gap
		}
	}
	return best
}
