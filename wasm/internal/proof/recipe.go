package proof

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// recipeUpset is Moore's argument with remainders in place of rows. Its fourth line is false.
func recipeUpset(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	upset, preview := p.Upset(after), moved(base, after)
	was, now := p.Balance().Remainders, after.Balance().Remainders
	return []Line{
		{"Start from a position whose remainders are balanced.", remainders(p) + ". " + counts(p) + ".", lit(base, allColumns())},
		{"Take any move at all. It shortens between 1 and *n* rows, and changes the remainder of each.",
			fmt.Sprintf("This one takes %s.", say.Take(p, after).String()), lit(preview, board.Light{Rows: say.Changed(p, after)})},
		{"Find the largest column in which any remainder gains or loses a bundle.", say.Sentence("it is " + say.Column(upset.Size).String()), lit(preview, cells(upset.Size))},
		{"No remainder gains one there: with its larger bundles unchanged, it would have grown. So the column loses between 1 and *n* bundles.",
			"The remainders go from " + say.Marked(was) + " to " + say.Marked(now) + ".", lit(preview, cells(upset.Size, slices.Concat(upset.Lost, upset.Gained)...))},
		{"The count falls, but by less than *n* + 1, so it stops short of the next multiple. The position is unbalanced.",
			countMoves(p, after, upset.Size), lit(preview, cells(upset.Size))},
	}
}

// recipeObjection answers a reader who says that a line of [recipeUpset] is wrong.
func recipeObjection(p, after engine.Nim, line int) (upheld bool, reply string) {
	if gained := p.Upset(after).Gained; line == 3 && len(gained) > 0 {
		row := gained[0]
		return true, fmt.Sprintf("That is the line. A row cannot grow, but a remainder can: row %s goes down from %d to %d, and its remainder goes up from %d to %d.",
			say.Letter(row), p.Rows()[row], after.Rows()[row], p.Balance().Remainders[row], after.Balance().Remainders[row])
	}
	return false, []string{
		"That one holds. It only says where we start.",
		"That one holds. A take of 1 to *k* is too small for a whole group, so it always changes the remainder.",
		"That one holds. Some remainder changed, so some column did, and one of those is the largest.",
		"On this move no remainder does gain there. To catch the line out, choose a move that breaks a group.",
		"This can come out false, yet it follows from the lines before it. So the fault lies further back.",
	}[line]
}

// fewRows shows that n+1 rows with equal remainders are losing.
func fewRows(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	rests, rows := after.Balance().Remainders, after.Rows()
	least := slices.Min(rests)
	for row := range rows {
		rows[row] -= rests[row] - least
	}
	levelled, reply := board.With(p, rows), from(base, after)
	return []Line{
		{"Start with *n* + 1\u00a0rows whose remainders are all equal.", remainders(p) + ".", lit(base, allColumns())},
		{"*Every* move changes at least one remainder, and leaves at least one row alone. So it makes them unequal.",
			fmt.Sprintf("Taking %s makes them %s.", say.Take(p, after).String(), say.Marked(rests)), lit(moved(base, after), board.Light{Rows: say.Changed(p, after)})},
		{"Find the smallest remainder. At least one row has it, so at most *n* rows have more.",
			fmt.Sprintf("It is %d.", least), lit(reply, board.Light{Rows: []int{slices.Index(rests, least)}})},
		{"Lower those to match it. No remainder is above *k*, so this is legal: *some* move brings you back to line 1.",
			fmt.Sprintf("Take %s, leaving %s.", say.Take(after, levelled).String(), say.Position(levelled)), lit(moved(reply, levelled), board.Light{Rows: say.Changed(after, levelled)})},
	}
}
