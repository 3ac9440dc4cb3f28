package games

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

// sum is the [game.Narrator] of several games side by side. Each of them draws its own board.
type sum struct{}

// mostNamed is the number of games that a sentence names one by one, and that a lesson has room for.
const mostNamed = 3

func (*sum) Words(p engine.Position) game.Words {
	parts := game.Parts(p)
	name := msg.New("{count} games", len(parts))
	for i := 0; i < len(parts) && len(parts) <= mostNamed; i++ {
		own := Of(parts[i]).Words(parts[i]).Name
		name = msg.Either(i == 0, own, msg.New("{positions} beside {next}", name, own))
	}
	return game.Words{
		Name: name, Rules: msg.New("Move in one of the games."), Invitation: msg.New("Swipe or tap in the game where you want to move."), Confirm: msg.New("Take"),
		Last: game.MadeLastMove, Ending: msg.New("The last move of all {misere, select, true {**loses.**} other {wins.}}", p.Misere()),
		Won: msg.New(game.WonLastMove, p.Misere()),
	}
}

func partName(i int) msg.M {
	return msg.New("{number, plural, =1 {the first game} =2 {the second game} =3 {the third game} other {game #}}", i+1)
}

func (*sum) DescribeMove(p, move engine.Position) game.Move {
	i, was, now := game.ChangedPart(p, move)
	m := Of(was).DescribeMove(was, now)
	what := msg.Either(m.InSum.Empty(), m.What, m.InSum)
	return game.Move{Verb: m.Verb, What: msg.New("{aside, select, true {{what}, in {game}} other {{what} in {game}}}", m.HasComma, what, partName(i))}
}

func (*sum) Traits(engine.Position) game.Traits       { return game.Traits{Valued: true} }
func (*sum) Explain(a engine.Answer) game.Explanation { return game.ByValueOrSearch(a) }

func (*sum) Fits(p engine.Position) bool {
	parts := game.Parts(p)
	return len(parts) <= mostNamed && !slices.ContainsFunc(parts, func(part engine.Position) bool { return !Of(part).Fits(part) })
}

// valued is the games whose values decide p, which in misère play they do not.
func valued(p engine.Position) []engine.Position {
	if p.Misere() {
		return nil
	}
	return game.Parts(p)
}

func (*sum) Reason(p engine.Position) msg.M { return game.SumReason(valued(p)) }

func (*sum) Advice(p, move engine.Position) game.Advice {
	i, _, _ := game.ChangedPart(p, move)
	return game.SumAdvice(valued(p), valued(move), msg.New("Move in {game}.", partName(i)), msg.Pattern("That game is worth {was}. Make it worth {now}."))
}
