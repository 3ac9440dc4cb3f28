package coach

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// columns knows Bouton's and Moore's theorems, with a cap or the misère ending.
type columns struct{}

func (columns) reason(p engine.Nim) string { return say.Reason(p).String() }

func (columns) rungs(p, move engine.Nim) []Hint {
	if p.Misere() && len(move.Balance().Long()) == 0 {
		return endingRungs(p, move)
	}
	n, largest := p.Rules().RowsPerMove(), p.Balance().Unbalanced()[0]
	changed := say.Changed(p, move)
	light := board.Light{Columns: []int64{largest.Size}}
	column := Hint{Text: "Look at " + say.Column(largest.Size).String() + ", the largest odd column.", Light: light}
	if n > 1 {
		column.Text = fmt.Sprintf("Look at %s, the largest column whose count is not a multiple of %d.", say.Column(largest.Size).String(), n+1)
	}
	if p.Rules().Cap > 0 {
		column.Text = "The remainders are " + say.Marked(p.Balance().Remainders) + ". " + column.Text
	}
	light.Cells = changed
	rows := Hint{Text: freeing(p, move), Light: light}
	size := Hint{Text: sizes(p, move), Light: rowsOf(p, move)}
	return []Hint{column, rows, size}
}

// freeing names the rows to shorten, each by the largest bundle that it changes.
func freeing(p, move engine.Nim) string {
	was, now := p.Balance().Remainders, move.Balance().Remainders
	changed := say.Changed(p, move)
	if row := changed[0]; now[row] > was[row] {
		return "Row " + say.Letter(row) + " has no bundle there, but it can get one by breaking a group."
	}
	return say.Sentence("pick up " + say.List(say.Each(changed, func(row int) string {
		return fmt.Sprintf("the bundle of %d in %s", say.Bundles(was[row] ^ now[row])[0], say.Rows(row).String())
	})))
}

// sizes says which bundles each shortened row must be left with: under a cap, beside its whole groups.
func sizes(p, move engine.Nim) string {
	changed, left, capped := say.Changed(p, move), move.Balance().Remainders, p.Rules().Cap > 0
	if p.Rules().RowsPerMove() > 1 {
		return "To balance every column, leave " + say.List(say.Each(changed, func(row int) string {
			if left[row] == 0 {
				return say.Either(capped, "no remainder", "nothing") + " in " + say.Rows(row).String()
			}
			return say.Either(capped, "a remainder of ", "") + say.Sum(say.Bundles(left[row])) + " in " + say.Rows(row).String()
		})) + "."
	}
	row := changed[0]
	cover := "Without " + say.Rows(row).String() + ", "
	if left[row] == 0 {
		return cover + "the rest is balanced. So leave it " + say.Either(capped, "no remainder.", "no stones.")
	}
	return cover + say.Columns(say.Bundles(left[row])).String() + " are odd. So " + say.Either(capped, "its remainder", "it") + " must become " + say.Sum(say.Bundles(left[row])) + "."
}

// endingRungs lead to a misère move that leaves no long row.
func endingRungs(p, move engine.Nim) []Hint {
	n, long, capped := p.Rules().RowsPerMove(), len(p.Balance().Long()), p.Rules().Cap > 0
	one, ones := "single stone", "single stones"
	if capped {
		one, ones = "remainder of 1", "remainders of 1"
	}
	aim := say.Either(n == 1, "an odd number of them", fmt.Sprintf("one more than a multiple of %d", n+1))
	state := say.Either(capped, "No remainder is above 1.", "No row is long.")
	if long > 0 {
		state = "You can cut " + say.Either(capped, "every remainder", "every row") + " to 1 or 0, so the ending starts now."
	}
	count := len(move.Balance().Column(1).Rows)
	return []Hint{
		{Text: state + " Look at the " + ones + ": leave " + aim + ".", Light: board.Light{Columns: []int64{1}}},
		whichRows(p, move),
		{Text: fmt.Sprintf("Leave just %d %s%s.", count, say.Either(count == 1, one, ones), say.Either(capped, ", and none above 1", "")), Light: rowsOf(p, move)},
	}
}

// groups knows one row under a cap.
type groups struct{}

func (groups) reason(p engine.Nim) string {
	stones, group := p.Rows()[0], p.Rules().Cap+1
	return fmt.Sprintf("in groups of %d, a row of %d has %s over", group, stones, say.Either(stones%group == 0, "nothing", say.Number(stones%group)))
}

func (groups) rungs(p, _ engine.Nim) []Hint {
	light := board.Light{Groups: true}
	return []Hint{
		{Text: fmt.Sprintf("Whatever I take, you can make it up to %d. So count the row off in groups of %[1]d.", p.Rules().Cap+1), Light: light},
		{Text: say.Sentence(groups{}.reason(p)) + say.Either(p.Misere(), " Leave me whole groups and one stone more.", " Leave me only whole groups."), Light: light},
	}
}

// levels knows several rows under a cap, where there are at most n+1 of them.
type levels struct{}

// remainders are those of just n+1 rows: empty ones are left out, or one is added to stand for all that are missing.
func (levels) remainders(p engine.Nim) []int64 {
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

func (l levels) reason(p engine.Nim) string {
	rests, opening := l.remainders(p), ""
	if spare := len(p.Rows()) - len(rests); spare < 0 {
		opening = "with an empty row added, "
	} else if spare > 0 {
		opening = "with " + say.Either(spare == 1, "an empty row", say.Count(spare, "empty row")) + " left out, "
	}
	return opening + "the remainders are " + say.Marked(rests) + ", which are " + say.Either(slices.Min(rests) == slices.Max(rests), "all equal", "not all equal")
}

func (l levels) rungs(p, move engine.Nim) []Hint {
	return []Hint{
		{Text: say.Sentence(l.reason(p)) + " Make them so."},
		whichRows(p, move),
		{Text: fmt.Sprintf("Bring every remainder to %d.", l.remainders(move)[0]), Light: rowsOf(p, move)},
	}
}

// recipe trusts Moore's rule on the remainders, which is false, and says so last.
type recipe struct{ columns }

func (r recipe) ladder(p engine.Nim) []Hint {
	_, move := p.MooreSteps()
	if p.Balance().Balanced() {
		ladder := Moves.Ladder(p, nil)
		ladder[0].Text = "The remainders are balanced, so the recipe has no move to offer. " + ladder[0].Text
		return ladder
	}
	last := Hint{"The recipe says to take " + say.Take(p, move).String() + ".", rowsOf(p, move), move}
	if best, found := Moves.Best(p, nil); !found {
		last.Text += " But between ourselves, there is no winning move here."
	} else if !Losing(move) {
		last = Hint{last.Text + " But a move that wins leaves " + say.Position(best) + ".", rowsOf(p, best), best}
	}
	return append(r.rungs(p, move), last)
}
