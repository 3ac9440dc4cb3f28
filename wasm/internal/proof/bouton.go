package proof

import (
	"fmt"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// boutonUpset shows that every move unbalances.
func boutonUpset(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	row, upset := say.Changed(p, after)[0], p.Upset(after)
	was, now := p.Rows()[row], after.Rows()[row]
	preview := moved(base, after)
	return []Line{
		{"Start from a balanced position: every column is even.", counts(p) + ".", lit(base, allColumns())},
		{"Take any move at all. It changes one row and no other.",
			fmt.Sprintf("Row %s goes from %d to %d.", say.Letter(row), was, now), lit(preview, board.Light{Rows: []int{row}})},
		{"A different number has different bundles. So in some column, that row gains or loses a bundle.",
			fmt.Sprintf("It was %s and is now %s. It has lost its %d.", say.Sum(say.Bundles(was)), say.Sum(say.Bundles(now)), upset.Size),
			lit(preview, cells(upset.Size, row))},
		{"No other row changed, so that column’s count moves by exactly 1: from even to odd.",
			countMoves(p, after, upset.Size), lit(preview, cells(upset.Size))},
		{"One odd column is enough. The position is unbalanced.",
			say.Sentence(say.Balance(after).String()) + " Choose another move, and the same lines hold.",
			lit(preview, board.Light{Columns: sizes(after.Balance().Unbalanced())})},
	}
}

func countMoves(before, after engine.Nim, size int64) string {
	return fmt.Sprintf("The count of %s goes from %d to %d.", say.Column(size).String(), count(before, size), count(after, size))
}

// boutonRepair shows that some move rebalances.
func boutonRepair(base board.Picture, _ engine.Nim) []Line {
	p := base.Position
	odd, repair := sizes(p.Balance().Unbalanced()), p.Repairs()[0]
	row, size, stones := repair.Row, repair.Broken, p.Rows()[repair.Row]
	brokenRows := p.Rows()
	brokenRows[row] -= size
	preview := moved(base, repair.After)
	return []Line{
		{"The position is unbalanced, so some column is odd. Find the largest.",
			fmt.Sprintf("%s The largest is %s.", say.Sentence(say.Balance(p).String()), say.Column(size).String()), lit(base, cells(size))},
		{"An odd count is not 0, so some row owns a bundle there. Choose one such row.",
			fmt.Sprintf("Row %s has a bundle of %d.", say.Letter(row), size), lit(base, cells(size, row))},
		{"Pick that bundle up. Its column is now even, and so are all the larger ones.",
			fmt.Sprintf("You hold %s.", say.Count(size, "stone")), lit(moved(base, board.With(p, brokenRows)), cells(size, row))},
		{"In each smaller odd column, take the row’s bundle if it has one, and give it one if it has not.",
			smallerColumns(repair), lit(preview, board.Light{Columns: odd[1:], Cells: []int{row}})},
		{"You give back at most one bundle of each smaller size, and those total less than the bundle that you picked up. So the row is shorter, and the move is legal.",
			fmt.Sprintf("Row %s goes from %d to %d: you take %d.", say.Letter(row), stones, repair.Target, repair.Take), lit(preview, board.Light{Rows: []int{row}})},
		{"Each odd column changed by 1, and no even column changed. The position is balanced.",
			fmt.Sprintf("You leave %s, and %s.", say.Position(repair.After), say.Balance(repair.After).String()), lit(preview, allColumns())},
	}
}

func smallerColumns(repair engine.Repair) string {
	bundle := func(size int64) string { return "a " + say.Number(size) }
	var changes []string
	if len(repair.Dropped) > 0 {
		changes = append(changes, "take "+say.List(say.Each(repair.Dropped, bundle)))
	}
	if len(repair.Added) > 0 {
		changes = append(changes, "give back "+say.List(say.Each(repair.Added, bundle)))
	}
	if len(changes) == 0 {
		return "No smaller column is odd, so there is nothing to do."
	}
	return say.Sentence(strings.Join(changes, "; "))
}
