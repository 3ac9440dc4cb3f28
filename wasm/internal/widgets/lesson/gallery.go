package lesson

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Gallery sets positions side by side, sorted by the engine into losing and winning. The first position's shelf comes first.
type Gallery struct {
	board     ui.BoardConfig
	positions []engine.Nim
}

// NewGallery reads the directive "gallery".
func NewGallery(s *spec.Spec) ui.Model {
	fields := s.Some("position")
	g := Gallery{board: ui.ReadPicture(s, fields[0])}
	for _, field := range fields {
		if p, read := g.board.Read(s, field).(engine.Nim); read {
			g.positions = append(g.positions, p)
		}
	}
	return g
}

func (g Gallery) Update(a action.Action) (ui.Model, []ui.Effect) {
	g.board.Update(a)
	return g, nil
}

func (g Gallery) SavedActions() []action.Action { return g.board.SavedActions() }

func (g Gallery) InPlayground() link.Game { return link.Begin(g.positions[0]) }

func (Gallery) Goal() (has, holds bool) { return false, false }

func (g Gallery) View() []view.Node {
	losing := coach.Losing(g.positions[0])
	return []view.Node{g.board.Heading(false), g.shelf(losing), g.shelf(!losing)}
}

func (g *Gallery) shelf(losing bool) view.Node {
	var items []view.Node
	for _, p := range g.positions {
		if picture := g.board.Picture(p); coach.Losing(p) == losing {
			picture.Frame = nil
			items = append(items, view.El("figure", "", view.Rich("figcaption", "", msg.Plain(say.Position(p))), picture.View()))
		}
	}
	title := view.Words("p", "title", msg.Either(losing, msg.New("Losing for the player to move"), msg.New("Winning for the player to move")))
	return view.If(items != nil, view.El("div", say.Either(losing, "shelf loss", "shelf win"), title, view.El("div", "", items...)))
}
