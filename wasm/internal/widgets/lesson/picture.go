// Package lesson holds the widgets that show one idea of a chapter, with no game being played.
package lesson

import (
	"fmt"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Picture is a board with nobody playing: to look at, rearrange or adjust.
type Picture struct {
	board   ui.BoardConfig
	aim     string // "none", "view" (switch to the last view) or "balance"
	caption msg.M
}

func NewPicture(s *spec.Spec) ui.Model {
	field := s.Required("position")
	f := Picture{ui.ReadBoard(s, field), "none", msg.Prose(s.Optional("caption").Value)}
	if f.board.OfStones() {
		f.aim = s.OneOf("goal", "none", "view", "balance")
	}
	if f.holds() {
		s.Fail(field, "the goal holds before the reader has done anything")
	}
	return &f
}

func (f Picture) Update(a action.Action) (ui.Model, []ui.Effect) {
	f.board.Update(a)
	return &f, nil
}

func (f *Picture) SavedActions() []action.Action { return f.board.SavedActions() }
func (f *Picture) InPlayground() link.Game       { return link.Begin(f.board.Start) }
func (f *Picture) Goal() (has, holds bool)       { return f.aim != "none", f.holds() }

func (f *Picture) holds() bool {
	order := ui.InOrder(f.board.Views)
	return f.aim == "view" && f.board.View == order[len(order)-1] || f.aim == "balance" && f.board.Nim().Balance().Balanced()
}

func (f *Picture) View() []view.Node {
	stage := ui.Stage(f.board.Heading(false), f.board.Still(f.board.Start))
	if f.board.EditsInView() {
		return []view.Node{stage, ui.Dock(f.words(), f.board.Editor())}
	}
	return []view.Node{stage, f.words(), f.board.Editor()}
}

func (f *Picture) words() view.Node {
	switch p := f.board.Start; {
	case !f.caption.Empty():
		return view.Rich("p", "caption", f.caption)
	case !f.board.OfStones():
		reason := games.Narrator(p).Reason(p)
		return ui.Status(ui.Neutral, msg.Sentence(msg.Either(reason.Empty(), games.Words(p).Name, reason)), f.board.Notice())
	case f.aim == "balance" && f.holds():
		return ui.Status(ui.Right, f.describeStones())
	}
	return ui.Status(ui.Neutral, f.describeStones())
}

func (f *Picture) describeStones() msg.M {
	p, mode := f.board.Nim(), board.Mode(f.board.View)
	rows, balance, group, name, verdict := p.Rows(), p.Balance(), p.Rules().Cap+1, say.Position(p), f.board.Verdict(p)
	switch {
	case group > 1 && len(rows) == 1 && mode != board.Rows && !p.Misere():
		over := balance.Remainders[0]
		return msg.Join(msg.New("{stones} is {groups, plural, one {# group} other {# groups}} of {size}, with {over} over.", rows[0], balance.Groups[0], group, over),
			msg.New("{over, plural, =0 {Whoever moves must break a group, and loses.} other {Whoever moves can take # and win.}}", over))
	case group > 1 && mode != board.Rows:
		return msg.Join(msg.New("In groups of {size}, the remainders are {remainders}.", group, say.Marked(balance.Remainders)), verdict)
	case !mode.InColumns():
		return msg.New("{rows, plural, one {# row} other {# rows}} of stones: {position}.", len(rows), name)
	case f.board.Tally == board.NimSum:
		return msg.Join(msg.New("The nim-sum of {position} is {total}.", name, balance.NimSum), verdict)
	case !verdict.Empty() && p.Misere():
		return msg.New("{position} is {losing, select, true {losing} other {winning}}: {reason}.", name, coach.Losing(p), say.Verdict(p))
	case !verdict.Empty():
		return msg.New("{position} is {balanced, select, true {balanced} other {unbalanced}}: {reason}.", name, balance.Balanced(), say.Balance(p))
	case mode == board.Bundles:
		return msg.Sentence(say.Bundled(rows))
	}
	var clauses []msg.M
	for _, stones := range rows {
		clauses = append(clauses, msg.New("{stones}\u00a0is\u00a0{binary}", stones, fmt.Sprintf("%0*b", len(balance.Columns), stones)))
	}
	return msg.Sentence(msg.Of(clauses))
}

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
	return []view.Node{ui.Stage(g.board.Heading(false), g.side(losing), g.side(!losing))}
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
	return view.If(items != nil, view.El("div", say.Either(losing, "shelf loss", "shelf win"), title, view.El("div", "", items...)).
		Set("style", "--across:"+say.Number((len(items)+1)/2)))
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
func (*Triples) Goal() (has, holds bool)   { return false, false }

func (t *Triples) View() []view.Node {
	entries := make([]view.Node, len(t.losing))
	for i, p := range t.losing {
		entries[i] = ui.TextChip("radio", action.Triple, say.Number(i), i == t.shown, msg.Plain(say.Numbers(p.Rows())))
	}
	picture := board.Picture{Position: t.losing[t.shown], Mode: board.Digits, Tally: board.Verdict, Frame: []int64{t.most, t.most, t.most}}
	return []view.Node{ui.Stage(picture.View()), ui.Dock(ui.Chips("table", msg.New("Losing positions"), entries))}
}
