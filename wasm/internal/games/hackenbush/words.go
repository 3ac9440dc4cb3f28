package hackenbush

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

func pointName(point int64) msg.M {
	if point < 10 {
		return msg.New("ground")
	}
	return msg.Plain(say.Letter(int(point%10)-1) + say.Number(point/10))
}

// edgeName names an edge on the lattice, and numberedName any other.
func edgeName(e edge) msg.M {
	if e[0] == e[1] {
		return msg.New("the loop at {point}", pointName(e[0]))
	}
	return msg.New("{from}–{to}", pointName(e[0]), pointName(e[1]))
}

func numberedName(e edge) msg.M { return msg.New("{from}–{to}", e[0], e[1]) }

func (*Game) Words(p engine.Position) game.Words {
	return game.Words{
		Name: msg.New("{edges, plural, one {# edge} other {# edges}}", len(edgesOf(p))), Rules: msg.New("Cut one edge. Whatever no longer reaches the ground falls."),
		Ending: msg.New("The last cut {misere, select, true {**loses.**} other {wins.}}", p.Misere()), Invitation: msg.New("Swipe sideways through an edge, or tap to choose."), Confirm: msg.New("Cut"),
		Last: msg.Pattern("{who, select, you {you cut} me {I cut} other {{name} cut}} the last edge"),
		Won:  msg.New("{misere, select, true {You win: the last cut is mine} other {The last cut is yours}}", p.Misere()),
	}
}

var chooseEdge = msg.New("Tap an edge to choose it.")

var verb = &game.Verb{
	Command: msg.Pattern("Cut {what}"), Infinitive: msg.Pattern("cut {what}"),
	Does: msg.Pattern("{who, select, you {you cut} me {I cut} other {{name} cuts}} {what}"),
	Did:  msg.Pattern("{who, select, you {you cut} me {I cut} other {{name} cut}} {what}"),
}

func (*Game) DescribeMove(p, move engine.Position) game.Move {
	if !onLattice(p) {
		return game.Move{Verb: verb, What: numberedName(cutEdge(p, move))}
	}
	return game.Move{Verb: verb, What: edgeName(cutEdge(p, move))}
}

func (*Game) Reason(p engine.Position) msg.M { return game.SumReason(plants(p)) }

func (*Game) Advice(p, move engine.Position) game.Advice {
	e := cutEdge(p, move)
	point := msg.Of(max(e[0], e[1]))
	if onLattice(p) {
		point = pointName(max(e[0], e[1]))
	}
	return game.SumAdvice(plants(p), plants(move), msg.New("Cut an edge that meets {point}.", point), msg.Pattern("That plant is worth {was}. Make it worth {now}."))
}

// mostValued is the size of the largest figure whose plants are valued one by one.
const mostValued = 60

func (g *Game) Explain(a engine.Answer) game.Explanation {
	if a.NimValue == "" {
		return game.ByValueOrSearch(a)
	}
	edges, reason := edgesOf(a.Position), msg.M{}
	if len(edges) <= mostValued {
		reason = g.Reason(a.Position)
	}
	why := game.Explanation{
		Text: msg.New("Each plant folds into one stalk, and a figure is losing exactly when its value is 0."), Step: "hackenbush/#colon", Title: msg.New("The colon principle, in chapter 13"),
	}
	if hasCycle(edges) {
		why.Text = msg.New("Cycles fuse into loops and each plant folds into one stalk. A figure is losing exactly when its value is 0.")
		why.Step, why.Title = "hackenbush/#fusion", msg.New("The fusion principle, stated without proof in chapter 13")
	}
	return why.After(game.ReasonOrValue(reason, a.NimValue))
}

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
