package board

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Mark is what is known of a square or a node, for the player to move.
type Mark string

// The marks. Each is drawn with its initial, so colour never tells it alone.
const (
	Unmarked Mark = "unmarked"
	Losing   Mark = "losing"
	Winning  Mark = "winning"
)

func (m Mark) badge() view.Node {
	return view.Words("b", "mark", msg.If(m != Unmarked, msg.New("{mark, select, losing {L} other {W}}", string(m)))).Unspoken()
}

// on is the spoken name of a position with the mark.
func (m Mark) on(position string) msg.M {
	return msg.New("{position}, {mark, select, losing {losing} winning {winning} other {unmarked}}", position, string(m))
}

// Square is one position in a grid.
type Square struct {
	Label string
	Mark  Mark
	// From and To single out the two ends of the move that the text speaks of.
	From, To bool
}

// Grid is positions side by side. Each square is a checkbox that sends "paint".
type Grid struct {
	Squares      []Square
	Width        int
	Cursor       int // the one square that Tab stops at; arrows move from there
	Across, Down msg.M
}

func axis(class string, name msg.M) view.Node {
	return view.If(!name.Empty(), view.Words("span", "axis "+class, msg.New("{axis} →", name)).Unspoken())
}

// View draws the grid.
func (g Grid) View() view.Node {
	squares := make([]view.Node, len(g.Squares))
	for i, square := range g.Squares {
		box := atCell(view.Input("checkbox", "paint", say.Number(i)).Label(square.Mark.on(square.Label)), i/g.Width, i%g.Width, i == g.Cursor)
		squares[i] = view.El("label", "square "+string(square.Mark), box.SetIf(square.Mark == Losing, "checked", ""), view.Sign("span", "", square.Label).Unspoken(), square.Mark.badge()).
			Class("from", square.From).Class("to", square.To)
	}
	return view.El("div", "grid", axis("across", g.Across), axis("down", g.Down),
		view.El("div", "squares", squares...).Set("style", "--across:"+say.Number(g.Width)).Role("group", msg.New("Positions. Check the losing ones; arrow keys move.")))
}
