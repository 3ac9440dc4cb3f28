package hackenbush

import (
	"math"
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
)

// AsNim holds for a figure of stalks, each of which is a row.
func (p Position) AsNim() (rows game.Rows, most int64, is bool) {
	at := newWalk(p.edges).at
	var stalks [][]int // the edges of each, from the ground up
	for _, i := range at[0] {
		var stalk []int
		for point := int64(0); ; {
			stalk, point = append(stalk, i), p.edges[i][0]^p.edges[i][1]^point
			if point == 0 || len(at[point]) > 2 {
				return rows, 0, false
			} else if len(at[point]) == 1 {
				break
			}
			i ^= at[point][0] ^ at[point][1]
		}
		stalks, rows.Stones = append(stalks, stalk), append(rows.Stones, int64(len(stalk)))
	}
	rows.Leave = func(row int, left []int64) game.Position { return p.Cut(stalks[row][left[0]]) }
	return rows, 0, true
}

// Least counts what can be left of one spanning tree, or else of the edges outside it.
func (Family) Least(position game.Position) float64 {
	edges := position.(Position).edges
	at, reached := newWalk(edges).at, map[int64]bool{}
	var trees func(point int64) float64
	trees = func(point int64) float64 {
		count := 1.0
		reached[point] = true
		for _, i := range at[point] {
			if other := edges[i][0] ^ edges[i][1] ^ point; !reached[other] {
				count *= 1 + trees(other)
			}
		}
		return count
	}
	count, distinct := trees(0), 0
	for i, edge := range edges {
		if !slices.Contains(edges[:i], edge) {
			distinct++
		}
	}
	return max(count, math.Ldexp(1, distinct-len(reached)+1))
}
