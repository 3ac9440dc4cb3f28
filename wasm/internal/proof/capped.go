package proof

import (
	"fmt"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

func remainders(p engine.Nim) string {
	return fmt.Sprintf("In groups of %d, the remainders are `%s`", p.Rules().Cap+1, say.Numbers(p.Balance().Remainders))
}

// capUpset shows that every capped move unbalances the remainders.
func capUpset(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	row, upset := say.Changed(p, after)[0], p.Upset(after)
	was, now := p.Balance().Remainders[row], after.Balance().Remainders[row]
	preview, inRow := moved(base, after), board.Light{Rows: []int{row}}
	return []Line{
		{"Set aside whole groups of *k* + 1. Start from a position whose remainders are balanced.",
			remainders(p) + ".", lit(base, board.Light{Groups: true})},
		{"Take any move at all. It takes between 1 and *k* stones from one row.",
			fmt.Sprintf("This one takes %s.", say.Take(p, after).String()), lit(preview, inRow)},
		{"A row keeps its remainder only by losing whole groups, and *k* stones are too few for a group. So its remainder changes.",
			fmt.Sprintf(say.Either(now > was, "A group breaks open, and the remainder rises from %d to %d.", "The remainder falls from %d to %d."), was, now),
			lit(preview, inRow)},
		{"Up or down, a different remainder has different bundles, and no other row changed. So some column turns odd.",
			countMoves(p, after, upset.Size), lit(preview, cells(upset.Size, row))},
	}
}

// capRepair shows that some capped move rebalances the remainders.
func capRepair(base board.Picture, _ engine.Nim) []Line {
	p := base.Position
	repair := p.Repairs()[0]
	row, rest := repair.Row, p.Balance().Remainders[repair.Row]
	preview := moved(base, repair.After)
	return []Line{
		{"Set aside whole groups of *k* + 1. Start from a position whose remainders are unbalanced.",
			remainders(p) + ", and " + say.Balance(p).String() + ".", lit(base, board.Light{Groups: true})},
		{"Treat the remainders as a game of plain Nim. Bouton’s move lowers one of them and balances them.",
			fmt.Sprintf("It lowers the remainder of row %s from %d to %d.", say.Letter(row), rest, repair.Target), lit(base, cells(repair.Broken, row))},
		{"No remainder is more than *k*, so that move takes at most *k* stones. It is legal under the cap.",
			fmt.Sprintf("It takes %d, and the cap is %d.", repair.Take, p.Rules().Cap), lit(preview, board.Light{Rows: []int{row}})},
		{"The groups were not touched, so the new remainders are just the ones you aimed for. They are balanced.",
			remainders(repair.After) + ".", lit(preview, allColumns())},
	}
}
