package board

import (
	"cmp"
	"fmt"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Frame is a game as it stood at the start, or after a move.
type Frame struct {
	Number  int
	Maker   string // whose move it was
	Leader  string // who could force a win, or empty if nobody knows
	Initial string // of that player, where the lane would not tell
	Upper   bool   // which puts it in the upper lane
	Slip    bool   // the move gave a win away
}

// Strip draws a game in two lanes, with a stone in the lane of whoever could
// force a win. Each frame is a radio button that sends "study".
func Strip(frames []Frame, chosen int, lanes [2]string, leading string) view.Node {
	cells := make([]view.Node, len(frames))
	for i, frame := range frames {
		move, unsure := frame.Number, frame.Leader == ""
		name, number := "The start", "0"
		if move > 0 {
			name, number = fmt.Sprintf("Move %d, %s%s", move, frame.Maker, say.Either(frame.Slip, ", a slip", "")), say.Number(move)
		}
		radio := view.El("input", "").Set("type", "radio").Set("name", "study").Set("value", say.Number(move)).SetIf(move == chosen, "checked", "").
			Set("aria-label", name+": "+say.Either(unsure, "not worked out", frame.Leader+" "+leading))
		cells[i] = view.El("label", "frame", radio,
			view.El("b", "", view.Text(cmp.Or(frame.Initial, say.Either(frame.Slip, "✗", ""), say.Either(unsure, "?", "")))).Set("aria-hidden", "true"),
			view.El("small", "", view.Text(number+say.Either(frame.Slip && frame.Initial != "", "✗", ""))).Set("aria-hidden", "true"),
		).Class("yours", frame.Upper).Class("slip", frame.Slip).Class("unsure", unsure).Key(number)
	}
	names := view.El("span", "lanes", view.El("span", "", view.Text(lanes[0])), view.El("span", "", view.Text(lanes[1]))).Set("aria-hidden", "true")
	return view.El("div", "strip",
		view.El("p", "", view.Text("Who "+leading+", move by move")),
		view.El("div", "", names, view.El("div", "frames", cells...)),
	).Set("role", "group").Set("aria-label", "Review of the game")
}
