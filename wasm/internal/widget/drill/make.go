package drill

import (
	"math/rand/v2"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
)

// The largest that any exercise has.
const (
	mostRows    = 5
	mostWritten = 127 // stones in a row that is not played on
	mostCap     = 7
	mostN       = 3
)

// patience is how many positions are drawn in search of one that tempts.
const patience = 60

// Edition numbers the ways in which exercises have been made and shared out. A worksheet keeps to its own.
const Edition = 2

// Make returns the same exercise for the same kind, level and seed. Two times in
// three it looks for a position on which a tempting wrong rule goes wrong.
func Make(kind Kind, level int, seed uint64) Exercise { return makeIn(Edition, kind, level, seed) }

func makeIn(edition int, kind Kind, level int, seed uint64) Exercise {
	random := rand.New(rand.NewPCG(seed, uint64(level)))
	e := Exercise{Skill: kind.Skill, Level: level}
	tempting, losing := random.IntN(3) > 0, kind.Skill == Outcome && random.IntN(2) == 0
	for tries := 0; ; tries++ {
		if kind.Skill == Binary {
			e.Position = drawRow(kind.Rules, level, random)
		} else {
			e.Position = Deal(kind, level, losing, random)
		}
		if edition > 1 && kind == (Kind{Misere, Sum}) {
			e.Row = longestToCut(e.Position)
		}
		// There is nothing to work out about cutting a single stone.
		if e.Row != 1 && !e.isAmbiguous() && (!tempting || tries >= patience || e.Tempts()) {
			return e
		}
	}
}

func between(least, most int64, random *rand.Rand) int64 { return least + random.Int64N(most-least+1) }

func drawRow(set RuleSet, level int, random *rand.Rand) engine.Nim {
	most := []int64{7, 15, 15, 31, mostWritten}[level-1]
	if set != Capped {
		return board.Nim([]int64{between(most/4+1, most, random)}, engine.NimRules{})
	}
	limit := between(3, min(2+int64(level), mostCap), random)
	return board.Nim([]int64{between(limit+2, max(most, 11), random)}, engine.NimRules{Cap: limit})
}

// Deal draws a position with stones in every row, which is losing or winning as asked.
func Deal(kind Kind, level int, losing bool, random *rand.Rand) engine.Nim {
	for {
		p := drawPosition(kind, level, random)
		if losing && !coach.Losing(p) {
			p = engine.Reply(p, random).(engine.Nim)
		}
		rows := p.Rows()
		feelsCap := slices.Max(rows) > p.Rules().Cap
		// A game of single stones would play itself.
		if coach.Losing(p) == losing && slices.Min(rows) > 0 && feelsCap && (slices.Max(rows) > 1 || kind.Skill == Outcome && p.Misere()) {
			return p
		}
	}
}

func drawPosition(kind Kind, level int, random *rand.Rand) engine.Nim {
	count, most := []int64{3, 3, 3, 4, 4}[level-1], []int64{7, 11, 15, 15, 31}[level-1]
	if kind.Skill == Game {
		most = min(most, board.MostBundled)
	}
	var rules engine.NimRules
	switch kind.Rules {
	case Capped:
		rules.Cap = between(2, min(2+int64(level), mostCap), random)
		count = min(count, int64(level)+1)
	case Rows:
		rules.Rows = between(2, 2+int64(level/4), random)
		count, most = rules.Rows+min(int64(level), 2), min(most, board.MostBundled)
	case Both:
		rules, count = engine.NimRules{Rows: 2, Cap: between(2, 4, random)}, 3
	case Misere:
		rules.Misere = true
	}
	rows := make([]int64, count)
	for row := range rows {
		rows[row] = between(1, most, random)
	}
	// Chance alone would seldom come near the misère ending. A game gets there by itself.
	if rules.Misere && kind.Skill != Game && random.IntN(2) == 0 {
		long := rows[:random.IntN(3)]
		rows = slices.Concat(long, []int64{1, 1, 1, 1})[:between(3, 4, random)]
		random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	}
	return board.Nim(rows, rules)
}

// Tempts reports whether a tempting wrong rule gives a wrong answer to the exercise.
func (e Exercise) Tempts() bool {
	p := e.Position
	switch e.Skill {
	case Binary, Sum:
		return len(e.mistakes()) > 0
	case Outcome:
		_, found := coach.Tempted(p, !coach.Losing(p))
		return found
	}
	// Every wrong rule has its moves in one row, so the others need not be tried.
	for move := range board.Nim(p.Rows(), engine.NimRules{Cap: p.Rules().Cap}).Moves() {
		if after := board.With(p, move.(engine.Nim).Rows()); !coach.Losing(after) {
			if _, found := coach.Tempted(after, true); found {
				return true
			}
		}
	}
	return false
}
