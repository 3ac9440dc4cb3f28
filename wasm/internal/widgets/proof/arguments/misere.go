package arguments

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

func longRows(p engine.Nim) msg.M {
	long := p.Balance().Long()
	return msg.New("{count, plural, =0 {No row is long.} one {{rows, capital} is long.} other {{rows, capital} are long.}}", len(long), say.Rows(long...))
}

func singles(p engine.Nim) msg.M {
	return msg.New("{count, plural, one {# single stone} other {# single stones}}", count(p, 1))
}

// misereUpset shows that no misère move leads from one safe position to another.
func misereUpset(base *board.Picture, p, after engine.Nim) []Line {
	long, preview := p.Balance().Long(), moved(base, after)
	took := takes(p, after)
	if len(long) == 0 {
		return []Line{
			{msg.New("Start from a safe position with no long row: an odd number of single stones."), msg.New("Here that is {singles}.", singles(p)), litColumn(base, 1)},
			{msg.New("Take any move at all. It can only remove one of them."), took, litRows(preview, say.Changed(p, after)...)},
			{msg.New("That leaves an even number, which is not safe."), msg.New("It leaves {singles}.", singles(after)), litColumn(preview, 1)},
		}
	}
	top := p.Balance().Columns[len(p.Balance().Columns)-1]
	return []Line{
		{msg.New("Start from a safe position that has a long row. So it is balanced."), msg.Sentence(counts(p)), litColumns(base)},
		{msg.New("A long row has a bundle of 2 or more, and that bundle has a partner. So at least two rows are long."),
			longRows(p), litColumn(base, top.Size, top.Rows...)},
		{msg.New("Take any move at all. It changes just one row, so a long row is left."),
			msg.Join(took, longRows(after)), litRows(preview, after.Balance().Long()...)},
		{msg.New("As in chapter 4, the move unbalances. With a long row left, that is not safe."),
			msg.Sentence(say.Balance(after)), litUnbalanced(preview, after)},
	}
}

// misereRepair shows that some misère move leads to a safe position.
func misereRepair(base *board.Picture, p, _ engine.Nim) []Line {
	long, after := p.Balance().Long(), engine.Decide(p).WinningMoves[0].(engine.Nim)
	preview, changed := moved(base, after), say.Changed(p, after)
	move := take(p, after)
	lines := []Line{{msg.New("Start from a position that has stones and is not safe. Count its long rows."), longRows(p), litRows(base, long...)}}
	switch len(long) {
	case 0:
		return append(lines,
			Line{msg.New("With none, it has an even number of single stones."), msg.New("Here that is {singles}.", singles(p)), litColumn(base, 1)},
			Line{msg.New("Take one. An odd number is left, which is safe."), move, litColumn(preview, 1)})
	case 1:
		cut := func(stones int64) engine.Nim {
			rows := p.Rows()
			rows[long[0]] = stones
			return board.With(p, rows)
		}
		return append(lines,
			Line{msg.New("With just one, you could take that whole row."), msg.New("That would leave {singles}.", singles(cut(0))), litColumn(moved(base, cut(0)), 1)},
			Line{msg.New("Or you could take all but one stone, since it has at least two."), msg.New("That would leave {singles}.", singles(cut(1))), litColumn(moved(base, cut(1)), 1)},
			Line{msg.New("Those numbers differ by 1, so one of them is odd. That move is safe."), move, litRows(preview, changed...)})
	}
	return append(lines,
		Line{msg.New("With two or more, it is unbalanced, or it would be safe."), msg.Sentence(say.Balance(p)), litUnbalanced(base, p)},
		Line{msg.New("So Bouton’s move balances it, just as in chapter 4."), move, litRows(preview, changed...)},
		Line{msg.New("That changed one row, so a long row is left. Balanced with a long row is safe."), longRows(after), litRows(preview, after.Balance().Long()...)})
}
