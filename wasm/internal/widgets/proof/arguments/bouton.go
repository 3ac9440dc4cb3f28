package arguments

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// boutonUpset shows that every move unbalances.
func boutonUpset(base *board.Picture, p, after engine.Nim) []Line {
	row, upset := say.Changed(p, after)[0], p.Upset(after)
	was, now := p.Rows()[row], after.Rows()[row]
	preview := moved(base, after)
	return []Line{
		{msg.New("Start from a balanced position: every column is even."), msg.Sentence(counts(p)), litColumns(base)},
		{msg.New("Take any move at all. It changes one row and no other."),
			msg.New("Row {row} goes from {was} to {now}.", say.Letter(row), was, now), litRows(preview, row)},
		{msg.New("A different number has different bundles. So in some column, that row gains or loses a bundle."),
			msg.New("It was {was} and is now {now}. It has lost its {size}.", say.Sum(say.Bundles(was)), say.Sum(say.Bundles(now)), upset.Size),
			litColumn(preview, upset.Size, row)},
		{msg.New("No other row changed, so that column’s count moves by exactly 1: from even to odd."),
			countMoves(p, after, upset.Size), litColumn(preview, upset.Size)},
		{msg.New("One odd column is enough. The position is unbalanced."),
			msg.New("{balance, capital}. Choose another move, and the same lines hold.", say.Balance(after)), litUnbalanced(preview, after)},
	}
}

func countMoves(before, after engine.Nim, size int64) msg.M {
	return msg.New("The count of {column} goes from {was} to {now}.", say.Column(size), count(before, size), count(after, size))
}

// boutonRepair shows that some move rebalances.
func boutonRepair(base *board.Picture, p, _ engine.Nim) []Line {
	odd, repair := say.Sizes(p.Balance().Unbalanced()), p.Repairs()[0]
	row, size, stones := repair.Row, repair.Broken, p.Rows()[repair.Row]
	brokenRows := p.Rows()
	brokenRows[row] -= size
	preview := moved(base, repair.After)
	return []Line{
		{msg.New("The position is unbalanced, so some column is odd. Find the largest."),
			msg.New("{balance, capital}. The largest is {column}.", say.Balance(p), say.Column(size)), litColumn(base, size)},
		{msg.New("An odd count is not 0, so some row owns a bundle there. Choose one such row."),
			msg.New("Row {row} has a bundle of {size}.", say.Letter(row), size), litColumn(base, size, row)},
		{msg.New("Pick that bundle up. Its column is now even, and so are all the larger ones."),
			msg.New("You hold {stones, plural, one {# stone} other {# stones}}.", size), litColumn(moved(base, board.With(p, brokenRows)), size, row)},
		{msg.New("In each smaller odd column, take the row’s bundle if it has one, and give it one if it has not."),
			smallerColumns(&repair), lit(preview, &board.Light{Columns: odd[1:], Cells: []int{row}})},
		{msg.New("You give back at most one bundle of each smaller size, and those total less than the bundle that you picked up. So the row is shorter, and the move is legal."),
			msg.New("Row {row} goes from {was} to {now}: you take {stones}.", say.Letter(row), stones, repair.Target, repair.Take), litRows(preview, row)},
		{msg.New("Each odd column changed by 1, and no even column changed. The position is balanced."),
			msg.New("You leave {position}, and {balance}.", say.Position(repair.After), say.Balance(repair.After)), litColumns(preview)},
	}
}

func smallerColumns(repair *engine.Repair) msg.M {
	switch dropped, added := bundles(repair.Dropped), bundles(repair.Added); {
	case dropped != nil && added != nil:
		return msg.New("Take {dropped, list}; give back {added, list}.", dropped, added)
	case dropped != nil:
		return msg.New("Take {dropped, list}.", dropped)
	case added != nil:
		return msg.New("Give back {added, list}.", added)
	}
	return msg.New("No smaller column is odd, so there is nothing to do.")
}

func bundles(sizes []int64) (names []msg.M) {
	for _, size := range sizes {
		names = append(names, msg.New("a {size}", size))
	}
	return names
}
