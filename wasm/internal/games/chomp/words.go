package chomp

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

func (*Game) Words(p engine.Position) game.Words {
	rows := game.RowsOf(p)
	w := game.Words{
		Name: msg.Plain(say.Marked(rows)), Rules: msg.New("Bite a square, with all below it and to its right."), Ending: msg.New("Whoever is left the poison **loses.**"),
		Invitation: msg.New("Tap a square to choose your bite."), Confirm: msg.New("Bite"),
		Last: msg.Pattern("{who, select, you {you left} me {I left} other {{name} left}} only the poison"),
	}
	if len(rows) > board.MostRows && rows[0] <= game.Side {
		total := int64(0)
		for _, squares := range rows {
			total += squares
		}
		w.Name = msg.New("{squares, plural, one {# square} other {# squares}}", total)
	}
	return w
}

var verb = &game.Verb{
	Command: msg.Pattern("Bite {what}"), Infinitive: msg.Pattern("bite {what}"),
	Does: msg.Pattern("{who, select, you {you bite} me {I bite} other {{name} bites}} {what}"),
	Did:  msg.Pattern("{who, select, you {you bit} me {I bit} other {{name} bit}} {what}"),
}

func (*Game) DescribeMove(p, move engine.Position) game.Move {
	c := bite(p, move)
	return game.Move{Verb: verb, What: msg.New("at {square}", say.Letter(c.Row)+say.Number(c.Left[0]+1))}
}

// isTwoArms reports whether only the top row and the left column are left.
func isTwoArms(rows []int64) bool { return len(rows) == 1 || rows[1] == 1 }

func (*Game) Reason(p engine.Position) msg.M {
	switch rows := game.RowsOf(p); {
	case isTwoArms(rows):
		return msg.New("the two arms have {across} and {down} squares", rows[0]-1, len(rows)-1)
	case len(rows) == 2:
		return msg.New("the top row is {squares, plural, =0 {no} one {# square} other {# squares}} longer than the other", rows[0]-rows[1])
	}
	return msg.M{}
}

func (*Game) Advice(p, move engine.Position) game.Advice {
	a := game.Advice{Where: msg.New("Bite in row {row}.", say.Letter(bite(p, move).Row)), Natural: true}
	switch left := game.RowsOf(move); {
	case move.Over():
		a.Idea = msg.New("You can leave me nothing but the poison.")
	case isTwoArms(left):
		a.Idea = msg.New("Leave two thin arms of equal length, and you can mirror me.")
		a.Size = msg.New("Each arm should keep {squares, plural, one {# square} other {# squares}}.", len(left)-1)
	case len(left) == 2:
		a.Idea, a.Size = msg.New("Leave two rows, with the top one just one square longer."), msg.New("The top row should have {squares}.", left[0])
	default:
		a.Natural = false
	}
	return a
}

func (*Game) ProvedWin(p engine.Position) (why game.Explanation, proved bool) {
	return game.Explanation{Text: msg.New("On a whole bar the first player can always win, but that proof names no bite."), Step: "chomp/#theorem", Title: game.ProofIn(11)}, IsWholeBar(p)
}

func (g *Game) Explain(a engine.Answer) game.Explanation {
	if reason := g.Reason(a.Position); !reason.Empty() {
		rule := msg.Either(isTwoArms(game.RowsOf(a.Position)),
			msg.New("Two thin arms are losing exactly when they are equal."), msg.New("Two rows are losing exactly when the top one is one square longer."))
		return game.Explanation{Text: msg.Join(msg.Sentence(reason), rule), Step: "chomp/#solved", Title: game.ProofIn(11)}
	}
	why, proved := g.ProvedWin(a.Position)
	if !proved {
		why = game.TwoRules
	}
	return why.After(game.Searched)
}
