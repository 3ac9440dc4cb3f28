package board

import "github.com/laststone/laststone/engine"

// With returns other rows under the rules of p.
func With(p engine.Nim, rows []int64) engine.Nim { return Nim(rows, p.Rules()) }

// Nim returns a position that a widget has made itself, and so knows to be valid.
func Nim(rows []int64, rules engine.NimRules) engine.Nim {
	p, err := engine.NewNim(rows, rules)
	if err != nil {
		panic(err)
	}
	return p
}

// Total is the number of stones in a position, which must be of Nim.
func Total(p engine.Position) (stones int64) {
	for _, row := range p.(engine.Nim).Rows() {
		stones += row
	}
	return stones
}
