package exercises_test

import (
	"slices"
	"sync"

	"github.com/laststone/laststone/engine"
)

// sieve knows only the rules. It goes through all positions from the smallest: one
// that is not yet marked is losing, and marks each that can move to it.
type sieve struct {
	rules       engine.NimRules
	rows, sides int
	won         []bool
}

var (
	sieves    = map[engine.NimRules]*sieve{}
	sieveLock sync.Mutex
)

func sieveFor(rules engine.NimRules) *sieve {
	sieveLock.Lock()
	defer sieveLock.Unlock()
	if sieves[rules] == nil {
		s := &sieve{rules: rules, rows: 4, sides: 32, won: make([]bool, 1<<20)}
		if rules.Rows > 1 {
			s.rows, s.sides = 5, 16
		}
		s.won[0] = rules.Misere
		for at := range s.won {
			if !s.won[at] {
				s.mark(at, 1, max(rules.Rows, 1))
			}
		}
		sieves[rules] = s
	}
	return sieves[rules]
}

func (s *sieve) mark(at, stride int, rowsLeft int64) {
	for ; rowsLeft > 0 && stride < len(s.won); stride *= s.sides {
		for added := 1; at/stride%s.sides+added < s.sides && (s.rules.Cap == 0 || int64(added) <= s.rules.Cap); added++ {
			s.won[at+added*stride] = true
			s.mark(at+added*stride, stride*s.sides, rowsLeft-1)
		}
	}
}

func (s *sieve) losing(rows ...int64) bool {
	at := 0
	for _, stones := range rows {
		if int(stones) >= s.sides || len(rows) > s.rows {
			panic("the position lies outside the sieve")
		}
		at = at*s.sides + int(stones)
	}
	return !s.won[at]
}

// partner is the shortest row that makes two others losing.
func (s *sieve) partner(a, b int64) (third int64) {
	for !s.losing(a, b, third) {
		third++
	}
	return third
}

// worth is the row of plain Nim that can stand in for some rows.
func (s *sieve) worth(rows []int64) (worth int64) {
	for _, stones := range rows {
		worth = sieveFor(engine.NimRules{}).partner(worth, s.partner(0, stones))
	}
	return worth
}

func (s *sieve) legal(from, to []int64) bool {
	touched := int64(0)
	for row := range from {
		taken := from[row] - to[row]
		if taken < 0 || s.rules.Cap > 0 && taken > s.rules.Cap {
			return false
		}
		touched += min(taken, 1)
	}
	return touched >= 1 && touched <= max(s.rules.Rows, 1)
}

// columnCounts ties each row greedily into bundles, and counts them, largest first.
func columnCounts(rows []int64) []int64 {
	rows = slices.Clone(rows)
	var counts []int64
	for size := int64(64); size > 0; size /= 2 {
		count := int64(0)
		for row := range rows {
			if rows[row] >= size {
				rows[row] -= size
				count++
			}
		}
		counts = append(counts, count)
	}
	return counts
}
