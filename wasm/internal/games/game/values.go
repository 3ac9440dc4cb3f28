package game

import (
	"slices"
	"strconv"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/think"
)

// Value is the nim-value of a position that is small enough to draw, or -1 if it has none at hand.
func Value(p engine.Position) int64 { return ValueBy(think.QuickSolver(), p) }

func ValueBy(solver *engine.Solver, p engine.Position) int64 {
	value, err := strconv.ParseInt(solver.Solve(p).NimValue, 10, 64)
	if err != nil {
		return -1
	}
	return value
}

// ValuesOf works out each different game once. It is nil unless all are known.
func ValuesOf(solver *engine.Solver, parts []engine.Position) (values []int64) {
	known := map[string]int{}
	for i, part := range parts {
		text := part.String()
		if first, seen := known[text]; seen {
			values = append(values, values[first])
		} else if value := ValueBy(solver, part); value >= 0 {
			known[text], values = i, append(values, value)
		} else {
			return nil
		}
	}
	return values
}

func NimSum(values []int64) (total int64) {
	for _, value := range values {
		total ^= value
	}
	return total
}

// ValuesReason is the Reason of a sum of games with these values.
func ValuesReason(values []int64) msg.M {
	switch total := NimSum(values); {
	case len(values) == 0:
		return msg.M{}
	case len(values) == 1:
		return msg.New("its value is {value}", total)
	case len(values) > 12:
		return msg.New("the nim-sum of the {count} values is {total}", len(values), total)
	default:
		return msg.New("the values are {values, list}, whose nim-sum is {total}", values, total)
	}
}

// SumReason is the Reason of a position that is the sum of some separate games.
func SumReason(parts []engine.Position) msg.M {
	return ValuesReason(ValuesOf(think.QuickSolver(), parts))
}

// SumAdvice is Bouton's move, made on the values of such games before and after it.
// worth is given the value of the one that changes, and then the value that it must get.
func SumAdvice(parts, after []engine.Position, where msg.M, worth msg.Pattern) Advice {
	var left []string
	for _, part := range after {
		left = append(left, part.String())
	}
	values := ValuesOf(think.QuickSolver(), parts)
	for i, was := range values {
		if j := slices.Index(left, parts[i].String()); j >= 0 {
			left[j] = ""
			continue
		}
		now := was ^ NimSum(values)
		return Advice{msg.Join(msg.Sentence(ValuesReason(values)), msg.New("Leave 0.")), where, msg.New(worth, was, now), now < was}
	}
	return Advice{Where: where}
}
