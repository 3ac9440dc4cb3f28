package coach

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

type Hint struct {
	Text  msg.M
	Light board.Light
	Move  engine.Position // of the last hint
}

// Hopeless is the one hint for a losing position, in any game. The reason is a sentence, or nothing.
func Hopeless(reason msg.M) []Hint {
	return []Hint{{Text: msg.Join(msg.New("There is no winning move here."), reason, msg.New("Whatever you do, I can win."))}}
}

// CanWin opens the hints for a winning position, in any game, where there is no theory to go by.
func CanWin(answer *engine.Answer) msg.M {
	count := len(answer.WinningMoves)
	return msg.Either(answer.AllMoves, msg.New("You can win from here, in {ways, plural, one {just one way} other {# ways}}.", count),
		msg.New("You can win from here, in at least {ways, plural, one {# way} other {# ways}}.", count))
}

// Ladder returns the hints for the player to move, each of which says more than
// the one before. From a losing position there is just one, which says so.
func (t Theory) Ladder(p engine.Nim, passOver func(engine.Position) bool) []Hint {
	if t.method(p) == byRecipe {
		return recipeLadder(p)
	}
	move, found := t.Best(p, passOver)
	if !found {
		return Hopeless(t.Reason(p))
	}
	return append(t.method(p).hints(p, move), Hint{msg.New("Take {what}, leaving {position}.", say.Take(p, move), say.Position(move)), rowsOf(p, move), move})
}

// hints lead up to a winning move, without the move itself.
func (m method) hints(p, move engine.Nim) []Hint {
	var idea, amount msg.M
	switch {
	case m == byGroups:
		light, aim := board.Light{Groups: true}, msg.Either(p.Misere(), msg.New("Leave me whole groups and one stone more."), msg.New("Leave me only whole groups."))
		return []Hint{
			{Text: msg.New("Whatever I take, you can make it up to {group}. So count the row off in groups of {group}.", p.Rules().Cap+1), Light: light},
			{Text: msg.Join(Full.Reason(p), aim), Light: light},
		}
	case m == byColumns && p.Misere() && len(move.Balance().Long()) == 0:
		return endingHints(p, move)
	case m == byColumns:
		return columnHints(p, move)
	case m == byRemainders:
		idea, amount = msg.New("{reason, capital}. Make them so.", remaindersReason(p)), msg.New("Bring every remainder to {remainder}.", remainders(move)[0])
	case m == byPairs && pairsUp(move) && !move.Over():
		idea = msg.New("Leave every row with a partner of the same length, and you can mirror me.")
		amount = msg.New("{stones, plural, =0 {That row needs no partner if it is gone.} other {A row of # has no partner. Give it one.}}", move.Rows()[say.Changed(p, move)[0]])
	default:
		answer := engine.Decide(p)
		idea = msg.Join(CanWin(&answer), msg.New("Before you take, ask what I would do next."))
		amount = msg.New("{stones, plural, =0 {You can end the game with this move.} one {Leave # stone on the table in all.} other {Leave # stones on the table in all.}}", board.Total(move))
	}
	hints := []Hint{{Text: idea}}
	if m == byRemainders || len(Filled(p)) > 1 {
		hints = append(hints, whichRows(p, move))
	}
	return append(hints, Hint{Text: amount, Light: rowsOf(p, move)})
}

func rowsOf(p, move engine.Nim) board.Light { return board.Light{Rows: say.Changed(p, move)} }

func whichRows(p, move engine.Nim) Hint {
	return Hint{Text: msg.New("Take from {rows}.", say.Rows(say.Changed(p, move)...)), Light: rowsOf(p, move)}
}

func columnHints(p, move engine.Nim) []Hint {
	n, largest := p.Rules().RowsPerMove(), p.Balance().Unbalanced()[0]
	light := board.Light{Columns: []int64{largest.Size}}
	column := msg.New("Look at {column}, {modulus, plural, =2 {the largest odd column} other {the largest column whose count is not a multiple of #}}.", say.Column(largest.Size), n+1)
	remainders := msg.If(p.Rules().Cap > 0, msg.New("The remainders are {remainders}.", say.Marked(p.Balance().Remainders)))
	return []Hint{
		{Text: msg.Join(remainders, column), Light: light},
		{Text: whichBundles(p, move), Light: board.Light{Columns: light.Columns, Cells: say.Changed(p, move)}},
		{Text: whatToLeave(p, move), Light: rowsOf(p, move)},
	}
}

// whichBundles names the rows to shorten, each by the largest bundle that it changes.
func whichBundles(p, move engine.Nim) msg.M {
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

// whatToLeave says which bundles each shortened row must be left with: under a cap, beside its whole groups.
func whatToLeave(p, move engine.Nim) msg.M {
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

// endingHints lead to a misère move that leaves no long row.
func endingHints(p, move engine.Nim) []Hint {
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

// recipeLadder trusts the recipe, and says last that it is false.
func recipeLadder(p engine.Nim) []Hint {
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
	return append(columnHints(p, move), last)
}
