package play

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// afterGame is the main button of a finished game.
func (p *Play) afterGame() view.Node {
	switch {
	case p.OffersSlip():
		return ui.MainButton(action.Study, msg.New("See the slip"), true).Set("value", say.Number(p.Review().Decisive()))
	case p.studied < 0 && p.advisesOtherSeat():
		return ui.MainButton(action.Swap, msg.New("{seat, plural, =0 {Play again, going second} other {Play again, going first}}", p.Seat), true)
	case p.studied >= 0 && !p.unaided && p.rewindTo() < p.At:
		return ui.MainButton(action.Rewind, msg.Either(p.rewindTo() < p.studied, msg.New("Try that move again"), msg.New("Play on from here")), true)
	case !p.onward.Empty() && (p.Won() || p.unaided):
		return ui.MainButton(action.Another, p.onward, true)
	}
	return p.MainButton()
}

// OffersSlip reports whether a finished game leads on to the reader's mistake.
func (p *Play) OffersSlip() bool { return p.studied < 0 && !p.Won() && p.Review().Decisive() > 0 }

// advisesOtherSeat reports whether a finished game was lost by the choice of seat alone.
func (p *Play) advisesOtherSeat() bool {
	return p.aim == "win" && !p.unaided && !p.Won() && p.Review().Known(0) && p.Review().Decisive() == 0
}

// rewindTo is the number of moves that a rewind keeps: all before the reader's turn nearest the studied move.
func (p *Play) rewindTo() int {
	if p.studied > 0 && p.SeatAt(p.studied) != p.Seat {
		return p.studied - 1
	}
	return p.studied
}

func (p *Play) result() view.Node {
	tone, turn := ui.Neutral, p.Review().Decisive()
	if p.Won() {
		tone = ui.Right
	}
	var why msg.M
	switch {
	case turn == 0 && !p.Review().Known(0):
	case p.Won() && turn == 0:
		why = msg.Either(p.Retried, msg.New("Since you last went back, you have not let it slip."), msg.New("You never let it slip."))
	case p.Won():
		why = msg.New("I slipped at move {number}, and you made it count.", turn)
	case turn > 0:
		why = msg.New("But you had a win, and move {number} gave it away.", turn)
	default:
		reason := games.Reason(p.tutor.Theory, p.Line[0])
		why = msg.Join(msg.New("No move was at fault: {seat, plural, =0 {going first} other {going second}} could not force a win.", p.Seat),
			msg.If(!reason.Empty(), msg.New("We began with {position}.", games.Words(p.Line[0]).Name)), reason,
			msg.If(p.advisesOtherSeat(), msg.New("{seat, plural, =0 {Try going second.} other {Try going first.}}", p.Seat)))
	}
	return ui.Status(tone, p.LastMove(), p.Wins(), why)
}

// study explains the studied move.
func (p *Play) study() view.Node {
	leaders, move, after := p.Review(), p.studied, p.Line[p.studied]
	yours, reason := leaders[move] == int64(p.Seat), games.Reason(p.tutor.Theory, after)
	if !leaders.Known(move) {
		return ui.Status(ui.Neutral, msg.New("I have not worked out who could force a win there."))
	} else if move == 0 {
		return ui.Status(ui.Neutral, msg.New("At the start, with {seat, plural, =0 {you} other {me}} to move, {yours, select, true {you} other {I}} could force a win.", p.Seat, yours), reason)
	}
	before, byReader := p.Line[move-1], p.SeatAt(move-1) == p.Seat
	told := msg.New("Move {number}: {did}, leaving {position}.", move, games.Describe(before, after).Did(p.Player(p.SeatAt(move-1))), games.Words(after).Name)
	switch {
	case !leaders.Slipped(move) && byReader == yours:
		return ui.Status(ui.Neutral, told, reason, msg.New("That kept the win."))
	case !leaders.Slipped(move):
		return ui.Status(ui.Neutral, told, msg.New("No other move would have won either."))
	case !byReader:
		return ui.Status(ui.Neutral, told, reason, msg.New("That was a slip, and it gave you a win."))
	}
	var instead msg.M
	if better, found := games.Choose(p.tutor.Theory, p.Answer(before), nil); found {
		instead = msg.New("The move was to {move}.", games.Describe(before, better).Infinitive())
	}
	return ui.Status(ui.Wrong, told, reason, msg.New("That gave the win away."), instead, games.Slip(p.tutor.Theory, after))
}
