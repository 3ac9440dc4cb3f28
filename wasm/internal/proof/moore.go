package proof

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// mooreUpset shows that every move on up to n rows unbalances.
func mooreUpset(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	modulus, upset := p.Rules().RowsPerMove()+1, p.Upset(after)
	preview := moved(base, after)
	return []Line{
		{"Start from a balanced position: every count is a multiple of *n* + 1.",
			fmt.Sprintf("%s, and *n* + 1 is %d.", counts(p), modulus), lit(base, allColumns())},
		{"Take any move at all. It shortens between 1 and *n* rows.",
			fmt.Sprintf("This one takes %s.", say.Take(p, after).String()), lit(preview, board.Light{Rows: say.Changed(p, after)})},
		{"Find the largest column in which any row gains or loses a bundle.",
			say.Sentence("it is " + say.Column(upset.Size).String()), lit(preview, cells(upset.Size))},
		{"No row gains one there: with its larger bundles unchanged, it would have grown. So the column loses between 1 and *n* bundles.",
			say.Sentence(say.Rows(upset.Lost...).String() + say.Either(len(upset.Lost) == 1, " loses", " each lose") + " a bundle of " + say.Number(upset.Size)),
			lit(preview, cells(upset.Size, upset.Lost...))},
		{"The count falls, but by less than *n* + 1, so it stops short of the next multiple. The position is unbalanced.",
			fmt.Sprintf("%s That is not a multiple of %d.", countMoves(p, after, upset.Size), modulus), lit(preview, cells(upset.Size))},
	}
}

// mooreRepair shows that some move on up to n rows rebalances, a column to a line.
func mooreRepair(base board.Picture, _ engine.Nim) []Line {
	p := base.Position
	n := p.Rules().RowsPerMove()
	steps, after := p.MooreSteps()
	lines := []Line{{"Go down the columns, largest first. In each, *t* rows are already free, and *s* is the other rows’ count, modulo *n* + 1.",
		fmt.Sprintf("With *n* = %d, %s. No row is free yet.", n, say.Balance(p).String()), lit(base, board.Light{Columns: sizes(p.Balance().Unbalanced())})}}
	var free []int
	for _, step := range steps {
		free = slices.Concat(step.Free, step.Cleared)
		rows, final := p.Rows(), after.Rows()
		for _, row := range free {
			rows[row] = final[row] - final[row]%step.Size // its lower digits are still to be chosen
		}
		picture := lit(moved(base, board.With(p, rows)), cells(step.Size, slices.Concat(step.Given, step.Cleared)...))
		picture.Free, picture.Settled = free, step.Size
		claim, here := mooreCase(step, n)
		lines = append(lines, Line{claim, here, picture})
	}
	return append(lines, Line{"Every column is balanced. Each free row is shorter than it was, and there are at most *n* of them. So this is a legal move.",
		fmt.Sprintf("Take %s, leaving %s.", say.Take(p, after).String(), say.Position(after)),
		lit(moved(base, after), board.Light{Rows: free})})
}

// mooreCase words one step of Moore's construction: its case, and its numbers.
func mooreCase(step engine.MooreStep, n int64) (claim, here string) {
	here = fmt.Sprintf("In %s, *t* = %d and *s* = %d. ", say.Column(step.Size).String(), len(step.Free), step.Excess)
	switch {
	case step.Excess == 0:
		return "If *s* = 0, the other rows balance the column by themselves. Free rows get nothing here.",
			here + say.Either(len(step.Free) == 0, "Nothing changes.", "Write 0 in "+say.Rows(step.Free...).String()+".")
	case len(step.Given) > 0:
		return "Rounding up needs *n* + 1 − *s* more bundles. If there are that many free rows, give one each to that many.",
			here + fmt.Sprintf("The count is %d short, so give a bundle of %d to %s.", len(step.Given), step.Size, say.Rows(step.Given...).String())
	}
	return "Rounding up needs *n* + 1 − *s* free rows. With fewer, *t* + *s* ≤ *n*: there is room to round down, by freeing *s* more. Free rows get nothing here.",
		here + fmt.Sprintf("Take the bundle of %d from %s. That makes %s, and %d %s allowed.", step.Size, say.Rows(step.Cleared...).String(),
			say.Count(len(step.Free)+len(step.Cleared), "free row"), n, say.Either(n == 1, "is", "are"))
}
