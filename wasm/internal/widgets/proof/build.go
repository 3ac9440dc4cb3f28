package proof

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Build has the reader build Moore's move, column by column. Any column that
// balances is accepted, since Moore's lemma says that the rest can then be done.
type Build struct {
	board ui.BoardConfig
	// rows holds the digits so far; those of a free row below the column are 0.
	rows []int64
	// column is the size of the column in hand, or 0 once all are done.
	column  int64
	refusal msg.M
}

func NewBuild(s *spec.Spec) ui.Model {
	field := s.Required("position")
	b := Build{board: ui.ReadPicture(s, field)}
	if p := b.board.Nim(); p.Rules().Cap > 0 || p.Misere() || coach.Losing(p) || len(b.board.Views) > 1 || b.board.View != game.Digits {
		s.Fail(field, "build needs an unbalanced position in normal play with no cap, and view: digits")
	}
	b.restart()
	return &b
}

func (b *Build) start() []int64 { return game.RowsOf(b.board.Start) }

func (b *Build) restart() {
	b.rows = b.start()
	b.column = say.Bundles(slices.Max(b.rows) | 1)[0]
}

// free lists the rows that have lost a one in a column of at least this size.
func (b *Build) free(size int64) (free []int) {
	for row, stones := range b.start() {
		if b.rows[row]/size < stones/size {
			free = append(free, row)
		}
	}
	return free
}

func (b *Build) n() int64 { return b.board.Nim().Rules().RowsPerMove() }

// count is that of the column in hand.
func (b *Build) count() (count int64, balanced bool) {
	for _, stones := range b.rows {
		count += stones / b.column % 2
	}
	return count, count%(b.n()+1) == 0
}

func (b Build) Update(a action.Action) (ui.Model, []ui.Effect) {
	switch b.refusal = (msg.M{}); {
	case b.board.Update(a) || a.Verb == action.Restart:
		b.restart()
	case b.column == 0:
	case a.Verb == action.Switch && a.Below(len(b.rows)):
		b.switchDigit(int(a.Number))
	case a.Verb == action.Show:
		b.showColumn()
	case a.Verb == action.Next:
		if count, balanced := b.count(); balanced {
			b.column /= 2
		} else {
			b.refusal = msg.Join(msg.New("The count is {count}, which is not a multiple of {modulus}.", count, b.n()+1), b.advice())
		}
	}
	return &b, nil
}

func (b *Build) switchDigit(row int) {
	stones := b.start()[row]
	switch b.rows = slices.Clone(b.rows); {
	case slices.Contains(b.free(2*b.column), row):
		b.rows[row] ^= b.column
	case stones&b.column == 0:
		b.refusal = msg.New("Row {row} is not free, so a new bundle there would make it longer than it was.", say.Letter(row))
	case b.rows[row] != stones:
		b.rows[row] = stones
	case int64(len(b.free(b.column))) == b.n():
		b.refusal = msg.New("That would shorten {rows} rows, and a move may shorten only {most}.", b.n()+1, b.n())
	default:
		b.rows[row] = stones - stones%(2*b.column)
	}
}

func (b *Build) step() engine.MooreStep { return b.board.Nim().MooreStep(b.column, b.free(2*b.column)) }

// showColumn sets the column as the engine's construction would.
func (b *Build) showColumn() {
	step, rows := b.step(), b.start()
	for _, row := range step.Free {
		rows[row] = b.rows[row] &^ b.column
	}
	b.rows = rows
	for _, row := range slices.Concat(step.Given, step.Cleared) {
		b.switchDigit(row)
	}
}

func (b *Build) advice() msg.M {
	step := b.step()
	remedy := msg.New("Too few rows are free to round that up, so take away {excess} of them.", step.Excess)
	if step.Excess == 0 {
		remedy = msg.New("That will do as it is.")
	} else if len(step.Given) > 0 {
		remedy = msg.New("{ones, plural, =0 {Give} one {Keep it, and give} other {Keep those, and give}} {rows, plural, one {one to # free row} other {one each to # free rows}}.", step.Ones, len(step.Given))
	}
	return msg.Join(msg.New("{free, plural, =0 {This column} other {The rows that were not free}} began with {ones, plural, one {# bundle} other {# bundles}}.", len(step.Free), step.Ones), remedy)
}

func (b *Build) SavedActions() []action.Action {
	actions, again := b.board.SavedActions(), *b
	for again.restart(); again.column > 0; again.column /= 2 {
		for row := range b.rows {
			if (again.rows[row]^b.rows[row])&again.column != 0 {
				again.switchDigit(row)
				actions = append(actions, action.Switch.WithNumber(row))
			}
		}
		if again.column == b.column {
			break
		}
		actions = append(actions, action.Next.Alone())
	}
	return actions
}

func (b *Build) UnderWay() (begun, finished bool) {
	return !slices.Equal(b.rows, b.start()), b.column == 0
}

func (b *Build) InPlayground() link.Game { return link.Begin(b.board.Start) }
func (b *Build) Goal() (has, holds bool) { return true, b.column == 0 && !coach.Losing(b.board.Start) }

func (b *Build) View() []view.Node {
	picture := b.board.Picture(b.board.Nim())
	picture.Leaves = b.rows
	begun := len(b.SavedActions()) > len(b.board.SavedActions())
	main := ui.MainButton(action.Restart, msg.New("Build it again"), true).Class("quiet", true)
	if b.column > 0 {
		picture.Free, picture.Settled, picture.Switches, picture.Light.Columns = b.free(b.column), b.column, true, []int64{b.column}
		main = ui.MainButton(action.Next, msg.Either(b.column == 1, msg.New("Make the move"), msg.New("Next column")), true)
	}
	return []view.Node{
		ui.Stage(b.board.Heading(false), picture.View()), ui.Dock(b.status(), view.El("div", "controls", main)),
		ui.Tools(ui.Tool(action.Show, msg.New("Show me"), b.column > 0), ui.RestartTool(b.column > 0 && begun)), b.board.Editor(),
	}
}

func (b *Build) status() view.Node {
	switch after := board.With(b.board.Nim(), b.rows); {
	case !b.refusal.Empty():
		return ui.Status(ui.Wrong, b.refusal)
	case coach.Losing(b.board.Start):
		return ui.Status(ui.Neutral, msg.New("This position is balanced already, so there is no move to build. Change a row."))
	case b.column == 0:
		return ui.Status(ui.Right, msg.New("Take {take}. That leaves {position}, and {balance}.", say.Take(b.board.Nim(), after), say.Position(after), say.Balance(after)))
	}
	count, balanced := b.count()
	column, free := say.Column(b.column), b.free(b.column)
	return ui.Status(ui.Neutral,
		msg.Either(balanced, msg.New("In {column} the count is {count}, a multiple of {modulus}.", column, count, b.n()+1),
			msg.New("In {column} the count is {count}. Tap its digits to make that a multiple of {modulus}.", column, count, b.n()+1)),
		msg.Either(free == nil, msg.New("No row is free yet."), msg.New("Free: {rows}.", say.Rows(free...))))
}
