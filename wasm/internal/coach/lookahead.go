package coach

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// lookahead knows no theory, and narrows down the moves instead.
type lookahead struct{}

func (lookahead) reason(engine.Nim) string { return "" }

func ways(answer engine.Answer) string {
	if answer.AllMoves && len(answer.WinningMoves) == 1 {
		return "just one way"
	}
	return say.Either(answer.AllMoves, "", "at least ") + say.Count(len(answer.WinningMoves), "way")
}

func (lookahead) rungs(p, move engine.Nim) []Hint {
	hints := []Hint{{Text: "You can win from here, in " + ways(engine.Decide(p)) + ". Before you take, ask what I would do next."}}
	if len(Filled(p)) > 1 {
		hints = append(hints, whichRows(p, move))
	}
	left, size := board.Total(move), "Leave "+say.Count(board.Total(move), "stone")+" on the table in all."
	if left == 0 {
		size = "You can end the game with this move."
	}
	return append(hints, Hint{Text: size, Light: rowsOf(p, move)})
}

// pairs knows that rows which pair up can be mirrored.
type pairs struct{}

func pairsUp(p engine.Nim) bool {
	rows := Filled(p)
	for pair := range slices.Chunk(rows, 2) {
		if len(pair) < 2 || pair[0] != pair[1] {
			return false
		}
	}
	return true
}

func (pairs) reason(p engine.Nim) string {
	switch rows := len(Filled(p)); {
	case pairsUp(p):
		return say.Either(rows == 2, "the two rows are equal", "the rows pair up") + ", so every move can be mirrored"
	case rows == 1:
		return "one row can be taken whole"
	}
	if move, found := Mirror.Best(p, nil); found && pairsUp(move) {
		return "not every row has a partner, and one move can mend that"
	}
	return ""
}

func (pairs) rungs(p, move engine.Nim) []Hint {
	if !pairsUp(move) || move.Over() {
		return lookahead{}.rungs(p, move)
	}
	row := say.Changed(p, move)[0]
	size := "That row needs no partner if it is gone."
	if stones := move.Rows()[row]; stones > 0 {
		size = fmt.Sprintf("A row of %d has no partner. Give it one.", stones)
	}
	return []Hint{{Text: "Leave every row with a partner of the same length, and you can mirror me."}, whichRows(p, move), {Text: size, Light: rowsOf(p, move)}}
}
