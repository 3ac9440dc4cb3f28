package nim

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
)

// moore solves the uncapped game on up to n rows a move (Moore, 1910). A position
// is lost exactly when every column's count of ones is a multiple of n+1; but in
// misère play with no row above 1, exactly when the count is one more than that.
type moore struct {
	rows   []int64
	n      int
	misere bool
}

// columnCounts returns how many rows have a one in each column, the units first.
func columnCounts(rows []int64) []int {
	// All columns are counted at once: planes[i] holds digit i of every count.
	planes := make([]int64, bits.Len(uint(len(rows))))
	for _, carry := range rows {
		for i := range planes {
			planes[i], carry = planes[i]^carry, planes[i]&carry
		}
	}
	counts := make([]int, bits.Len64(uint64(slices.Max(rows))))
	for column := range counts {
		for i, plane := range planes {
			counts[column] |= int(plane>>column&1) << i
		}
	}
	return counts
}

func (m moore) wins() bool {
	if m.misere && count(m.rows, 2) == 0 {
		return count(m.rows, 1)%(m.n+1) != 1
	}
	return slices.ContainsFunc(columnCounts(m.rows), func(ones int) bool { return ones%(m.n+1) != 0 })
}

func (m moore) targets() iter.Seq2[[]int64, int] {
	return func(yield func([]int64, int) bool) {
		d := descent{moore: m, modulus: m.n + 1, counts: columnCounts(m.rows), after: slices.Clone(m.rows), isFree: make([]bool, len(m.rows)), yield: yield}
		top := len(d.counts) - 1
		// A balanced position with a row above 1 has n+1 such rows. With fewer, the
		// misère player must cut them all to 0 or 1, and only the units are open.
		if m.misere && count(m.rows, 2) <= m.n {
			for row, stones := range m.rows {
				if stones > 1 {
					d.release(row, 0)
					d.after[row] = 0
				}
			}
			top, d.wanted = 0, 1
		}
		d.settle(top)
	}
}

// descent builds winning moves from the highest column down. A row is free once
// it has lost a one, since it is then shorter whatever its lower digits become.
// Moore's lemma says that any choice with at most n free rows can be completed,
// so the descent never meets a dead end, and it reaches each winning move once.
type descent struct {
	moore
	modulus int
	// work is set where any one move will do, and dead ends are paid for.
	work   *game.Work
	counts []int
	wanted int // the count to reach in each column, modulo n+1
	after  []int64
	free   []int
	isFree []bool
	widest int // the most choices met at one point, each of which leads to a move
	yield  func([]int64, int) bool
}

// settle tries every way to balance a column and those below it.
// It returns false once the consumer has had enough.
func (d *descent) settle(column int) bool {
	if column < 0 {
		return d.yield(d.after, d.widest)
	}
	fixedOnes := d.counts[column]
	for _, row := range d.free {
		fixedOnes -= int(d.rows[row] >> column & 1)
	}
	modulus := d.modulus
	cleared, given := 0, (modulus+d.wanted-fixedOnes%modulus)%modulus
	for ; cleared <= min(fixedOnes, d.n-len(d.free)); cleared++ {
		if given <= len(d.free) && !d.choose(column, cleared, given) {
			return false
		}
		if given++; given == modulus {
			given = 0
		}
	}
	return true
}

// choose tries every choice of rows to clear and of free rows to give a one.
func (d *descent) choose(column, cleared, given int) bool {
	var owners []int
	if cleared > 0 {
		for row, stones := range d.rows {
			if stones>>column&1 == 1 && !d.isFree[row] {
				owners = append(owners, row)
			}
		}
	}
	alreadyFree := d.free
	d.widest = max(d.widest, fewestSubsets(owners, cleared)*fewestSubsets(alreadyFree, given))
	for clearing := range subsets(owners, cleared) {
		for _, row := range clearing {
			d.release(row, column)
		}
		for giving := range subsets(alreadyFree, given) {
			d.flip(giving, column)
			if !d.settle(column - 1) {
				return false
			}
			if d.flip(giving, column); d.work != nil {
				break // which free rows get a one makes no difference further down
			}
		}
		if d.work != nil {
			if d.work.Steps -= float64(200 + 10*len(d.rows)); d.work.Steps < 0 {
				return false
			}
		}
		for _, row := range clearing {
			d.after[row], d.isFree[row] = d.rows[row], false
		}
		d.free = d.free[:len(alreadyFree)]
	}
	return true
}

// release frees a row, with zeros from the column down.
func (d *descent) release(row, column int) {
	d.after[row] = d.rows[row] >> column >> 1 << 1 << column
	d.free, d.isFree[row] = append(d.free, row), true
}

func (d *descent) flip(rows []int, column int) {
	after, digit := d.after, int64(1)<<column
	for _, row := range rows {
		after[row] ^= digit
	}
}
