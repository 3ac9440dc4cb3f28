package arguments

import (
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
func capUpset(base *board.Picture, after engine.Nim) []Line {
	p := base.Position
	row, upset := say.Changed(p, after)[0], p.Upset(after)
	was, now := p.Balance().Remainders[row], after.Balance().Remainders[row]
	preview, inRow := moved(base, after), inRows(row)
	return []Line{
		{msg.New("Set aside whole groups of *k* + 1. Start from a position whose remainders are balanced."),
			msg.Sentence(remainders(p)), lit(base, board.Light{Groups: true})},
		{msg.New("Take any move at all. It takes between 1 and *k* stones from one row."),
			takes(p, after), lit(preview, inRow)},
		{msg.New("A row keeps its remainder only by losing whole groups, and *k* stones are too few for a group. So its remainder changes."),
			msg.Either(now > was, msg.New("A group breaks open, and the remainder rises from {was} to {now}.", was, now), msg.New("The remainder falls from {was} to {now}.", was, now)),
			lit(preview, inRow)},
		{msg.New("Up or down, a different remainder has different bundles, and no other row changed. So some column turns odd."),
			countMoves(p, after, upset.Size), lit(preview, cells(upset.Size, row))},
	}
}

// capRepair shows that some capped move rebalances the remainders.
func capRepair(base *board.Picture, _ engine.Nim) []Line {
	p := base.Position
	repair := p.Repairs()[0]
	row, rest := repair.Row, p.Balance().Remainders[repair.Row]
	preview := moved(base, repair.After)
	return []Line{
		{msg.New("Set aside whole groups of *k* + 1. Start from a position whose remainders are unbalanced."),
			msg.New("{remainders}, and {balance}.", remainders(p), say.Balance(p)), lit(base, board.Light{Groups: true})},
		{msg.New("Treat the remainders as a game of plain Nim. Bouton’s move lowers one of them and balances them."),
			msg.New("It lowers the remainder of row {row} from {was} to {now}.", say.Letter(row), rest, repair.Target), lit(base, cells(repair.Broken, row))},
		{msg.New("No remainder is more than *k*, so that move takes at most *k* stones. It is legal under the cap."),
			msg.New("It takes {stones}, and the cap is {cap}.", repair.Take, p.Rules().Cap), lit(preview, inRows(row))},
		{msg.New("The groups were not touched, so the new remainders are just the ones you aimed for. They are balanced."),
			msg.Sentence(remainders(repair.After)), lit(preview, allColumns())},
	}
}
