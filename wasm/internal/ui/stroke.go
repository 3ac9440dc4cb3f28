package ui

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/view"
)

// LetGoToCancel is the label of a stroke that has crossed nothing.
var LetGoToCancel = msg.New("Let go to cancel")

// TakeStrokes lets a picture of one game of the whole be stroked, with the board drawn in its place meanwhile.
func (c *BoardConfig) TakeStrokes(picture view.Node, whole Selection, part int, shown Shown) view.Node {
	return picture.Previews(func(stroke action.Stroke) view.Preview {
		// A choice that has been made stays in view while the mouse goes to the button.
		if stroke.Part != part || stroke.Hovers && !whole.Empty() {
			return view.Preview{}
		}
		s, shown := whole, shown
		s.TurnTo(part)
		preview := s.follow(c, stroke, &shown)
		if preview.Tree = c.drawGame(&s, &shown); whole.Empty() { // or the buttons would come and go
			preview.Tree.Without("checked")
		}
		return preview
	})
}

// follow chooses as a stroke would.
func (s *Selection) follow(c *BoardConfig, stroke action.Stroke, shown *Shown) (p view.Preview) {
	shown.hovered, shown.stroked = stroke.Hovers, !stroke.Hovers
	read := game.Stroke{Taps: stroke.Cells}
	if !stroke.Hovers && stroke.Cells != nil {
		read = games.Of(s.Game).Stroke(s.Game, s.cells, stroke.Cells)
	}
	if read.Taps == nil {
		return view.Preview{Label: msg.Either(read.Fault.Empty(), msg.If(!stroke.Hovers, LetGoToCancel), read.Fault), Refused: !read.Fault.Empty()}
	}
	if shown.held = read.Held; !read.Partial {
		p.Actions = append(p.Actions, action.Cancel.Alone())
	}
	for _, cell := range read.Taps {
		tap := action.Cell.WithNumber(cell)
		tap.Part = stroke.Part
		p.Actions = append(p.Actions, tap)
	}
	for _, a := range p.Actions {
		s.Update(c, a)
	}
	switch _, err := s.Move(); {
	case s.Empty():
		return view.Preview{Label: msg.If(!stroke.Hovers, LetGoToCancel)}
	case err != nil:
		p.Label, p.Refused = msg.Sentence(msg.Of(err)), true
	case stroke.Hovers:
		p.Label = s.describe(c).Command()
	case c.Undoable && !read.Partial:
		p.Label, p.Actions = msg.New("Let go to {move}", s.describe(c).Infinitive()), append(p.Actions, action.Take.Alone())
	default:
		p.Label = msg.New("Let go to choose: {move}", s.describe(c).Infinitive())
	}
	return p
}
