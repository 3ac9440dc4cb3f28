package lesson

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Gallery sets positions side by side, sorted by the engine into losing and winning. The first position's side comes first.
type Gallery struct {
	Picture
	positions []engine.Nim
}

func NewGallery(s *spec.Spec) ui.Model {
	fields := s.Some("position")
	g := Gallery{Picture: Picture{board: ui.ReadPicture(s, fields[0]), aim: "none"}}
	for _, field := range fields {
		if p, read := g.board.Read(s, field).(engine.Nim); read {
			g.positions = append(g.positions, p)
		}
	}
	return &g
}

func (g Gallery) Update(a action.Action) (ui.Model, []ui.Effect) {
	g.board.Update(a)
	return &g, nil
}

func (g *Gallery) View() []view.Node {
	losing := coach.Losing(g.positions[0])
	return []view.Node{g.board.Heading(false), g.side(losing), g.side(!losing)}
}

func (g *Gallery) side(losing bool) view.Node {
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

// Triples is Bouton's table: the losing positions of three rows from 1 to most, in rising order.
type Triples struct {
	most   int64
	losing []engine.Nim
	shown  int
}

func NewTriples(s *spec.Spec) ui.Model {
	t := Triples{most: s.Number(s.Required("most"), 3, board.MostBundled)}
	for a := int64(1); a <= t.most; a++ {
		for b := a; b <= t.most; b++ {
			for c := b; c <= t.most; c++ {
				if p := board.Nim([]int64{a, b, c}, engine.NimRules{}); coach.Losing(p) {
					t.losing = append(t.losing, p)
				}
			}
		}
	}
	return &t
}

func (t Triples) Update(a action.Action) (ui.Model, []ui.Effect) {
	if a.Verb == action.Triple && a.Below(len(t.losing)) {
		t.shown = int(a.Number)
	}
	return &t, nil
}

func (t *Triples) SavedActions() []action.Action {
	return []action.Action{action.Triple.WithNumber(t.shown)}
}

func (t *Triples) InPlayground() link.Game { return link.Begin(t.losing[t.shown]) }

func (*Triples) Goal() (has, holds bool) { return false, false }

func (t *Triples) View() []view.Node {
	entries := make([]view.Node, len(t.losing))
	for i, p := range t.losing {
		entries[i] = ui.TextChip("radio", action.Triple, say.Number(i), i == t.shown, msg.Plain(say.Numbers(p.Rows())))
	}
	picture := board.Picture{Position: t.losing[t.shown], Mode: board.Digits, Tally: board.Verdict, Frame: []int64{t.most, t.most, t.most}}
	return []view.Node{picture.View(), ui.Chips("table", msg.New("Losing positions"), entries)}
}
