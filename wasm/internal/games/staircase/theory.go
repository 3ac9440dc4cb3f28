package staircase

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

// oddSteps is the coins on steps 1, 3, 5 and so on, which play as rows of Nim.
func oddSteps(p engine.Position) (piles []int64) {
	for step, coins := range game.RowsOf(p) {
		if step%2 == 0 {
			piles = append(piles, coins)
		}
	}
	return piles
}

func (*Game) Reason(p engine.Position) msg.M {
	switch piles := oddSteps(p); {
	case p.Misere():
		return msg.M{}
	case len(piles) == 1:
		return msg.New("the one odd step holds {coins}", piles[0])
	default:
		return msg.New("the odd steps hold {piles}, whose nim-sum is {sum}", say.Marked(piles), game.NimSum(piles))
	}
}

func (g *Game) Advice(p, after engine.Position) game.Advice {
	step, _ := moved(p, after)
	a := game.Advice{Where: msg.New("Move from step {step}.", step+1)}
	if odd := step / 2; !p.Misere() {
		a.Idea, a.Natural = msg.Join(msg.Sentence(g.Reason(p)), msg.New("Leave 0.")), step%2 == 0
		a.Size = msg.New("Step {step} holds {was}. Make it hold {now}.", 2*odd+1, oddSteps(p)[odd], oddSteps(after)[odd])
	}
	return a
}

func (g *Game) Explain(answer engine.Answer) game.Explanation {
	if answer.Position.Misere() {
		return game.ByValueOrSearch(answer)
	}
	return game.Explanation{
		Text: msg.Join(msg.Sentence(g.Reason(answer.Position)), msg.New("The odd steps play as rows of Nim, since coins moved onto one can be moved straight on."),
			msg.New("So a position is losing exactly when their nim-sum is 0.")),
		Step: "boutons-proof/#theorem", Title: msg.New("The proof for Nim, in chapter 4"),
	}
}
