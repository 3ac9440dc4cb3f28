package lesson

import (
	"math"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games/wythoff"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

const lastSecond = 14

// Drummers shows the multiples of φ and of φ + 1 on one time line, up to a clock that the reader sets.
type Drummers struct{ clock int64 }

func NewDrummers(s *spec.Spec) ui.Model {
	return &Drummers{s.Number(s.Required("clock"), 1, lastSecond)}
}

func (d Drummers) Update(a action.Action) (ui.Model, []ui.Effect) {
	if a.Verb == action.Clock && a.Number >= 1 {
		d.clock = min(a.Number, lastSecond)
	}
	return &d, nil
}

func (d *Drummers) SavedActions() []action.Action {
	return []action.Action{action.Clock.WithNumber(int(d.clock))}
}

func (*Drummers) Goal() (has, holds bool) { return false, false }

func (d *Drummers) View() []view.Node {
	seconds := make([]view.Node, lastSecond)
	var beats [2][]int64
	seconds[0] = view.El("span", "", view.Sign("b", "", "0"))
	for gap := int64(1); float64(gap)*math.Phi < lastSecond; gap++ {
		// The engine says in which second a beat falls. Only its place within that is approximate.
		beat := "left:" + say.Number(int64(float64(100*gap)*math.Phi+0.5)%100) + "%"
		for drummer, second := range wythoff.ColdSquare(gap) {
			if second < lastSecond {
				seconds[second] = view.El("span", say.Either(drummer == 0, "quick", "slow"), view.El("i", "").Set("style", beat), view.Sign("b", "", say.Number(second))).
					Class("later", second >= d.clock)
			}
			if second < d.clock {
				beats[drummer] = append(beats[drummer], second)
			}
		}
	}
	line := view.El("div", "time-line", view.Words("p", "axis", msg.New("seconds →")), view.Words("p", "quick", msg.New("Every 1.618 seconds")), view.El("div", "", seconds...), view.Words("p", "slow", msg.New("Every 2.618 seconds"))).
		Role("img", msg.New("The first drummer beats in the seconds {quick, list}; the second in {slow, list}", beats[0], beats[1]))
	quick, slow := len(beats[0]), len(beats[1])
	return []view.Node{ui.Stage(line), ui.Slider(action.Clock.Name(), msg.New("The clock"), d.clock, 1, lastSecond),
		ui.Status(ui.Neutral, msg.New("Before the clock shows {clock}, the beats number {quick} + {slow} = {all}.", d.clock, quick, slow, quick+slow))}
}
