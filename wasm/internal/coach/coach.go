// Package coach works out hints for Nim, and says why a move was wrong, in no more
// theory than the reader has been taught. The engine supplies every fact.
package coach

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Theory is how much the coach may take for known.
type Theory string

// The theories.
const (
	Moves  Theory = "moves"  // nothing but the rules
	Mirror Theory = "mirror" // rows that pair up are a trap
	Full   Theory = "theory" // the theorem for the rules in force, where there is one
	Recipe Theory = "recipe" // Moore's rule on the remainders, before chapter 8 refutes it
)

// Losing reports whether the player to move loses.
func Losing(p engine.Position) bool { return engine.OutcomeOf(p) == engine.Loss }

// lens is the way in which one theory sees one kind of position.
type lens interface {
	// reason is a clause that shows why a position is winning or losing, or empty.
	reason(p engine.Nim) msg.M
	// rungs are the hints that lead up to a winning move, without the move itself.
	rungs(p, move engine.Nim) []Hint
}

func (t Theory) lens(p engine.Nim) lens {
	rules, rows := p.Rules(), Filled(p)
	both := rules.Cap > 0 && rules.RowsPerMove() > 1
	switch {
	case t == Mirror && rules == engine.NimRules{}:
		return pairs{}
	case t == Recipe && both && !rules.Misere:
		return recipe{}
	case t != Full, both && (rules.Misere || int64(len(rows)) > rules.Rows+1):
		return lookahead{}
	case both:
		return levels{}
	case rules.Cap > 0 && len(p.Rows()) == 1:
		return groups{}
	}
	return columns{}
}

// Filled is the rows that still hold stones, shortest first.
func Filled(p engine.Nim) []int64 {
	return slices.DeleteFunc(slices.Sorted(slices.Values(p.Rows())), func(stones int64) bool { return stones == 0 })
}

// Reason is a sentence on why a position of Nim is winning or losing, or nothing if the theory cannot say.
func (t Theory) Reason(p engine.Position) msg.M {
	if nim, isNim := p.(engine.Nim); isNim && !p.Over() {
		return msg.Sentence(t.lens(nim).reason(nim))
	}
	return msg.M{}
}

// Hopeless is the one hint for a losing position, in any game. The reason is a sentence, or nothing.
func Hopeless(reason msg.M) []Hint {
	return []Hint{{Text: msg.Join(msg.New("There is no winning move here."), reason, msg.New("Whatever you do, I can win."))}}
}

// CanWin is the first hint for a winning position, in any game, where there is no theory to go by.
func CanWin(answer engine.Answer) msg.M {
	return msg.Join(ways(&answer), msg.New("Before you move, ask what I would do next."))
}

// Slip names the wrong rule, if any, that would lead a player to leave a winning position.
func (t Theory) Slip(after engine.Position) msg.M {
	if nim, isNim := after.(engine.Nim); isNim && t == Full {
		slip, _ := Tempted(nim, true)
		return slip.Words()
	}
	return msg.M{}
}

// Best picks the winning move that is easiest to see through, of those not passed
// over: the one that the course's construction gives, or else the one that takes most.
func (t Theory) Best(p engine.Nim, passOver func(engine.Position) bool) (best engine.Nim, found bool) {
	moves := engine.Decide(p).WinningMoves
	slices.SortStableFunc(moves, func(a, b engine.Position) int { return int(board.Total(a) - board.Total(b)) })
	switch t.lens(p).(type) {
	case pairs:
		if i := slices.IndexFunc(moves, func(move engine.Position) bool { return pairsUp(move.(engine.Nim)) }); i > 0 {
			moves[0], moves[i] = moves[i], moves[0]
		}
	case columns, levels:
		// Breaking a group can win too, but is never needed while a remainder can be lowered.
		slices.SortStableFunc(moves, func(a, b engine.Position) int {
			return len(p.Upset(a.(engine.Nim)).Gained) - len(p.Upset(b.(engine.Nim)).Gained)
		})
		if _, built := p.MooreSteps(); p.Check(built) == nil && Losing(built) {
			moves = slices.Insert(moves, 0, engine.Position(built))
		}
	}
	if len(moves) == 0 {
		return p, false
	}
	first := 0
	if passOver != nil {
		first = max(slices.IndexFunc(moves, func(move engine.Position) bool { return !passOver(move) }), 0)
	}
	return moves[first].(engine.Nim), true
}

// Hint is one rung of the ladder.
type Hint struct {
	Text  msg.M
	Light board.Light
	Move  engine.Position // on the last rung
}

// Ladder returns the hints for the player to move, each of which says more than
// the one before. From a losing position there is just one, which says so.
func (t Theory) Ladder(p engine.Nim, passOver func(engine.Position) bool) []Hint {
	if r, trusting := t.lens(p).(recipe); trusting {
		return r.ladder(p)
	}
	move, found := t.Best(p, passOver)
	if !found {
		return Hopeless(t.Reason(p))
	}
	last := Hint{msg.New("Take {what}, leaving {position}.", say.Take(p, move), say.Position(move)), rowsOf(p, move), move}
	return append(t.lens(p).rungs(p, move), last)
}

func rowsOf(p, move engine.Nim) board.Light { return board.Light{Rows: say.Changed(p, move)} }

// whichRows is the rung that names the rows and no more.
func whichRows(p, move engine.Nim) Hint {
	return Hint{Text: msg.New("Take from {rows}.", say.Rows(say.Changed(p, move)...)), Light: rowsOf(p, move)}
}
