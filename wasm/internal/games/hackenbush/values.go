package hackenbush

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

// joined labels each edge with the first of those that it is joined to, other than through the ground.
func joined(edges []edge) []int {
	labels := game.Run(0, len(edges)-1, 1)
	for i, a := range edges {
		for j, b := range edges[:i] {
			if from, to := max(labels[i], labels[j]), min(labels[i], labels[j]); a[0] != 0 && touches(b, a[0]) || a[1] != 0 && touches(b, a[1]) {
				for k := range labels {
					if labels[k] == from {
						labels[k] = to
					}
				}
			}
		}
	}
	return labels
}

// plants are the parts that meet only in the ground.
func plants(p engine.Position) (parts []engine.Position) {
	edges := edgesOf(p)
	grouped := make([][]edge, len(edges))
	for i, label := range joined(edges) {
		grouped[label] = append(grouped[label], edges[i])
	}
	for _, group := range grouped {
		if group != nil {
			parts = append(parts, game.Must(engine.NewFigure(group, p.Misere())))
		}
	}
	return parts
}

// edgeValue is the stalk that an edge is worth with all that hangs on it alone, or 0 for an edge of a cycle.
func edgeValue(p engine.Position, i int) int64 {
	edges, left := edgesOf(p), edgesOf(cut(p, i))
	top := slices.IndexFunc(edges[i][:], func(point int64) bool { return point != 0 && !anyTouches(left, point) })
	if top < 0 {
		return 0
	}
	branch := []edge{{0, edges[i][top]}}
	for j, e := range edges {
		if j != i && !slices.Contains(left, e) {
			branch = append(branch, e)
		}
	}
	return game.Value(game.Must(engine.NewFigure(branch, p.Misere())))
}

// hasCycle rests on this: a figure with none has as many edges as points above the ground.
func hasCycle(edges []edge) bool {
	points := []int64{0}
	for _, e := range edges {
		points = append(points, e[:]...)
	}
	slices.Sort(points)
	return len(edges) >= len(slices.Compact(points))
}
