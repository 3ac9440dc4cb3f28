package family

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// sum stacks the boards of its parts. Each part has cellsOfPart cells to itself.
type sum struct{}

const cellsOfPart = 10_000

var ordinals = []string{"first", "second", "third"}

func (sum) summands(p engine.Position) summands {
	if p.Misere() {
		return summands{}
	}
	return summandsOf("game", Parts(p))
}

func (sum) Words(p engine.Position) Words {
	name := say.Count(len(Parts(p)), "game")
	if len(Parts(p)) <= len(ordinals) {
		name = strings.Join(say.Each(Parts(p), func(part engine.Position) string { return Of(part).Words(part).Name }), " beside ")
	}
	return Words{
		Name: name, Rules: "Move in one of the games.", Invitation: "Tap in the game where you want to move.", Verb: "Take", Did: "took",
		Last: "made the last move", Ending: ending(p, "The last move of all"),
	}
}

func (k sum) Reason(p engine.Position) string { return k.summands(p).reason() }

func (sum) Fits(p engine.Position) bool {
	return len(Parts(p)) <= len(ordinals) && !slices.ContainsFunc(Parts(p), func(part engine.Position) bool {
		return !Of(part).Fits(part) || Of(part).Words(part).Verb != "Take"
	})
}

// within is those of some cells that lie in a part, as that part numbers them.
func within(part int, cells []int) (own []int) {
	for _, cell := range cells {
		if cell/cellsOfPart == part {
			own = append(own, cell%cellsOfPart)
		}
	}
	return own
}

func inWhole(part int, cells []int) (all []int) {
	for _, cell := range cells {
		all = append(all, part*cellsOfPart+cell)
	}
	return all
}

func (sum) Draw(p engine.Position, s Sight) view.Node {
	var parts []view.Node
	for i, part := range Parts(p) {
		sight := Sight{Frame: Parts(s.Frame)[i], Picked: within(i, s.Picked), Theirs: s.Theirs, Use: s.Use, Offset: i * cellsOfPart}
		var value view.Node
		if s.View == "values" {
			value = view.El("b", "", view.Text("value "+say.Number(Value(part))))
		}
		parts = append(parts, view.El("div", "summand", view.El("p", "", view.El("span", "", view.Text(Of(part).Words(part).Rules)), value), Of(part).Draw(part, sight)))
	}
	return view.El("div", "summands", parts...)
}

func (sum) Pick(p engine.Position, picked []int, cell int) []int {
	i := cell / cellsOfPart
	if i >= len(Parts(p)) {
		return picked
	}
	part := Parts(p)[i]
	return inWhole(i, Of(part).Pick(part, within(i, picked), cell%cellsOfPart))
}

func (sum) After(p engine.Position, picked []int) engine.Position {
	i := picked[0] / cellsOfPart
	part := Parts(p)[i]
	return p.(engine.Sum).With(i, Of(part).After(part, within(i, picked)))
}

func (sum) Cells(p, move engine.Position) []int {
	i, was, now := ChangedPart(p, move)
	return inWhole(i, Of(was).Cells(was, now))
}

func (sum) Deed(p, move engine.Position) string {
	i, was, now := ChangedPart(p, move)
	deed := Of(was).Deed(was, now)
	return deed + say.Either(strings.Contains(deed, ","), ",", "") + " in " + PartName(i)
}

// PartName is "the second game".
func PartName(i int) string {
	if i < len(ordinals) {
		return "the " + ordinals[i] + " game"
	}
	return "game " + say.Number(i+1)
}

func (k sum) Advice(p, move engine.Position) Advice {
	i, _, _ := ChangedPart(p, move)
	return k.summands(p).advice(k.summands(move), "Move in "+PartName(i)+".")
}
