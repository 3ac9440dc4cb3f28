package widget

import (
	"slices"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// analysisPanel keeps the last report until the next one comes, so that nothing jumps.
// A theorem's verdict does not wait for the search for moves.
func (g playground) analysisPanel() view.Node {
	if !g.game.Analysis {
		return view.Node{}
	}
	if g.isUnread() {
		return panel("analysis", "Analysis", view.El("p", "status spoken").Set("aria-live", "polite"), view.El("p", "footnote", view.Text("There is no verdict until the text can be read.")).Key("unread"))
	}
	fresh, proved := g.reportIsFresh(), false
	// A search that was cut short says nothing of how hard the position is.
	cut := fresh && g.reportCut != "" && (g.report.Winner == analysis.Unknown || g.report.More)
	if why, wins := analysis.ProvedWin(g.now()); wins && (!fresh || cut && len(g.report.Moves) == 0) {
		g.report, g.reportAt, proved = analysis.Report{Why: why}, g.game.At, true
	}
	var found, busy view.Node
	if r := g.report; cut && r.Winner == analysis.Unknown {
		found = view.El("div", "report", view.El("p", "verdict", view.Text(g.verdict())))
	} else if g.reportJob != "" || proved {
		found = view.El("div", "report",
			view.El("p", "verdict", view.Text(g.verdict())),
			view.Rich("p", "why", msg.Plain(r.Why.Text.String())),
			view.El("p", "source", siteLink("", r.Why.Step, r.Why.Title.String())),
			view.If(!g.arranging, g.moveLists(fresh && g.personsTurn(), cut)),
		).Class("stale", !fresh && !proved)
	}
	switch {
	case cut:
		busy = view.El("div", "standing", view.El("p", "", view.Text(g.reportCut)), button("", "search", "Search again", true)).Key("cut")
	case fresh || g.pondering != "":
	case proved: // under the verdict, which "busy" would cover, and only once the job is known to be long
		busy = view.If(g.percent > 0, view.El("div", "", view.El("p", "footnote", view.Text("Looking for the moves…")), thinkingBar(g.percent, "Stop")).Key("seeking"))
	default:
		busy = view.El("div", "busy", view.El("p", "", view.Text("Working it out…")), thinkingBar(g.percent, "Stop"))
	}
	spoken := view.El("p", "status spoken", view.Text(say.Either(fresh || proved, g.verdict(), ""))).Set("aria-live", "polite")
	return panel("analysis", "Analysis", spoken, found, busy)
}

func (g playground) verdict() string {
	at := g.reportAt
	if g.reportIsFresh() {
		at = g.game.At
	}
	switch winner := g.name(g.seatAt(at + max(g.report.Winner, 0))); {
	case g.report.Winner == analysis.Unknown:
		return say.Either(g.reportCut == "", "I cannot tell who wins.", "I do not know yet who wins.")
	case g.reportIsFresh() && g.now().Over():
		return "The game is over."
	case g.game.Players() == 2:
		return winner + " can force a win."
	default: // among several, a win depends on the others playing for their own places
		return "With best play, " + say.Either(winner == "You", "you win.", winner+" wins.")
	}
}

func placeName(winner int) string {
	if winner < len(places) {
		return places[winner]
	}
	place := winner + 1
	if last := place % 10; last >= 1 && last <= 3 && place/10%10 != 1 {
		return say.Number(place) + []string{"st", "nd", "rd"}[last-1]
	}
	return say.Number(place) + "th"
}

func (g playground) worthWords(winner int) string {
	switch {
	case winner == analysis.Unknown:
		return "I cannot tell what that is worth."
	case winner == 0:
		return "It is a winning move."
	case g.game.Players() == 2:
		return "It is a losing move."
	}
	return "With best play, its maker comes " + placeName(winner) + "."
}

// moveLists has a list for each worth. A move in them is a button that chooses it on the board.
func (g playground) moveLists(enabled, cut bool) view.Node {
	var lists []view.Node
	for moves := g.report.Moves; len(moves) > 0; {
		winner := moves[0].Winner
		count := slices.IndexFunc(moves, func(m analysis.Move) bool { return m.Winner != winner })
		if count < 0 {
			count = len(moves)
		}
		items := make([]view.Node, count)
		for i, m := range moves[:count] {
			items[i] = view.El("button", "", view.El("span", "", view.Say(m.Command)), view.If(m.Value != "", view.El("small", "", view.Text("value "+m.Value)))).
				Set("type", "button").Set("name", "hold").Set("value", m.Code).SetIf(!enabled, "aria-disabled", "true").Key(m.Code)
		}
		title := say.Either(g.game.Players() == 2, "✗ Losing", "Coming "+placeName(max(winner, 0)))
		title = say.Either(winner == 0, "✓ Winning", say.Either(winner == analysis.Unknown, "? Not worked out", title))
		summary := view.El("summary", "", view.El("b", "", view.Text(title)), view.Text(" · "+say.Count(count, "move")+say.Either(g.report.More && (winner != 0 || g.report.MoreWins), " listed", "")))
		lists = append(lists, view.El("details", "moves", summary, view.El("div", "", items...)).
			Class("winning", winner == 0).SetIf(winner == 0 || lists == nil && winner < g.game.Players()-1, "open", "").Key(say.Number(winner)))
		moves = moves[count:]
	}
	more := view.If(g.report.More && !cut, view.El("p", "footnote", view.Text("There are too many moves to list. Choose any on the board to see what it is worth.")))
	return view.El("div", "", append(lists, more.Key("more"))...)
}
