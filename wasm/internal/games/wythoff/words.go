package wythoff

import (
	"math"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

func (*Game) Words(p engine.Position) game.Words {
	return game.Words{
		Name: msg.Plain(say.Marked(game.RowsOf(p))), Rules: msg.New("Take any number from one row, or the same number from both."), Ending: msg.New(game.LastStone, p.Misere()),
		Invitation: msg.New("Tap a square for the queen, or tap the stones."), Confirm: msg.New("Take"), Last: game.TookLastStone,
	}
}

func (*Game) DescribeMove(p, move engine.Position) game.Move {
	was, now, row := game.RowsOf(p), game.RowsOf(move), 0
	if was[0]-now[0] == was[1]-now[1] {
		return game.Move{Verb: game.Take, What: msg.New("{stones} from both rows", was[0]-now[0])}
	} else if was[0] == now[0] {
		row = 1
	}
	return game.Move{Verb: game.Take, What: msg.New("{stones} from row\u00a0{row}", was[row]-now[row], say.Letter(row))}
}

func gapOf(p engine.Position) int64 {
	rows := game.RowsOf(p)
	return max(rows[0]-rows[1], rows[1]-rows[0])
}

func (*Game) Reason(p engine.Position) msg.M {
	gap := gapOf(p)
	if p.Misere() || gap >= math.MaxInt64/3-1 {
		return msg.M{}
	}
	return msg.New("the gap is {gap}, and the cold pair with that gap is {pair}", gap, say.Marked(coldSquare(p, gap)))
}

func (*Game) Advice(p, move engine.Position) game.Advice {
	was, now := game.RowsOf(p), game.RowsOf(move)
	a := game.Advice{Idea: msg.New("Each of the queen’s three lines has one cold square. Is any of them between her and the corner?")}
	// The proof cuts the longer row, or else both.
	a.Natural = was[0] > now[0] && was[0] >= was[1] || was[1] > now[1] && was[1] >= was[0]
	const withRow = msg.Pattern("Find the cold pair with a row of {stones}.")
	switch {
	case was[0] == now[0]:
		a.Where, a.Size = msg.New("Go left: take from row B."), msg.New(withRow, was[0])
	case was[1] == now[1]:
		a.Where, a.Size = msg.New("Go up: take from row A."), msg.New(withRow, was[1])
	default:
		a.Where, a.Size = msg.New("Go along the diagonal: take from both rows."), msg.New("Find the cold pair with a gap of {gap}.", gapOf(p))
	}
	return a
}

func (g *Game) Explain(a engine.Answer) game.Explanation {
	why := game.Explanation{Text: msg.New("The losing positions are exactly the cold pairs."), Step: "wythoff/#theorem", Title: game.ProofIn(10)}
	switch {
	case a.Position.Misere():
		why.Text = msg.New("The cold pairs are as in normal play, but with `0 1` and `2 2` in place of `0 0` and `1 2`. The course does not prove that.")
		why.Title = msg.New("The proof for normal play, in chapter 10")
		return why
	case len(a.WinningMoves) > 0:
		return why.After(msg.New("This pair is not cold, and one move reaches the cold pair {pair}.", say.Marked(game.RowsOf(a.WinningMoves[0]))))
	}
	return why.After(game.ReasonOrValue(g.Reason(a.Position), a.NimValue))
}
