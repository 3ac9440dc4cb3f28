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

const (
	Moves  Theory = "moves"  // nothing but the rules
	Mirror Theory = "mirror" // rows that pair up are a trap
	Full   Theory = "theory" // the theorem for the rules in force, where there is one
	Recipe Theory = "recipe" // Moore's rule on the remainders, before chapter 8 refutes it
)

func Losing(p engine.Position) bool { return engine.OutcomeOf(p) == engine.Loss }

// method is how a theory goes about one kind of position.
type method int

const (
	byLookahead  method = iota // with no theory, it narrows down the moves
	byPairs                    // rows that pair up can be mirrored
	byGroups                   // one row under a cap
	byColumns                  // Bouton's and Moore's theorems, with a cap or the misère ending
	byRemainders               // several rows under a cap, where there are at most n+1 of them
	byRecipe                   // Moore's rule on the remainders, which is false
)

func (t Theory) method(p engine.Nim) method {
	rules := p.Rules()
	both := rules.Cap > 0 && rules.RowsPerMove() > 1
	switch {
	case t == Mirror && rules == engine.NimRules{}:
		return byPairs
	case t == Recipe && both && !rules.Misere:
		return byRecipe
	case t != Full, both && (rules.Misere || int64(len(Filled(p))) > rules.Rows+1):
		return byLookahead
	case both:
		return byRemainders
	case rules.Cap > 0 && len(p.Rows()) == 1:
		return byGroups
	}
	return byColumns
}

// Filled is the rows that still hold stones, shortest first.
func Filled(p engine.Nim) []int64 {
	rows := slices.DeleteFunc(p.Rows(), func(stones int64) bool { return stones == 0 })
	slices.Sort(rows)
	return rows
}

// Reason is a sentence on why a position is winning or losing, or nothing if the theory cannot say.
func (t Theory) Reason(p engine.Nim) msg.M {
	switch m := t.method(p); {
	case m == byLookahead || p.Over():
		return msg.M{}
	case m == byPairs:
		return msg.Sentence(pairsReason(p))
	case m == byGroups:
		stones, group := p.Rows()[0], p.Rules().Cap+1
		return msg.Sentence(msg.New("in groups of {group}, a row of {stones} has {over, plural, =0 {nothing} other {#}} over", group, stones, stones%group))
	case m == byRemainders:
		return msg.Sentence(remaindersReason(p))
	}
	return msg.Sentence(say.Reason(p))
}

func pairsUp(p engine.Nim) bool {
	rows := Filled(p)
	for len(rows) > 1 && rows[0] == rows[1] {
		rows = rows[2:]
	}
	return len(rows) == 0
}

func pairsReason(p engine.Nim) msg.M {
	switch rows := len(Filled(p)); {
	case pairsUp(p):
		return msg.New("{rows, plural, =2 {the two rows are equal} other {the rows pair up}}, so every move can be mirrored", rows)
	case rows == 1:
		return msg.New("one row can be taken whole")
	}
	move, found := Mirror.Best(p, nil)
	return msg.If(found && pairsUp(move), msg.New("not every row has a partner, and one move can mend that"))
}

// remainders are those of just n+1 rows: empty ones are left out, or one is added to stand for all that are missing.
func remainders(p engine.Nim) []int64 {
	rows, rests, n := p.Rows(), p.Balance().Remainders, p.Rules().Rows
	if int64(len(rows)) <= n {
		return append(rests, 0)
	}
	for row := len(rows) - 1; int64(len(rests)-1) > n; row-- {
		if rows[row] == 0 {
			rests = slices.Delete(rests, row, row+1)
		}
	}
	return rests
}

func remaindersReason(p engine.Nim) msg.M {
	rests := remainders(p)
	reason := msg.New("the remainders are {remainders}, which are {equal, select, true {all equal} other {not all equal}}", say.Marked(rests), slices.Min(rests) == slices.Max(rests))
	if spare := len(p.Rows()) - len(rests); spare < 0 {
		return msg.New("with an empty row added, {reason}", reason)
	} else if spare > 0 {
		return msg.New("with {spare, plural, one {an empty row} other {# empty rows}} left out, {reason}", spare, reason)
	}
	return reason
}

// Best picks the winning move that is easiest to see through, of those not passed
// over: the one that the course's construction gives, or else the one that takes most.
func (t Theory) Best(p engine.Nim, passOver func(engine.Position) bool) (best engine.Nim, found bool) {
	moves := engine.Decide(p).WinningMoves
	if len(moves) == 0 {
		return p, false
	}
	sortBy(moves, board.Total)
	switch t.method(p) {
	case byPairs:
		if i := slices.IndexFunc(moves, func(move engine.Position) bool { return pairsUp(move.(engine.Nim)) }); i > 0 {
			moves[0], moves[i] = moves[i], moves[0]
		}
	case byColumns, byRemainders:
		// Breaking a group can win too, but is never needed while a remainder can be lowered.
		sortBy(moves, func(move engine.Position) int64 { return int64(len(p.Upset(move.(engine.Nim)).Gained)) })
		if _, built := p.MooreSteps(); p.Check(built) == nil && Losing(built) {
			moves = append([]engine.Position{built}, moves...)
		}
	}
	first := slices.IndexFunc(moves, func(move engine.Position) bool { return passOver == nil || !passOver(move) })
	return moves[max(first, 0)].(engine.Nim), true
}

// sortBy is a stable sort of the few moves that the engine lists. The library's would add to the download.
func sortBy(moves []engine.Position, key func(engine.Position) int64) {
	keys := make([]int64, len(moves))
	for i, move := range moves {
		for keys[i] = key(move); i > 0 && keys[i] < keys[i-1]; i-- {
			keys[i], keys[i-1] = keys[i-1], keys[i]
			moves[i], moves[i-1] = moves[i-1], moves[i]
		}
	}
}
