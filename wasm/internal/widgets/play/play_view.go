package play

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/turns"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (p Play) View() []view.Node {
	selection, shown := p.Selection, p.Shown()
	var words, main, strip view.Node
	if p.Finished() {
		words, main, strip = p.result(), p.afterGame(), p.Strip(p.studied).Key("strip")
	} else {
		words, main = p.status(), p.MainButton()
	}
	if p.studied >= 0 { // the words are about what the move left, so the picture is too
		selection, shown.Was, words = ui.Select(p.Line[p.studied]), p.Line[max(p.studied-1, 0)], p.study()
	}
	if !p.Board.Notice().Empty() {
		main = ui.MainButton(action.Take, msg.New("Leave Draw to play"), false)
	}
	controls, goFirst, goSecond := p.Selection.Controls(&p.Board, main), msg.New("Go first"), msg.New("Go second")
	if p.Job() != "" {
		controls = ui.ThinkingBar(p.Percent, p.Pondering())
	} else if p.Choosing {
		shown.Use = board.Wait
		controls = view.El("div", "controls seats",
			ui.Button("main", action.Seat, goFirst, true).Set("value", starters[0]), ui.Button("main", action.Seat, goSecond, true).Set("value", starters[1])).Key("seats")
	}
	swap := ui.Tool(action.Swap, msg.Either(p.Seat == 0 || p.Choosing, goSecond, goFirst), !p.Choosing).Class("idle", p.Choosing)
	opponents := view.El("details", "editor opponents", view.Words("summary", "", msg.New("Opponent: {name}", turns.OpponentName(p.Opponent))), p.OpponentSwitch(p.opponents))
	return []view.Node{
		p.Board.Heading(true), p.Board.Draw(&selection, shown), words, controls, strip,
		view.If(!p.unaided, ui.Tools(p.Selection.HintTool(p.PersonsTurn() && !p.Choosing), p.UndoTool(), ui.RestartTool(p.At > 0), swap)),
		view.If(len(p.opponents) > 1, opponents.Key("opponents")), p.Board.Editor(),
	}
}

// The start of a board may leave nothing to play.
var noStones, noMove = msg.New("There are no stones to play with. Put some in a row."), msg.New("There is no move to make. Change the position.")

func (p *Play) status() view.Node {
	told, verdict := p.Told(p.At), p.Board.Verdict(p.Now())
	switch {
	case !p.Board.Notice().Empty():
		return ui.Status(ui.Neutral, p.Board.Notice())
	case p.Now().Over():
		return ui.Status(ui.Neutral, msg.Either(p.Board.OfStones(), noStones, noMove))
	case p.Seeking():
		return ui.Status(ui.Neutral, msg.New("Let me work that out…"))
	case p.Choosing:
		return ui.Status(ui.Neutral, msg.New("Who should start? Only one choice can force a win."))
	case p.Waiting:
		return ui.Status(ui.Neutral, msg.New("I move first in this game."), verdict)
	case p.ComputersTurn():
		return ui.Status(ui.Neutral, msg.Either(p.At == 0, msg.New("Let me see…"), msg.Join(told, verdict)))
	case p.At == 0:
		return p.Selection.Status(&p.Board, msg.Join(p.ToMove(), p.Selection.Invitation(&p.Board)), p.Board.Verdict)
	}
	confession := msg.If(p.Guessed(p.At), msg.New("I had not worked that out, so I am no longer playing perfectly."))
	return p.Selection.Status(&p.Board, msg.Join(told, verdict, confession, p.ToMove()), p.Board.Verdict)
}
