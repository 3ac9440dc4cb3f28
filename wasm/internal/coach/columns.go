package coach

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// columns knows Bouton's and Moore's theorems, with a cap or the misère ending.
type columns struct{}

func (columns) reason(p engine.Nim) msg.M { return say.Reason(p) }

func (columns) rungs(p, move engine.Nim) []Hint {
	if p.Misere() && len(move.Balance().Long()) == 0 {
		return endingRungs(p, move)
	}
	n, largest := p.Rules().RowsPerMove(), p.Balance().Unbalanced()[0]
	changed := say.Changed(p, move)
	light := board.Light{Columns: []int64{largest.Size}}
	column := msg.New("Look at {column}, {modulus, plural, =2 {the largest odd column} other {the largest column whose count is not a multiple of #}}.", say.Column(largest.Size), n+1)
	remainders := msg.If(p.Rules().Cap > 0, msg.New("The remainders are {remainders}.", say.Marked(p.Balance().Remainders)))
	return []Hint{
		{Text: msg.Join(remainders, column), Light: light},
		{Text: freeing(p, move), Light: board.Light{Columns: light.Columns, Cells: changed}},
		{Text: sizes(p, move), Light: rowsOf(p, move)},
	}
}

// freeing names the rows to shorten, each by the largest bundle that it changes.
func freeing(p, move engine.Nim) msg.M {
	was, now := p.Balance().Remainders, move.Balance().Remainders
	changed := say.Changed(p, move)
	if row := changed[0]; now[row] > was[row] {
		return msg.New("Row {row} has no bundle there, but it can get one by breaking a group.", say.Letter(row))
	}
	var bundles []msg.M
	for _, row := range changed {
		bundles = append(bundles, msg.New("the bundle of {size} in row {row}", say.Bundles(was[row] ^ now[row])[0], say.Letter(row)))
	}
	return msg.New("Pick up {bundles, list}.", bundles)
}

// sizes says which bundles each shortened row must be left with: under a cap, beside its whole groups.
func sizes(p, move engine.Nim) msg.M {
	changed, left, capped := say.Changed(p, move), move.Balance().Remainders, p.Rules().Cap > 0
	if p.Rules().RowsPerMove() > 1 {
		var lefts []msg.M
		for _, row := range changed {
			lefts = append(lefts, msg.Either(left[row] == 0, msg.New("{capped, select, true {no remainder} other {nothing}} in row {row}", capped, say.Letter(row)),
				msg.New("{capped, select, true {a remainder of {sum}} other {{sum}}} in row {row}", capped, say.Sum(say.Bundles(left[row])), say.Letter(row))))
		}
		return msg.New("To balance every column, leave {lefts, list}.", lefts)
	}
	row, bundles := say.Letter(changed[0]), say.Bundles(left[changed[0]])
	if bundles == nil {
		return msg.New("Without row {row}, the rest is balanced. So leave it {capped, select, true {no remainder} other {no stones}}.", row, capped)
	}
	return msg.New("Without row {row}, {columns} are odd. So {capped, select, true {its remainder} other {it}} must become {sum}.", row, say.Columns(bundles), capped, say.Sum(bundles))
}

// endingRungs lead to a misère move that leaves no long row.
func endingRungs(p, move engine.Nim) []Hint {
	capped, count := p.Rules().Cap > 0, len(move.Balance().Column(1).Rows)
	state := msg.Either(capped, msg.New("No remainder is above 1."), msg.New("No row is long."))
	if len(p.Balance().Long()) > 0 {
		state = msg.New("You can cut {capped, select, true {every remainder} other {every row}} to 1 or 0, so the ending starts now.", capped)
	}
	aim := msg.New("Look at the {capped, select, true {remainders of 1} other {single stones}}: leave {modulus, plural, =2 {an odd number of them} other {one more than a multiple of #}}.",
		capped, p.Rules().RowsPerMove()+1)
	size := msg.Either(capped, msg.New("Leave just {count, plural, one {# remainder} other {# remainders}} of 1, and none above 1.", count),
		msg.New("Leave just {count, plural, one {# single stone} other {# single stones}}.", count))
	return []Hint{{Text: msg.Join(state, aim), Light: board.Light{Columns: []int64{1}}}, whichRows(p, move), {Text: size, Light: rowsOf(p, move)}}
}

// groups knows one row under a cap.
type groups struct{}

func (groups) reason(p engine.Nim) msg.M {
	stones, group := p.Rows()[0], p.Rules().Cap+1
	return msg.New("in groups of {group}, a row of {stones} has {over, plural, =0 {nothing} other {#}} over", group, stones, stones%group)
}

func (groups) rungs(p, _ engine.Nim) []Hint {
	light, aim := board.Light{Groups: true}, msg.Either(p.Misere(), msg.New("Leave me whole groups and one stone more."), msg.New("Leave me only whole groups."))
	return []Hint{
		{Text: msg.New("Whatever I take, you can make it up to {group}. So count the row off in groups of {group}.", p.Rules().Cap+1), Light: light},
		{Text: msg.Join(msg.Sentence(groups{}.reason(p)), aim), Light: light},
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

func (l levels) reason(p engine.Nim) msg.M {
	rests := l.remainders(p)
	reason := msg.New("the remainders are {remainders}, which are {equal, select, true {all equal} other {not all equal}}", say.Marked(rests), slices.Min(rests) == slices.Max(rests))
	if spare := len(p.Rows()) - len(rests); spare < 0 {
		return msg.New("with an empty row added, {reason}", reason)
	} else if spare > 0 {
		return msg.New("with {spare, plural, one {an empty row} other {# empty rows}} left out, {reason}", spare, reason)
	}
	return reason
}

func (l levels) rungs(p, move engine.Nim) []Hint {
	return []Hint{
		{Text: msg.New("{reason, capital}. Make them so.", l.reason(p))},
		whichRows(p, move),
		{Text: msg.New("Bring every remainder to {remainder}.", l.remainders(move)[0]), Light: rowsOf(p, move)},
	}
}

// recipe trusts Moore's rule on the remainders, which is false, and says so last.
type recipe struct{ columns }

func (r recipe) ladder(p engine.Nim) []Hint {
	_, move := p.MooreSteps()
	if p.Balance().Balanced() {
		ladder := Moves.Ladder(p, nil)
		ladder[0].Text = msg.Join(msg.New("The remainders are balanced, so the recipe has no move to offer."), ladder[0].Text)
		return ladder
	}
	last := Hint{msg.New("The recipe says to take {what}.", say.Take(p, move)), rowsOf(p, move), move}
	if best, found := Moves.Best(p, nil); !found {
		last.Text = msg.Join(last.Text, msg.New("But between ourselves, there is no winning move here."))
	} else if !Losing(move) {
		last = Hint{msg.Join(last.Text, msg.New("But a move that wins leaves {position}.", say.Position(best))), rowsOf(p, best), best}
	}
	return append(r.rungs(p, move), last)
}
