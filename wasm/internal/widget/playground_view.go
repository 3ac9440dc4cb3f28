package widget

import (
	"fmt"

	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (g playground) view() []view.Node {
	if g.embedded {
		return []view.Node{g.card(), g.analysisPanel()}
	}
	switchTo := func(action, label string, on bool) view.Node {
		return button("", action, label, true).Set("aria-pressed", say.Either(on, "true", "false"))
	}
	desk := []view.Node{
		view.El("div", "desk-tools", switchTo("arrange", "Set up", g.arranging), switchTo("analysis", "Analyse", g.game.Analysis), g.copyButton()),
		g.linkField(),
	}
	if g.arranging {
		desk = append(desk, g.positionField(), g.arrangingPanel(), g.analysisPanel())
	} else {
		desk = append(desk, g.analysisPanel(), g.positionField(), g.playersPanel())
	}
	desk = append(desk, g.earlierPanel())
	// The picture gives the verdict too, and that would be taken for the verdict on the text.
	g.game.Analysis = g.game.Analysis && !g.isUnread()
	return []view.Node{
		g.linkNotice(view.If(g.typing && g.typedFault == "", button("", "read", "Play its position from the start", true))),
		g.card(), view.El("div", "desk", desk...),
	}
}

func (g playground) card() view.Node {
	if g.arranging {
		return view.El("div", "widget card", g.heading(), view.Node{}, g.arrangedBoard(), g.arrangingStatus(),
			view.El("div", "controls", mainButton("begin", "Play this position", true).Class("confined", true)).Key("controls"),
			tools(tool("undo", "Undo", len(g.past) > 0), tool("redo", "Redo", len(g.future) > 0)))
	}
	return view.El("div", "widget card", g.heading(), g.turns(), g.boards(), g.status(), g.controls(), tools(
		tool("undo", "Undo", g.undone() >= 0), tool("redo", "Redo", g.game.At < len(g.game.Codes)), tool("restart", "Restart", g.game.At > 0),
		view.If(g.embedded, siteLink("elsewhere", "play/#"+g.link(), "Open in Last Stone"))), g.review())
}

// turns shows whose turn it is, where "you" and "I" would not tell.
func (g playground) turns() view.Node {
	players := g.game.Players()
	if players > len(seatNames) || players == 2 && g.game.Opponent != play.Person {
		return view.Node{}
	}
	seats := make([]view.Node, players)
	for seat := range seats {
		seats[seat] = view.El("b", "", view.Text(g.name(seat))).Class("to-move", seat == g.seatAt(g.game.At) && !g.now().Over())
	}
	return view.El("div", "whose-turn", seats...).Set("aria-hidden", "true").Key("turns")
}

func (g playground) status() view.Node {
	at, last := g.game.At, ""
	if at > 0 {
		last = g.name(g.seatAt(at-1)) + " " + did(g.game.Line[at-1], g.now()) + say.Either(g.guessed && g.lifted == nil, " That was a guess: I had not worked it out. ", " ")
	}
	toMove := g.name(g.seatAt(at))
	turn := map[string]string{"You": "Your move.", "I": "My move."}[toMove]
	if turn == "" {
		turn = toMove + " to move."
	}
	switch {
	case g.isUnread():
		return status(neutral, "The text cannot be read yet, so the board shows the last position that could.")
	case g.now().Over() && at == 0:
		return status(neutral, "There is no move to make in this position.")
	case g.now().Over():
		return g.result()
	case g.stuck:
		return status(wrong, "My moves would make more than 1,000 rows, which is the most that a position holds.")
	case g.computersTurn():
		return status(neutral, last+turn)
	case g.choice.hand.nudged:
		return status(wrong, "Nothing is chosen. "+g.invitation())
	case g.choice.empty():
		return status(neutral, last+turn+say.Either(at < g.game.Players(), " "+g.invitation(), ""))
	}
	move, err := g.choice.move()
	if err != nil {
		return plainStatus(wrong, say.Sentence(err.Error()))
	}
	leaves := "That would leave " + wordsOf(move).Name + "."
	if !g.game.Analysis {
		return status(neutral, leaves)
	}
	return status(neutral, leaves+" "+g.worthWords(g.worth(move)))
}

func (g playground) invitation() string {
	switch {
	case family.Table(g.now()).Game() == "sum":
		return "Choose in one of the games."
	case g.asNumbers(0):
		return slateInvitation(g.choice.from())
	}
	return g.choice.hand.invitation()
}

func (g playground) result() view.Node {
	_, part, _ := family.ChangedPart(g.game.Line[g.game.At-1], g.now())
	last, winner := g.name(g.seatAt(g.game.At-1))+" "+say.Either(len(family.Parts(g.now())) > 1, "made the last move", wordsOf(part).Last)+". ", g.name(g.winner())
	second := say.Either(g.game.Players() > 2, fmt.Sprintf(" Second place: %s.", g.name(g.seatAt(g.game.At+g.game.Players()-2))), "")
	switch winner {
	case "You":
		return status(right, last+"You win!"+second)
	case "I":
		return status(neutral, last+"I win.")
	}
	return status(neutral, last+winner+" wins."+second)
}

func (g playground) controls() view.Node {
	main := mainButton("wait", say.Either(g.name(g.seatAt(g.game.At)) == "I", "My", g.name(g.seatAt(g.game.At))+"’s")+" turn…", false)
	switch {
	case g.pondering != "":
		return thinkingBar(g.percent, "Move now")
	case g.now().Over():
		main = mainButton("restart", "Play again", g.game.At > 0)
	case g.waiting:
		main = mainButton("begin", say.Either(g.game.At == 0, "Start the game", "Play on from here"), true).Class("confined", g.game.At > 0 || g.game.Analysis)
	case g.personsTurn():
		main = g.confirm()
	}
	if g.asNumbers(g.choice.part) {
		return view.El("div", "controls", main, view.If(g.personsTurn() && !g.choice.empty(), button("", "cancel", "Cancel", true))).Key("controls")
	}
	return g.choice.hand.controls(main)
}

func (g playground) confirm() view.Node {
	if !g.asNumbers(g.choice.part) {
		return g.choice.hand.confirm()
	}
	after, _ := g.choice.after()
	if _, err := g.choice.move(); err != nil {
		return mainButton("take", "Make the move", false)
	}
	words, deed := family.Tell(g.choice.from(), after)
	return mainButton("take", words.Verb+" "+deed, true)
}

func (g playground) playersPanel() view.Node {
	seat := switches("seat", "Who starts", []string{"1", "2"}, []string{"You start", "I start"}, say.Number(g.game.Seat+1))
	if players := g.game.Players(); players > 2 {
		seat = slider("seat", "Your turn is number", int64(g.game.Seat+1), 1, int64(players))
	}
	return panel("players", "Opponent", opponentSwitch(play.Opponents, g.game.Opponent),
		view.If(g.game.Opponent != play.Person, seat),
		view.If(g.game.Opponent == play.Person, view.El("p", "footnote", view.Text("Take turns at this screen."))))
}
