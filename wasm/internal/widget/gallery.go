package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// gallery sets positions side by side, sorted by the engine into losing and winning.
// The first position's shelf comes first.
type gallery struct {
	scene     scene
	positions []engine.Nim
}

func newGallery(s *spec.Spec) model {
	fields := s.Some("position")
	g := gallery{scene: readScene(s, fields[0])}
	for _, field := range fields {
		g.positions = append(g.positions, g.scene.readPosition(s, field))
	}
	return g
}

func (g gallery) update(a Action) (model, []Effect) {
	g.scene, _ = g.scene.update(a)
	return g, nil
}

func (g gallery) recipe() []Action { return g.scene.recipe() }

func (g gallery) goal() (has, holds bool) { return false, false }

func (g gallery) view() []view.Node {
	shelf := func(outcome engine.Outcome, name string) view.Node {
		var items []view.Node
		for _, p := range g.positions {
			if engine.Decide(p).Outcome == outcome {
				picture := g.scene.picture(p)
				picture.Frame = nil
				items = append(items, view.El("figure", "", view.Rich("figcaption", "", say.Position(p)), picture.View()))
			}
		}
		title := view.El("p", "title", view.Text(name+" for the player to move"))
		return view.If(len(items) > 0, view.El("div", "shelf "+string(outcome), title, view.El("div", "", items...)))
	}
	shelves := []view.Node{shelf(engine.Loss, "Losing"), shelf(engine.Win, "Winning")}
	if engine.Decide(g.positions[0]).Outcome == engine.Win {
		slices.Reverse(shelves)
	}
	return append([]view.Node{g.scene.heading(false)}, shelves...)
}
