package widget

import (
	"slices"

	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (m match) view() []view.Node {
	position, shown, words := m.now(), sight{waits: true}, m.status()
	if m.hand.empty() && m.lifted == nil {
		shown.was = m.game.Before().Now()
	}
	main, review := mainButton("wait", "My turn…", false), view.Node{}
	switch {
	case m.finished():
		if words, main, review = m.review(); m.studied >= 0 {
			game := m.game.UpTo(m.studied) // the words are about what the move left, so the picture is too
			position, shown = game.Now(), sight{was: game.Before().Now(), waits: true}
		}
	case m.now().Over():
		main = mainButton("restart", "Play again", true)
	case m.waiting:
		main = mainButton("begin", "Start the game", true)
	case m.lifted != nil:
		shown.after, shown.theirs = m.lifted, true
	case m.turnOf(play.Reader):
		shown.hand, main = &m.hand, m.hand.confirm()
	}
	if m.setting.notice() != "" { // which only a figure being drawn has
		main = mainButton("take", "Leave Draw to play", false)
	}
	controls := m.hand.controls(main)
	if m.job() != "" {
		controls = thinkingBar(m.percent, say.Either(m.turnOf(play.Computer), "Move now", "Stop"))
	} else if m.choosing {
		controls = view.El("div", "controls seats",
			button("main", "seat", "Go first", true).Set("value", "reader"),
			button("main", "seat", "Go second", true).Set("value", "computer")).Key("seats")
	}
	return []view.Node{
		m.setting.heading(true), m.setting.draw(position, shown), words, controls, review,
		view.If(!m.unaided, tools(
			m.hand.hintTool(m.turnOf(play.Reader)),
			tool("undo", "Undo", m.game.CanUndo()),
			tool("restart", "Restart", m.game.Moves() > 0),
			tool("swap", say.Either(m.game.First() == play.Reader || m.choosing, "Go second", "Go first"), !m.choosing).Class("idle", m.choosing))),
		m.opponentChoice(), m.setting.editor(),
	}
}

func (m match) opponentChoice() view.Node {
	return view.If(len(m.opponents) > 1, view.El("details", "editor opponents",
		view.El("summary", "", view.Text("Opponent: "+opponentNames[m.opponent])), opponentSwitch(m.opponents, m.opponent)).Key("opponents"))
}

func opponentSwitch(opponents []play.Opponent, chosen play.Opponent) view.Node {
	values := say.Each(opponents, func(o play.Opponent) string { return string(o) })
	labels := say.Each(opponents, func(o play.Opponent) string { return opponentNames[o] })
	return switches("opponent", "Opponent", values, labels, string(chosen))
}

func lastMove(game play.Game) string { return did(game.Before().Now(), game.Now()) }

func (m match) status() view.Node {
	switch {
	case m.setting.notice() != "":
		return status(neutral, m.setting.notice())
	case m.setting.opening().Over():
		return status(neutral, say.Either(m.hand.onNim(), "There are no stones to play with. Put some in a row.", "There is no move to make. Change the position."))
	case m.wantsHint:
		return status(neutral, "Let me work that out…")
	case m.choosing:
		return status(neutral, "Who should start? Only one choice can force a win.")
	case m.waiting:
		return status(neutral, "I move first in this game."+m.setting.verdict(m.now()))
	case m.turnOf(play.Computer) && m.game.Moves() == 0:
		return status(neutral, "Let me see…")
	case m.turnOf(play.Computer):
		return status(neutral, "You "+lastMove(m.game)+m.setting.verdict(m.now()))
	case m.game.Moves() == 0:
		return m.hand.status(m.setting, "Your move. "+m.hand.invitation())
	}
	return m.hand.status(m.setting, "I "+lastMove(m.game)+m.setting.verdict(m.now())+m.confession()+" Your move.")
}

// confession owns up to a move that was a guess.
func (m match) confession() string {
	return say.Either(slices.Contains(m.guesses, m.game.Moves()), " I had not worked that out, so I am no longer playing perfectly.", "")
}
