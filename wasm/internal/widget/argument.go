package widget

import (
	"fmt"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// proofLine is a general claim, what it says here, and its picture.
type proofLine struct {
	claim, here string
	picture     func() view.Node
}

// spokenLine only speaks a line, which the list shows.
func spokenLine(lines []proofLine, at int) view.Node {
	return status(neutral, fmt.Sprintf("Line %d of %d. %s %s", at+1, len(lines), lines[at].claim, lines[at].here)).Class("spoken", true)
}

// argumentView is the lines of an argument and its buttons. With no lines, instead stands in for the main one.
func argumentView(lines []proofLine, at int, words, instead, extra view.Node) view.Node {
	items := make([]view.Node, len(lines))
	for i, line := range lines {
		items[i] = view.El("li", "", view.Rich("span", "claim", msg.Plain(line.claim)), view.Rich("span", "here", msg.Plain(line.here))).
			Class("past", i < at).SetIf(i == at, "aria-current", "step")
	}
	if last := at == len(lines)-1; lines != nil {
		instead = button("main", "next", say.Either(last, "From the top", "Next line"), true).Class("quiet", last)
	}
	return view.El("div", "argument",
		view.If(lines != nil, view.El("ol", "lines", items...)), words,
		view.El("div", "controls", instead, button("", "back", "Back", at > 0 && lines != nil), extra, pips(at+1, len(lines), "line")).Key("controls"))
}
