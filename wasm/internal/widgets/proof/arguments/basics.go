package arguments

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// mirror shows that two equal rows are losing.
func mirror(base *board.Picture, p, after engine.Nim) []Line {
	cut := say.Changed(p, after)[0]
	level := after.Rows()[cut]
	matched := board.With(p, []int64{level, level})
	reply, rest := from(base, after), from(base, matched)
	return []Line{
		{msg.New("Start with two equal rows, and your opponent to move."),
			msg.New("Both rows hold {stones}.", p.Rows()[0]), litRows(base, 0, 1)},
		{msg.New("*Every* move shortens one row and leaves the other alone, so it makes them unequal."),
			msg.New("Taking {take} leaves {position}.", say.Take(p, after), say.Position(after)), litRows(moved(base, after), cut)},
		{msg.New("The other row is now the longer, so you have *some* move that makes them equal again."),
			youTake(after, matched), litRows(moved(reply, matched), 1-cut)},
		{msg.New("Repeat. The rows shrink until they are `0 0`. That pair is equal, and only you ever leave equal rows, so the last stone is yours."),
			msg.Either(level == 0, msg.New("You have just taken it."), msg.New("It is line 1 again, with {stones, plural, one {# stone} other {# stones}} fewer in each row.", p.Rows()[0]-level)),
			litRows(rest, 0, 1)},
	}
}

func youTake(p, after engine.Nim) msg.M {
	return msg.New("You take {take} and leave {position}.", say.Take(p, after), say.Position(after))
}

// bundling shows that every choice in bundling a row is forced.
func bundling(base *board.Picture, p, _ engine.Nim) []Line {
	stones := p.Rows()[0]
	packed := *base
	packed.Packing, packed.Frame = true, []int64{board.MostBundled}
	lines := []Line{{msg.New("Start with loose stones, at most 15 of them, and decide on the largest bundle first."),
		msg.New("We have {stones, plural, one {# stone} other {# stones}}.", stones), litRows(&packed)}}
	claims := [...]msg.M{
		msg.New("With 8 or more loose you must tie an 8, because 4 + 2 + 1 holds only 7. With fewer you cannot."),
		msg.New("Now at most 7 are loose. With 4 or more you must tie a 4, because 2 + 1 holds only 3. With fewer you cannot."),
		msg.New("Now at most 3 are loose. With 2 or more you must tie a 2, because the 1 holds only 1. With fewer you cannot."),
		msg.New("Now at most 1 is loose. If it is there, it is the bundle of 1."),
	}
	for i, size := range say.Bundles(board.MostBundled) {
		loose := stones - packed.Packed
		packed.Packed += stones & size
		here := msg.Either(stones&size != 0, msg.New("{loose} loose: tie the {size}.", loose, size), msg.New("{loose} loose: too few for the {size}.", loose, size))
		lines = append(lines, Line{claims[i], here, litColumn(&packed, size, 0)})
	}
	return append(lines, Line{msg.New("Nothing is left over, and you never had a choice. So there is exactly one way."),
		msg.New("{stones} = {bundles}.", stones, say.Sum(say.Bundles(stones))), litRows(&packed, 0)})
}

// chase joins the two lemmas into Bouton's theorem.
func chase(base *board.Picture, p, after engine.Nim) []Line {
	repaired := after.Repairs()[0].After
	// One way for the rest to go: the opponent halves the longest row each time.
	left := []engine.Nim{p, repaired}
	for last := repaired; !last.Over(); left = append(left, last) {
		rows := last.Rows()
		rows[slices.Index(rows, slices.Max(rows))] /= 2
		last = board.With(p, rows).Repairs()[0].After
	}
	var totals []int64
	for _, position := range left {
		totals = append(totals, board.Total(position))
	}
	end := from(base, left[len(left)-1])
	return []Line{
		{msg.New("Say you have left a balanced position."), msg.New("{counts}: all even.", counts(p)), litColumns(base)},
		{msg.New("*Every* move of your opponent’s unbalances it."),
			msg.New("They take {take}, and {balance}.", say.Take(p, after), say.Balance(after)), litUnbalanced(moved(base, after), after)},
		{msg.New("*Some* move of yours restores the balance, and you are back at line 1."),
			youTake(after, repaired),
			litRows(moved(from(base, after), repaired), say.Changed(after, repaired)...)},
		{msg.New("Each round removes stones, so this cannot go on for ever."),
			msg.New("In one such game the stones on the table go {totals, list}.", totals), from(base, left[len(left)/2])},
		{msg.New("It ends at the empty table, which is balanced. Your opponent never leaves a balanced position, so you made that move."),
			msg.New("Every count is 0, and the last stone was yours."), litColumns(end)},
	}
}
