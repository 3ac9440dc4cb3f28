package tactix

import (
	"math"
	"math/bits"
	"strings"

	"github.com/laststone/laststone/engine/internal/game"
)

// numbering gives each counter of a board a binary digit, so that whatever is left of it is a number.
type numbering struct {
	start  Position
	digits []uint64 // by cell
	moves  []uint64
}

func number(start Position) numbering {
	n, digit := numbering{start: start, digits: make([]uint64, len(start.cells))}, uint64(1)
	for cell := range n.digits {
		if start.cells[cell] == 'o' {
			n.digits[cell], digit = digit, digit<<1
		}
	}
	for run := range start.runs() {
		var move uint64
		for _, cell := range run {
			move |= n.digits[cell]
		}
		n.moves = append(n.moves, move)
	}
	return n
}

// of numbers a board, and reports whether it is what is left of the start.
func (n numbering) of(p Position) (number uint64, within bool) {
	within = p.width == n.start.width && len(p.cells) == len(n.digits) && p.misere == n.start.misere
	for cell := 0; within && cell < len(p.cells); cell++ {
		if p.cells[cell] == 'o' {
			number, within = number|n.digits[cell], n.digits[cell] != 0
		}
	}
	return number, within
}

func (Family) Reach(p game.Position) float64 {
	return math.Ldexp(1, strings.Count(p.(Position).cells, "o"))
}

func (f Family) Least(p game.Position) float64 { return f.Reach(p) }

// table holds a bit for every board that is left of a start.
type table struct {
	numbering
	lost []uint64
}

func (t *table) wins(p game.Position) bool {
	number, _ := t.of(p.(Position))
	return t.lost[number/64]>>(number%64)&1 == 0
}

// Table settles 64 boards at a time: those that differ only in the first six counters.
func (f Family) Table(position game.Position, work *game.Work) func(game.Position) bool {
	p := position.(Position)
	if t, kept := work.Kept.Table.(*table); kept {
		if _, within := t.of(p); within {
			return t.wins
		}
	}
	if boards := f.Reach(p); !work.Afford(boards*5, boards/8) {
		return nil
	}
	work.Kept.Table = nil
	t := &table{number(p), make([]uint64, max(int(f.Reach(p))/64, 1))}

	// A move takes some counters from outside a word, and some from within it.
	type across struct{ outer, inner, lacking uint64 }
	var crossing []across
	var above [64]uint64 // the boards of one word that can move to each
	for _, move := range t.moves {
		m := across{outer: move / 64, inner: move % 64}
		for board := range uint64(64) {
			if board&m.inner == 0 {
				if m.lacking |= 1 << board; m.outer == 0 {
					above[board] |= 1 << (board | m.inner)
				}
			}
		}
		if m.outer != 0 {
			crossing = append(crossing, m)
		}
	}
	lost := t.lost
	for word := range uint64(len(lost)) {
		if word&0x3fff == 0 {
			work.Report(float64(word) / float64(len(lost)))
		}
		var won uint64
		if word == 0 && p.misere {
			won = 1
		}
		for _, m := range crossing {
			if word&m.outer == m.outer {
				won |= lost[word^m.outer] & m.lacking << (m.inner & 63)
			}
		}
		for open := ^won; open != 0; open &= (open - 1) & ^won {
			won |= above[bits.TrailingZeros64(open)&63]
		}
		lost[word] = ^won
	}
	work.Kept.Table = t
	return t.wins
}

// Values goes through the boards one at a time. A value is at most the number of counters.
func (f Family) Values(position game.Position, work *game.Work) *game.Values {
	boards := f.Reach(position)
	if !work.Afford(boards*200, boards) {
		return nil
	}
	n, values := number(position.(Position)), make([]uint8, int(boards))
	for board := range uint64(len(values)) {
		if board&0xfffff == 0 {
			work.Report(float64(board) / boards)
		}
		var reached uint64
		for _, move := range n.moves {
			if board&move == move {
				reached |= 1 << (values[board^move] & 63)
			}
		}
		values[board] = uint8(bits.TrailingZeros64(^reached))
	}
	return &game.Values{Of: func(p game.Position) uint64 {
		board, _ := n.of(p.(Position))
		return uint64(values[board])
	}}
}
