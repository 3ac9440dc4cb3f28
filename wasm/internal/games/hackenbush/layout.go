package hackenbush

import (
	"slices"
)

// A figure with more levels, points on a level or edges is shown as a list of its edges.
const mostLevels, mostAbreast, mostLaidOut = 9, 10, 60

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
