package widget

import (
	"fmt"
	"math"

	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// lastSecond is the end of the drummers' time line.
const lastSecond = 14

// drummers shows the multiples of φ and of φ + 1 on one time line, up to a clock that the reader sets.
type drummers struct{ clock int64 }

func newDrummers(s *spec.Spec) model { return drummers{s.Number(s.Required("clock"), 1, lastSecond)} }

func (d drummers) update(a Action) (model, []Effect) {
	if clock, _ := a.numbers(); a.Name == "clock" && clock >= 1 {
		d.clock = min(clock, lastSecond)
	}
	return d, nil
}

func (d drummers) recipe() []Action { return []Action{numberAction("clock", d.clock)} }

func (d drummers) goal() (has, holds bool) { return false, false }

func (d drummers) view() []view.Node {
	seconds := make([]view.Node, lastSecond)
	var beats [2][]string
	seconds[0] = view.El("span", "", view.El("b", "", view.Text("0")))
	for gap := int64(1); ; gap++ {
		pair := family.ColdSquare(gap)
		if pair[0] >= lastSecond {
			break
		}
		// The engine says in which second a beat falls. Only its place within that is approximate.
		_, fraction := math.Modf(float64(gap) * math.Phi)
		for drummer, second := range pair {
			if second >= lastSecond {
				continue
			}
			beat := view.El("i", "").Set("style", fmt.Sprintf("left:%.0f%%", 100*fraction))
			seconds[second] = view.El("span", say.Either(drummer == 0, "quick", "slow"), beat, view.El("b", "", view.Text(say.Number(second)))).Class("later", second >= d.clock)
			if second < d.clock {
				beats[drummer] = append(beats[drummer], say.Number(second))
			}
		}
	}
	label := func(class, text string) view.Node { return view.El("p", class, view.Text(text)) }
	line := view.El("div", "time-line", label("quick", "Every 1.618 seconds"), view.El("div", "", seconds...), label("slow", "Every 2.618 seconds")).
		Set("role", "img").Set("aria-label", "The first drummer beats in the seconds "+say.List(beats[0])+"; the second in "+say.List(beats[1]))
	return []view.Node{line, slider("clock", "The clock", d.clock, 1, lastSecond),
		status(neutral, fmt.Sprintf("Before the clock shows %d, the beats number %d + %d = %d.", d.clock, len(beats[0]), len(beats[1]), len(beats[0])+len(beats[1])))}
}
