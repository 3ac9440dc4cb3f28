package proof

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// mirror shows that two equal rows are losing.
func mirror(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	cut := say.Changed(p, after)[0]
	level := after.Rows()[cut]
	matched := board.With(p, []int64{level, level})
	reply, rest := from(base, after), from(base, matched)
	return []Line{
		{"Start with two equal rows, and your opponent to move.",
			fmt.Sprintf("Both rows hold %d.", p.Rows()[0]), lit(base, board.Light{Rows: []int{0, 1}})},
		{"*Every* move shortens one row and leaves the other alone, so it makes them unequal.",
			fmt.Sprintf("Taking %s leaves %s.", say.Take(p, after).String(), say.Position(after)), lit(moved(base, after), board.Light{Rows: []int{cut}})},
		{"The other row is now the longer, so you have *some* move that makes them equal again.",
			fmt.Sprintf("You take %s and leave %s.", say.Take(after, matched).String(), say.Position(matched)), lit(moved(reply, matched), board.Light{Rows: []int{1 - cut}})},
		{"Repeat. The rows shrink until they are `0 0`. That pair is equal, and only you ever leave equal rows, so the last stone is yours.",
			say.Either(level == 0, "You have just taken it.", fmt.Sprintf("It is line 1 again, with %s fewer in each row.", say.Count(p.Rows()[0]-level, "stone"))),
			lit(rest, board.Light{Rows: []int{0, 1}})},
	}
}

// from returns the picture later in the game, where the reader picks no move.
func from(base board.Picture, p engine.Nim) board.Picture {
	base.Position, base.Pickable = p, false
	return base
}

// bundling shows that every choice in bundling a row is forced.
func bundling(base board.Picture, _ engine.Nim) []Line {
	stones := base.Position.Rows()[0]
	base.Packing, base.Frame = true, []int64{board.MostBundled}
	lines := []Line{{"Start with loose stones, at most 15 of them, and decide on the largest bundle first.",
		say.Sentence("we have " + say.Count(stones, "stone")), base}}
	claims := map[int64]string{
		8: "With 8 or more loose you must tie an 8, because 4 + 2 + 1 holds only 7. With fewer you cannot.",
		4: "Now at most 7 are loose. With 4 or more you must tie a 4, because 2 + 1 holds only 3. With fewer you cannot.",
		2: "Now at most 3 are loose. With 2 or more you must tie a 2, because the 1 holds only 1. With fewer you cannot.",
		1: "Now at most 1 is loose. If it is there, it is the bundle of 1.",
	}
	for _, size := range say.Bundles(board.MostBundled) {
		loose := stones - base.Packed
		base.Packed += stones & size
		here := say.Either(stones&size != 0, "%d loose: tie the %d.", "%d loose: too few for the %d.")
		lines = append(lines, Line{claims[size], fmt.Sprintf(here, loose, size), lit(base, cells(size, 0))})
	}
	return append(lines, Line{"Nothing is left over, and you never had a choice. So there is exactly one way.",
		fmt.Sprintf("%d = %s.", stones, say.Sum(say.Bundles(stones))), lit(base, board.Light{Rows: []int{0}})})
}

// chase joins the two lemmas into Bouton's theorem.
func chase(base board.Picture, after engine.Nim) []Line {
	p := base.Position
	repaired := after.Repairs()[0].After
	// One way for the rest to go: the opponent halves the longest row each time.
	left := []engine.Nim{p, repaired}
	for last := repaired; !last.Over(); left = append(left, last) {
		rows := last.Rows()
		rows[slices.Index(rows, slices.Max(rows))] /= 2
		last = board.With(p, rows).Repairs()[0].After
	}
	totals := say.Each(left, func(p engine.Nim) string { return say.Number(board.Total(p)) })
	end := from(base, left[len(left)-1])
	return []Line{
		{"Say you have left a balanced position.", counts(p) + ": all even.", lit(base, allColumns())},
		{"*Every* move of your opponent’s unbalances it.",
			fmt.Sprintf("They take %s, and %s.", say.Take(p, after).String(), say.Balance(after).String()),
			lit(moved(base, after), board.Light{Columns: sizes(after.Balance().Unbalanced())})},
		{"*Some* move of yours restores the balance, and you are back at line 1.",
			fmt.Sprintf("You take %s and leave %s.", say.Take(after, repaired).String(), say.Position(repaired)),
			lit(moved(from(base, after), repaired), board.Light{Rows: say.Changed(after, repaired)})},
		{"Each round removes stones, so this cannot go on for ever.",
			"In one such game the stones on the table go " + say.List(totals) + ".", from(base, left[len(left)/2])},
		{"It ends at the empty table, which is balanced. Your opponent never leaves a balanced position, so you made that move.",
			"Every count is 0, and the last stone was yours.", lit(end, allColumns())},
	}
}
