package arguments

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// remainders is a clause.
func remainders(p engine.Nim) msg.M {
	return msg.New("In groups of {size}, the remainders are `{remainders}`", p.Rules().Cap+1, say.Numbers(p.Balance().Remainders))
}

// capUpset shows that every capped move unbalances the remainders.
func capUpset(base *board.Picture, p, after engine.Nim) []Line {
	row, upset := say.Changed(p, after)[0], p.Upset(after)
	was, now := p.Balance().Remainders[row], after.Balance().Remainders[row]
	preview := moved(base, after)
	return []Line{
		{msg.New("Set aside whole groups of *k* + 1. Start from a position whose remainders are balanced."),
			msg.Sentence(remainders(p)), lit(base, &board.Light{Groups: true})},
		{msg.New("Take any move at all. It takes between 1 and *k* stones from one row."),
			takes(p, after), litRows(preview, row)},
		{msg.New("A row keeps its remainder only by losing whole groups, and *k* stones are too few for a group. So its remainder changes."),
			msg.Either(now > was, msg.New("A group breaks open, and the remainder rises from {was} to {now}.", was, now), msg.New("The remainder falls from {was} to {now}.", was, now)),
			litRows(preview, row)},
		{msg.New("Up or down, a different remainder has different bundles, and no other row changed. So some column turns odd."),
			countMoves(p, after, upset.Size), litColumn(preview, upset.Size, row)},
	}
}

// capRepair shows that some capped move rebalances the remainders.
func capRepair(base *board.Picture, p, _ engine.Nim) []Line {
	repair := p.Repairs()[0]
	row, rest := repair.Row, p.Balance().Remainders[repair.Row]
	preview := moved(base, repair.After)
	return []Line{
		{msg.New("Set aside whole groups of *k* + 1. Start from a position whose remainders are unbalanced."),
			msg.New("{remainders}, and {balance}.", remainders(p), say.Balance(p)), lit(base, &board.Light{Groups: true})},
		{msg.New("Treat the remainders as a game of plain Nim. Bouton’s move lowers one of them and balances them."),
			msg.New("It lowers the remainder of row {row} from {was} to {now}.", say.Letter(row), rest, repair.Target), litColumn(base, repair.Broken, row)},
		{msg.New("No remainder is more than *k*, so that move takes at most *k* stones. It is legal under the cap."),
			msg.New("It takes {stones}, and the cap is {cap}.", repair.Take, p.Rules().Cap), litRows(preview, row)},
		{msg.New("The groups were not touched, so the new remainders are just the ones you aimed for. They are balanced."),
			msg.Sentence(remainders(repair.After)), litColumns(preview)},
	}
}

// recipeUpset is Moore's argument with remainders in place of rows. Its fourth line is false.
func recipeUpset(base *board.Picture, p, after engine.Nim) []Line {
	upset, preview := p.Upset(after), moved(base, after)
	was, now := p.Balance().Remainders, after.Balance().Remainders
	return []Line{
		{msg.New("Start from a position whose remainders are balanced."), msg.Join(msg.Sentence(remainders(p)), msg.Sentence(counts(p))), litColumns(base)},
		{msg.New("Take any move at all. It shortens between 1 and *n* rows, and changes the remainder of each."),
			takes(p, after), litRows(preview, say.Changed(p, after)...)},
		{msg.New("Find the largest column in which any remainder gains or loses a bundle."), msg.New("It is {column}.", say.Column(upset.Size)), litColumn(preview, upset.Size)},
		{msg.New("No remainder gains one there: with its larger bundles unchanged, it would have grown. So the column loses between 1 and *n* bundles."),
			msg.New("The remainders go from {was} to {now}.", say.Marked(was), say.Marked(now)), litColumn(preview, upset.Size, slices.Concat(upset.Lost, upset.Gained)...)},
		{msg.New("The count falls, but by less than *n* + 1, so it stops short of the next multiple. The position is unbalanced."),
			countMoves(p, after, upset.Size), litColumn(preview, upset.Size)},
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
func fewRows(base *board.Picture, p, after engine.Nim) []Line {
	rests, rows := after.Balance().Remainders, after.Rows()
	least := slices.Min(rests)
	for row := range rows {
		rows[row] -= rests[row] - least
	}
	levelled, reply := board.With(p, rows), from(base, after)
	return []Line{
		{msg.New("Start with *n* + 1\u00a0rows whose remainders are all equal."), msg.Sentence(remainders(p)), litColumns(base)},
		{msg.New("*Every* move changes at least one remainder, and leaves at least one row alone. So it makes them unequal."),
			msg.New("Taking {take} makes them {remainders}.", say.Take(p, after), say.Marked(rests)), litRows(moved(base, after), say.Changed(p, after)...)},
		{msg.New("Find the smallest remainder. At least one row has it, so at most *n* rows have more."),
			msg.New("It is {remainder}.", least), litRows(reply, slices.Index(rests, least))},
		{msg.New("Lower those to match it. No remainder is above *k*, so this is legal: *some* move brings you back to line 1."),
			take(after, levelled), litRows(moved(reply, levelled), say.Changed(after, levelled)...)},
	}
}
