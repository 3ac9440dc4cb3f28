package proof

import (
	"fmt"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

func longRows(p engine.Nim) string {
	long := p.Balance().Long()
	if len(long) == 0 {
		return "No row is long."
	}
	return say.Sentence(say.Rows(long...).String() + say.Either(len(long) == 1, " is long", " are long"))
}

func singles(p engine.Nim) string { return say.Count(count(p, 1), "single stone") }

// misereUpset shows that no misère move leads from one safe position to another.
func misereUpset(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	long, preview := p.Balance().Long(), moved(base, after)
	took := fmt.Sprintf("This one takes %s.", say.Take(p, after).String())
	if len(long) == 0 {
		return []Line{
			{"Start from a safe position with no long row: an odd number of single stones.", "Here that is " + singles(p) + ".", lit(base, cells(1))},
			{"Take any move at all. It can only remove one of them.", took, lit(preview, board.Light{Rows: say.Changed(p, after)})},
			{"That leaves an even number, which is not safe.", "It leaves " + singles(after) + ".", lit(preview, cells(1))},
		}
	}
	top := p.Balance().Columns[len(p.Balance().Columns)-1]
	return []Line{
		{"Start from a safe position that has a long row. So it is balanced.", counts(p) + ".", lit(base, allColumns())},
		{"A long row has a bundle of 2 or more, and that bundle has a partner. So at least two rows are long.",
			longRows(p), lit(base, cells(top.Size, top.Rows...))},
		{"Take any move at all. It changes just one row, so a long row is left.",
			took + " " + longRows(after), lit(preview, board.Light{Rows: after.Balance().Long()})},
		{"As in chapter 4, the move unbalances. With a long row left, that is not safe.",
			say.Sentence(say.Balance(after).String()), lit(preview, board.Light{Columns: sizes(after.Balance().Unbalanced())})},
	}
}

// misereRepair shows that some misère move leads to a safe position.
func misereRepair(base board.Picture, _ engine.Nim) []Line {
	p := base.Position
	long, after := p.Balance().Long(), engine.Decide(p).WinningMoves[0].(engine.Nim)
	preview, changed := moved(base, after), board.Light{Rows: say.Changed(p, after)}
	move := fmt.Sprintf("Take %s, leaving %s.", say.Take(p, after).String(), say.Position(after))
	lines := []Line{{"Start from a position that has stones and is not safe. Count its long rows.", longRows(p), lit(base, board.Light{Rows: long})}}
	switch len(long) {
	case 0:
		return append(lines,
			Line{"With none, it has an even number of single stones.", "Here that is " + singles(p) + ".", lit(base, cells(1))},
			Line{"Take one. An odd number is left, which is safe.", move, lit(preview, cells(1))})
	case 1:
		cut := func(stones int64) engine.Nim {
			rows := p.Rows()
			rows[long[0]] = stones
			return board.With(p, rows)
		}
		return append(lines,
			Line{"With just one, you could take that whole row.", "That would leave " + singles(cut(0)) + ".", lit(moved(base, cut(0)), cells(1))},
			Line{"Or you could take all but one stone, since it has at least two.", "That would leave " + singles(cut(1)) + ".", lit(moved(base, cut(1)), cells(1))},
			Line{"Those numbers differ by 1, so one of them is odd. That move is safe.", move, lit(preview, changed)})
	}
	return append(lines,
		Line{"With two or more, it is unbalanced, or it would be safe.", say.Sentence(say.Balance(p).String()), lit(base, board.Light{Columns: sizes(p.Balance().Unbalanced())})},
		Line{"So Bouton’s move balances it, just as in chapter 4.", move, lit(preview, changed)},
		Line{"That changed one row, so a long row is left. Balanced with a long row is safe.", longRows(after), lit(preview, board.Light{Rows: after.Balance().Long()})})
}
