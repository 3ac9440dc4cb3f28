package tactix

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
)

func (*Game) Words(p engine.Position) game.Words {
	return game.Words{
		Name: msg.New("{counters, plural, one {# counter} other {# counters}}", len(linesOf(p).counters())), Rules: msg.New("Take counters that stand side by side in a row or column."),
		Ending:     msg.New("The last counter {misere, select, true {**loses.**} other {wins.}}", p.Misere()),
		Invitation: msg.New("Tap a counter, and then the far end of your run."), Confirm: msg.New("Take"),
		Last: msg.Pattern("{who, select, you {you took} me {I took} other {{name} took}} the last counter"),
	}
}

func (g *Game) DescribeMove(p, move engine.Position) game.Move {
	cells := g.Cells(p, move)
	first, last := game.Place(cells[0]), game.Place(cells[len(cells)-1])
	return game.Move{Verb: game.Take, What: msg.Either(first == last, msg.Plain(first), msg.New("{first} to {last}", first, last))}
}

// unpaired lists the counters that have no opposite.
func unpaired(p engine.Position) []int {
	l := linesOf(p)
	return slices.DeleteFunc(l.counters(), func(cell int) bool { return l.has(l.opposite(cell)) })
}

func hasMiddle(p engine.Position) bool {
	l := linesOf(p)
	return (len(l)%2 == 1 || len(l[0])%2 == 1) && l.has(len(l)/2*game.Side+len(l[0])/2)
}

func (*Game) Reason(p engine.Position) msg.M {
	switch odd := unpaired(p); {
	case p.Misere():
	case len(odd) == 0:
		return msg.Either(hasMiddle(p), msg.New("every counter has its opposite, but the middle is still there"), msg.New("every counter has its opposite"))
	case !hasMiddle(p) && p.Check(toggled(p, odd...)) == nil:
		return msg.New("{places, list} {count, plural, one {has} other {have}} no opposite", say.Each(odd, game.Place), len(odd))
	}
	return msg.M{}
}

func (g *Game) Advice(p, move engine.Position) game.Advice {
	cells := g.Cells(p, move)
	a := game.Advice{Where: msg.New("Take {counters, plural, one {# counter} other {# counters}} from row {row}.", len(cells), say.Letter(cells[0]/game.Side))}
	if len(cells) > 1 && cells[1] == cells[0]+game.Side {
		a.Where = msg.New("Take {counters, plural, one {# counter} other {# counters}} from column {column}.", len(cells), cells[0]%game.Side+1)
	}
	a.Natural = !p.Misere() && len(unpaired(move)) == 0 && (len(cells) <= 2 || len(unpaired(p)) > 0)
	a.Idea = msg.If(a.Natural, msg.New("Leave every counter with an opposite, and nothing in the very middle."))
	return a
}

var pairing = game.Explanation{Text: msg.New("Whoever leaves every counter with its opposite, and the middle empty, can copy to the end."), Step: "tactix/#theorem", Title: game.ProofIn(12)}

// ProvedWin finds a board where taking the middle leaves every counter paired.
func (g *Game) ProvedWin(p engine.Position) (why game.Explanation, proved bool) {
	return pairing.After(msg.Sentence(g.Reason(p))), !p.Misere() && hasMiddle(p) && len(unpaired(p)) == 0
}

func (g *Game) Explain(a engine.Answer) game.Explanation {
	facts := game.ReasonOrValue(g.Reason(a.Position), a.NimValue)
	if !facts.Empty() && (a.Method == engine.Formula || slices.ContainsFunc(a.WinningMoves, isPaired)) {
		return pairing.After(facts)
	}
	return game.ByValueOrSearch(a)
}

func isPaired(p engine.Position) bool { return think.Quickly(p).Method == engine.Formula }
