package nim

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

var noRecipe = game.Explanation{
	Text: msg.New("The columns cannot be trusted under these rules, and no general formula is known."), Step: "recipe-breaks/#open", Title: msg.New("Why, in chapter 8"),
}

// theorem is the one that settles a position, if the engine says that one does.
func theorem(rules engine.NimRules) game.Explanation {
	modulus := rules.RowsPerMove() + 1
	text, step, title := msg.New("A position is losing exactly when every column is even."), "boutons-proof/#theorem", msg.New("Bouton’s proof, in chapter 4")
	switch several := rules.Rows > 1; {
	case several && rules.Cap > 0:
		text = msg.New("On {count} rows, one more than a move may touch, a position is losing exactly when all its remainders are equal.", modulus)
		step, title = "recipe-breaks/#theorem", game.ProofIn(8)
	case rules.Misere && several:
		text = msg.New("Leave a balanced position while some row is long, and then single stones that number 1 modulo {modulus}.", modulus)
		step, title = "last-stone-loses/#moore", game.ProofIn(7)
	case rules.Misere && rules.Cap > 0:
		text, step, title = msg.New("Leave balanced remainders while one is above 1, and then an odd number of 1s."), "last-stone-loses/#remainders", game.ProofIn(7)
	case rules.Misere:
		text, step, title = msg.New("Leave a balanced position while some row is long, and then an odd number of single stones."), "last-stone-loses/#theorem", game.ProofIn(7)
	case several:
		text = msg.New("A position is losing exactly when every column’s count is a multiple of {modulus}, one more than the rows in a move.", modulus)
		step, title = "several-rows/#theorem", msg.New("Moore’s proof, in chapter 6")
	case rules.Cap > 0:
		text, step, title = msg.New("A position is losing exactly when its remainders are balanced."), "capped-take/#theorem", game.ProofIn(5)
	}
	return game.Explanation{Text: text, Step: step, Title: title}
}

func (g *Game) Explain(answer engine.Answer) game.Explanation {
	whole := answer.Position
	// The rows of a whole sum may be more than a position holds, and then only the rule is told.
	p, fits := nimOf(whole), len(nimOf(whole).Rows()) <= engine.MaxRows
	if players := game.Players(whole); players > 2 {
		li := game.Explanation{
			Text: msg.New("The player who has just moved wins exactly when every count is a multiple of the number of players."),
			Step: "three-players/#theorem", Title: msg.New("Li’s theorem, in chapter 14"),
		}
		if seat := answer.WinnerSeat; fits && seat != nil && *seat < players-1 {
			li = li.After(msg.New("Balancing needs {rows, plural, one {# row} other {# rows}} to be shortened, and each turn shortens one.", *seat+1))
		}
		if fits {
			li = li.After(msg.Sentence(g.Reason(whole)))
		}
		return li
	}
	if answer.Method != engine.Formula {
		return noRecipe.After(game.Searched)
	} else if !fits {
		return theorem(p.Rules())
	}
	// With one row left, it does not matter how many a move may take from.
	if p = simplest(p); p.Rules().Cap > 0 && len(coach.Filled(p)) == 1 {
		p = board.Nim(p.Rows(), engine.NimRules{Cap: p.Rules().Cap, Misere: p.Misere()})
	}
	return theorem(p.Rules()).After(coach.Full.Reason(p))
}
