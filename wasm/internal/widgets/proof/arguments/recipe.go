package arguments

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// recipeUpset is Moore's argument with remainders in place of rows. Its fourth line is false.
func recipeUpset(base *board.Picture, after engine.Nim) []Line {
	p := base.Position
	upset, preview := p.Upset(after), moved(base, after)
	was, now := p.Balance().Remainders, after.Balance().Remainders
	return []Line{
		{msg.New("Start from a position whose remainders are balanced."), msg.Join(msg.Sentence(remainders(p)), msg.Sentence(counts(p))), lit(base, allColumns())},
		{msg.New("Take any move at all. It shortens between 1 and *n* rows, and changes the remainder of each."),
			takes(p, after), lit(preview, inRows(say.Changed(p, after)...))},
		{msg.New("Find the largest column in which any remainder gains or loses a bundle."), msg.New("It is {column}.", say.Column(upset.Size)), lit(preview, cells(upset.Size))},
		{msg.New("No remainder gains one there: with its larger bundles unchanged, it would have grown. So the column loses between 1 and *n* bundles."),
			msg.New("The remainders go from {was} to {now}.", say.Marked(was), say.Marked(now)), lit(preview, cells(upset.Size, slices.Concat(upset.Lost, upset.Gained)...))},
		{msg.New("The count falls, but by less than *n* + 1, so it stops short of the next multiple. The position is unbalanced."),
			countMoves(p, after, upset.Size), lit(preview, cells(upset.Size))},
	}
}

// recipeObjection answers a reader who says that a line of [recipeUpset] is wrong.
func recipeObjection(p, after engine.Nim, line int) (upheld bool, reply msg.M) {
	if gained := p.Upset(after).Gained; line == 3 && len(gained) > 0 {
		row := gained[0]
		return true, msg.New("That is the line. A row cannot grow, but a remainder can: row {row} goes down from {was} to {now}, and its remainder goes up from {remainderWas} to {remainderNow}.",
			say.Letter(row), p.Rows()[row], after.Rows()[row], p.Balance().Remainders[row], after.Balance().Remainders[row])
	}
	return false, [...]msg.M{
		msg.New("That one holds. It only says where we start."),
		msg.New("That one holds. A take of 1 to *k* is too small for a whole group, so it always changes the remainder."),
		msg.New("That one holds. Some remainder changed, so some column did, and one of those is the largest."),
		msg.New("On this move no remainder does gain there. To catch the line out, choose a move that breaks a group."),
		msg.New("This can come out false, yet it follows from the lines before it. So the fault lies further back."),
	}[line]
}

// fewRows shows that n+1 rows with equal remainders are losing.
func fewRows(base *board.Picture, after engine.Nim) []Line {
	p := base.Position
	rests, rows := after.Balance().Remainders, after.Rows()
	least := slices.Min(rests)
	for row := range rows {
		rows[row] -= rests[row] - least
	}
	levelled, reply := board.With(p, rows), from(base, after)
	return []Line{
		{msg.New("Start with *n* + 1\u00a0rows whose remainders are all equal."), msg.Sentence(remainders(p)), lit(base, allColumns())},
		{msg.New("*Every* move changes at least one remainder, and leaves at least one row alone. So it makes them unequal."),
			msg.New("Taking {take} makes them {remainders}.", say.Take(p, after), say.Marked(rests)), lit(moved(base, after), inRows(say.Changed(p, after)...))},
		{msg.New("Find the smallest remainder. At least one row has it, so at most *n* rows have more."),
			msg.New("It is {remainder}.", least), lit(reply, inRows(slices.Index(rests, least)))},
		{msg.New("Lower those to match it. No remainder is above *k*, so this is legal: *some* move brings you back to line 1."),
			take(after, levelled), lit(moved(reply, levelled), inRows(say.Changed(after, levelled)...))},
	}
}
