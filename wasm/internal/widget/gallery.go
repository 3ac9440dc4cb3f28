package widget

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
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
	var shelves []engine.Outcome
	items := map[engine.Outcome][]view.Node{}
	for _, p := range g.positions {
		outcome, picture := engine.Decide(p).Outcome, g.scene.picture(p)
		if picture.Frame = nil; items[outcome] == nil {
			shelves = append(shelves, outcome)
		}
		items[outcome] = append(items[outcome], view.El("figure", "", view.Rich("figcaption", "", msg.Plain(say.Position(p))), picture.View()))
	}
	parts := []view.Node{g.scene.heading(false)}
	for _, outcome := range shelves {
		title := view.El("p", "title", view.Text(say.Either(outcome == engine.Win, "Winning", "Losing")+" for the player to move"))
		parts = append(parts, view.El("div", "shelf "+string(outcome), title, view.El("div", "", items[outcome]...)))
	}
	return parts
}
