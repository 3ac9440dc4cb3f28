package proof

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (p Proof) View() []view.Node {
	var picture, words, notice view.Node
	var fault msg.M
	_, err := p.selection.Move()
	switch drawing := p.board.Notice(); {
	case p.lines == nil:
		picture, words = p.board.Still(p.board.Start), ui.Status(ui.Wrong, p.obstacle)
	case !drawing.Empty():
		// The live region must stay where it is, or the first line after drawing is not announced.
		picture, words, notice = p.board.Still(p.board.Start), ui.Status(ui.Neutral, drawing).Class("spoken", true), view.Rich("p", "status", drawing).Unspoken()
	case p.everyMove && err != nil && p.nim != nil:
		fault = msg.Sentence(msg.Of(err))
		picture, words = p.board.Draw(&p.selection, ui.Shown{Use: board.Touch}), ui.Status(ui.Wrong, fault).Class("spoken", true)
	case p.everyMove && err != nil:
		picture, words = p.board.Draw(&p.selection, ui.Shown{Use: board.Touch}), p.selection.Status(&p.board, p.selection.Invitation(&p.board), p.board.Verdict)
	case p.objected:
		upheld, reply := p.answerObjection()
		if picture, words = p.lines[p.at].draw(&p.selection), ui.Status(ui.Wrong, reply); upheld {
			words = ui.Status(ui.Right, reply)
		}
	default:
		now := &p.lines[p.at]
		picture, words = now.draw(&p.selection), ui.Status(ui.Neutral, msg.New("Line {number} of {all}.", p.at+1, len(p.lines)), now.claim, now.here).Class("spoken", true)
	}
	return []view.Node{
		p.quantifier(), view.El("div", "stage", p.board.Heading(p.everyMove && p.nim == nil), picture, notice),
		view.El("div", "argument", p.list(fault), words, p.controls()), p.board.Editor(),
	}
}

// quantifier says who chooses the move, and how.
func (p *Proof) quantifier() view.Node {
	words := msg.Either(p.nim != nil, msg.New("*Every move* Tap a stone to choose which."), msg.New("*Every move* Tap to choose which."))
	switch {
	case !p.everyMove:
		return view.If(p.nim != nil && p.nim.SomeMove, view.Rich("p", "quantifier some", msg.New("*Some move* The argument builds one.")))
	case p.lines == nil:
		words = msg.New("*Every move* First change the position.")
	case !p.lines[p.at].takesTaps:
		words = msg.New("*Every move* Choose which on line\u00a02.")
	}
	return view.Rich("p", "quantifier every", words)
}

// list shows a fault in place of the present line's account of the last legal move, which the picture no longer shows.
func (p *Proof) list(fault msg.M) view.Node {
	items := make([]view.Node, len(p.lines))
	for i, l := range p.lines {
		here := msg.Either(i == p.at && !fault.Empty(), msg.New("✗ {fault}", fault), l.here)
		items[i] = view.El("li", "", view.Rich("span", "claim", l.claim), view.Rich("span", "here", here)).Class("past", i < p.at).SetIf(i == p.at, "aria-current", "step")
	}
	return view.If(p.lines != nil, view.El("ol", "lines", items...))
}

func (p *Proof) controls() view.Node {
	runs, last := p.lines != nil, p.at == len(p.lines)-1
	main := ui.Button("main", action.Fit, msg.New("Change it for me"), true)
	if runs {
		main = ui.Button("main", action.Next, msg.Either(last, msg.New("From the top"), msg.New("Next line")), true).Class("quiet", last)
	}
	return view.El("div", "controls", main, ui.Button("", action.Back, msg.New("Back"), runs && p.at > 0),
		view.If(p.hasFalseLine(), ui.Button("", action.Object, msg.New("This line is wrong"), runs)),
		ui.Pips(p.at+1, len(p.lines), msg.Pattern("{done} of {all, plural, one {# line} other {# lines}} done"))).Key("controls")
}
