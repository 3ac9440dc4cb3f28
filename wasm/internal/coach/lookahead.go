package coach

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// lookahead knows no theory, and narrows down the moves instead.
type lookahead struct{}

func (lookahead) reason(engine.Nim) msg.M { return msg.M{} }

func ways(answer *engine.Answer) msg.M {
	count := len(answer.WinningMoves)
	return msg.Either(answer.AllMoves, msg.New("You can win from here, in {ways, plural, one {just one way} other {# ways}}.", count),
		msg.New("You can win from here, in at least {ways, plural, one {# way} other {# ways}}.", count))
}

func (lookahead) rungs(p, move engine.Nim) []Hint {
	answer := engine.Decide(p)
	hints := []Hint{{Text: msg.Join(ways(&answer), msg.New("Before you take, ask what I would do next."))}}
	if len(Filled(p)) > 1 {
		hints = append(hints, whichRows(p, move))
	}
	size := msg.New("{stones, plural, =0 {You can end the game with this move.} one {Leave # stone on the table in all.} other {Leave # stones on the table in all.}}", board.Total(move))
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

func (pairs) reason(p engine.Nim) msg.M {
	switch rows := len(Filled(p)); {
	case pairsUp(p):
		return msg.New("{rows, plural, =2 {the two rows are equal} other {the rows pair up}}, so every move can be mirrored", rows)
	case rows == 1:
		return msg.New("one row can be taken whole")
	}
	move, found := Mirror.Best(p, nil)
	return msg.If(found && pairsUp(move), msg.New("not every row has a partner, and one move can mend that"))
}

func (pairs) rungs(p, move engine.Nim) []Hint {
	if !pairsUp(move) || move.Over() {
		return lookahead{}.rungs(p, move)
	}
	size := msg.New("{stones, plural, =0 {That row needs no partner if it is gone.} other {A row of # has no partner. Give it one.}}", move.Rows()[say.Changed(p, move)[0]])
	return []Hint{{Text: msg.New("Leave every row with a partner of the same length, and you can mirror me.")}, whichRows(p, move), {Text: size, Light: rowsOf(p, move)}}
}
