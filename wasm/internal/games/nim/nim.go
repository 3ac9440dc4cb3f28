// Package nim is Nim in the page, with its cap, its several rows in a move, and its parties.
package nim

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/games/heaps"
	"github.com/laststone/laststone/wasm/internal/games/nim/exercises"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Game is Nim. A choice has a cell for each row that it shortens, the latest last: that of the first stone taken.
type Game struct {
	game.Basic
	game.WholeRows
}

// nimOf is the position itself or, for a party, what it is playing.
func nimOf(p engine.Position) engine.Nim { return game.TwoPlayer(p).(engine.Nim) }

func (*Game) Info() game.Info {
	return game.Info{Name: "nim", Title: msg.New("Nim"), Example: "nim 3 4 5", Unframed: true, Unsolved: &noRecipe}
}

func (*Game) Traits(p engine.Position) game.Traits {
	if _, several := p.(engine.Party); several {
		return game.Traits{FromTheEnd: true}
	}
	rules := nimOf(p).Rules()
	usual := rules == engine.NimRules{}
	return game.Traits{FromTheEnd: true, RowsInAMove: rules.RowsPerMove(), Valued: rules.Rows <= 1, UsualRules: usual, VariantRules: !usual}
}

func (*Game) Words(p engine.Position) game.Words {
	rules, rows := nimOf(p).Rules(), nimOf(p).Rows()
	w := game.Words{
		Name: msg.Plain(say.Marked(rows)), Rules: rules.Message(), Ending: msg.New(game.LastStone, rules.Misere), Last: game.TookLastStone,
		Won:        msg.New(game.WonLastStone, rules.Misere),
		Invitation: msg.New("Swipe across stones to take them, or tap to choose."), Confirm: msg.New("Take the stones"),
	}
	if rules.Rows > 1 {
		w.Invitation = msg.New("Swipe or tap in each row that you want to shorten.")
	} else if rules.Cap > 0 && rules.Cap < slices.Max(rows) {
		w.Invitation = msg.New("{cap, plural, one {Swipe a stone, or tap the last of a row.} other {Swipe across stones, or tap one of the last # of a row.}}", rules.Cap)
	}
	return w
}

// DescribeMove also takes a choice that is against the rules.
func (*Game) DescribeMove(p, move engine.Position) game.Move {
	m, changed := game.Move{Verb: game.Take, What: say.Take(nimOf(p), nimOf(move))}, say.Changed(nimOf(p), nimOf(move))
	if len(changed) == 1 {
		m.InSum = heaps.Describe(p, move).What
	} else if len(changed) > 2 {
		m.OnButton, m.HasComma = msg.New("from {rows}", say.Rows(changed...)), true
	}
	return m
}

func (*Game) Tap(p engine.Position, chosen []int, cell int) (next []int) {
	if !game.HasPiece(nimOf(p).Rows(), cell) {
		return chosen
	}
	for _, other := range chosen {
		if other/game.Side != cell/game.Side && nimOf(p).Rules().Rows > 1 {
			next = append(next, other)
		}
	}
	if slices.Contains(chosen, cell) {
		return next
	}
	return append(next, cell)
}

// Stroke leaves a move open while it could take from another row too.
func (g *Game) Stroke(p engine.Position, chosen, crossed []int) game.Stroke {
	rows := nimOf(p).Rows()
	if nimOf(p).Rules().Rows <= 1 || len(slices.DeleteFunc(nimOf(p).Rows(), func(stones int64) bool { return stones == 0 })) <= 1 {
		return game.CountedStroke(rows, crossed)
	}
	// After a refusal the next stroke is another try, since adding to it would only be refused again.
	left := g.After(p, chosen)
	return game.PartialStroke(rows, nimOf(left).Rows(), crossed, p.Check(left) != nil)
}

func (*Game) After(p engine.Position, chosen []int) engine.Position {
	rows := nimOf(p).Rows()
	for _, cell := range chosen {
		rows[cell/game.Side] = int64(cell % game.Side)
	}
	return board.With(nimOf(p), rows)
}

func (g *Game) Cells(p, move engine.Position) (cells []int) {
	for _, c := range g.Changes(p, move) {
		cells = append(cells, c.Cell())
	}
	return cells
}

func (g *Game) Controls(p engine.Position) []game.Control {
	n, k := RuleSlider(action.N, nimOf(p)), RuleSlider(action.K, nimOf(p))
	// Here one row in a move goes unsaid in the position's text, and the cap can come off.
	n.Apply = func(a action.Action) (engine.Position, error) {
		if a.Number == 1 {
			a.Number = 0
		}
		return RuleSlider(action.N, nimOf(p)).Apply(a)
	}
	if k.Least = 0; k.Value == 0 {
		k.Label = msg.New("The cap, *k* (none)")
	}
	return append([]game.Control{n, k}, g.Basic.Controls(p)...)
}

func (*Game) ForCoach(p engine.Position) engine.Nim { return nimOf(p) }

// counted has the rows of a position, under rules that count modulo its players.
func counted(p engine.Position) engine.Nim {
	return board.Nim(nimOf(p).Rows(), engine.NimRules{Rows: int64(game.Players(p) - 1)})
}

func (*Game) Reason(p engine.Position) msg.M {
	return msg.Either(game.Players(p) == 2, say.Reason(nimOf(p)), say.Balance(counted(p)))
}

// Advice serves a party. Two players are [game.Coached].
func (g *Game) Advice(p, move engine.Position) game.Advice {
	c := g.Changes(p, move)[0]
	return game.Advice{
		Idea: msg.Join(msg.Sentence(say.Balance(counted(p))), msg.Either(counted(move).Balance().Balanced(), msg.New("One row can mend that."),
			msg.New("No one row can mend that, but two can. Do half, and the next player will do the rest."))),
		Where: msg.New("Take from {rows}.", say.Rows(c.Row)), Natural: true,
		Size: msg.Either(c.Left[0] == 0, msg.New("Leave nothing in it."), msg.New("Leave {bundles} in it.", say.Sum(say.Bundles(c.Left[0])))),
	}
}

func (g *Game) Topics() []game.Topic { return exercises.Topics(g) }
