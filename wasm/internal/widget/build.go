package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// builder has the reader build Moore's move, column by column. Any column that
// balances is accepted, since Moore's lemma says that the rest can then be done.
type builder struct {
	scene scene
	// rows holds the digits so far; those of a free row below the column are 0.
	rows []int64
	// column is the size of the column in hand, or 0 once all are done.
	column  int64
	refusal string
}

func newBuild(s *spec.Spec) model {
	field := s.Required("position")
	b := builder{scene: readScene(s, field)}
	if p := b.scene.start; p.Rules().Cap > 0 || p.Misere() || coach.Losing(p) || !slices.Equal(b.scene.modes, []board.Mode{board.Digits}) {
		s.Fail(field, "build needs an unbalanced position in normal play with no cap, and view: digits")
	}
	return b.restart()
}

func (b builder) restart() builder {
	b.rows = b.scene.start.Rows()
	b.column = say.Bundles(slices.Max(b.rows) | 1)[0]
	return b
}

// free lists the rows that have lost a one in a column of at least this size.
func (b builder) free(size int64) (free []int) {
	for row, stones := range b.scene.start.Rows() {
		if b.rows[row]/size < stones/size {
			free = append(free, row)
		}
	}
	return free
}

func (b builder) n() int64 { return b.scene.start.Rules().RowsPerMove() }

func (b builder) after() engine.Nim { return board.With(b.scene.start, b.rows) }

func (b builder) update(a Action) (model, []Effect) {
	var changed bool
	b.refusal = ""
	row, _ := a.numbers()
	switch b.scene, changed = b.scene.update(a); {
	case changed || a.Name == "restart":
		b = b.restart()
	case b.column == 0:
	case a.Name == "switch" && row >= 0 && int(row) < len(b.rows):
		b = b.switchDigit(int(row))
	case a.Name == "show":
		b = b.showColumn()
	case a.Name == "next":
		if column := b.after().Balance().Column(b.column); column.Excess != 0 {
			b.refusal = fmt.Sprintf("The count is %d, which is not a multiple of %d. %s", len(column.Rows), b.n()+1, b.advice())
		} else {
			b.column /= 2
		}
	}
	return b, nil
}

func (b builder) switchDigit(row int) builder {
	stones := b.scene.start.Rows()[row]
	b.rows = slices.Clone(b.rows)
	switch {
	case slices.Contains(b.free(2*b.column), row):
		b.rows[row] ^= b.column
	case stones&b.column == 0:
		b.refusal = fmt.Sprintf("Row %s is not free, so a new bundle there would make it longer than it was.", say.Letter(row))
	case b.rows[row] != stones:
		b.rows[row] = stones
	case int64(len(b.free(b.column))) == b.n():
		b.refusal = fmt.Sprintf("That would shorten %d rows, and a move may shorten only %d.", b.n()+1, b.n())
	default:
		b.rows[row] = stones - stones%(2*b.column)
	}
	return b
}

func (b builder) step() engine.MooreStep {
	return b.scene.start.MooreStep(b.column, b.free(2*b.column))
}

// showColumn sets the column as the engine's construction would.
func (b builder) showColumn() builder {
	step, start := b.step(), b.scene.start.Rows()
	for _, row := range step.Free {
		start[row] = b.rows[row] &^ b.column
	}
	b.rows = start
	for _, row := range slices.Concat(step.Given, step.Cleared) {
		b = b.switchDigit(row)
	}
	return b
}

func (b builder) advice() string {
	step := b.step()
	began := say.Either(len(step.Free) == 0, "This column began with ", "The rows that were not free began with ") + say.Count(step.Ones, "bundle") + ". "
	switch {
	case step.Excess == 0:
		return began + "That will do as it is."
	case len(step.Given) > 0:
		give := say.Either(step.Ones == 0, "Give", "Keep "+say.Either(step.Ones == 1, "it", "those")+", and give")
		return began + give + say.Either(len(step.Given) == 1, " one to ", " one each to ") + say.Count(len(step.Given), "free row") + "."
	}
	return began + "Too few rows are free to round that up, so take away " + say.Number(step.Excess) + " of them."
}

func (b builder) recipe() []Action {
	actions := b.scene.recipe()
	for again := b.restart(); again.column > 0; again.column /= 2 {
		for row := range b.rows {
			if (again.rows[row]^b.rows[row])&again.column != 0 {
				again = again.switchDigit(row)
				actions = append(actions, numberAction("switch", row))
			}
		}
		if again.column == b.column {
			break
		}
		actions = append(actions, Action{Name: "next"})
	}
	return actions
}

func (b builder) underWay() (begun, finished bool) {
	return !slices.Equal(b.rows, b.scene.start.Rows()), b.column == 0
}

func (b builder) goal() (has, holds bool) { return true, b.column == 0 && !coach.Losing(b.scene.start) }

func (b builder) view() []view.Node {
	picture := b.scene.picture(b.scene.start)
	picture.Leaves = b.rows
	main := mainButton("restart", "Build it again", true).Class("quiet", true)
	if b.column > 0 {
		picture.Free, picture.Settled, picture.Switches = b.free(b.column), b.column, true
		picture.Light.Columns = []int64{b.column}
		main = mainButton("next", say.Either(b.column == 1, "Make the move", "Next column"), true)
	}
	return []view.Node{
		b.scene.heading(false), picture.View(), b.status(), view.El("div", "controls", main),
		tools(tool("show", "Show me", b.column > 0), tool("restart", "Restart", true)), b.scene.editor(),
	}
}

func (b builder) status() view.Node {
	switch p := b.scene.start; {
	case b.refusal != "":
		return status(wrong, b.refusal)
	case coach.Losing(p):
		return status(neutral, "This position is balanced already, so there is no move to build. Change a row.")
	case b.column == 0:
		return status(right, fmt.Sprintf("Take %s. That leaves %s, and %s.", say.Take(p, b.after()).String(), say.Position(b.after()), say.Balance(b.after()).String()))
	}
	column, free := b.after().Balance().Column(b.column), b.free(b.column)
	count := fmt.Sprintf("In %s the count is %d", say.Column(b.column).String(), len(column.Rows))
	freeRows := say.Either(len(free) == 0, " No row is free yet.", " Free: "+say.Rows(free...).String()+".")
	if column.Excess == 0 {
		return status(neutral, fmt.Sprintf("%s, a multiple of %d.%s", count, b.n()+1, freeRows))
	}
	return status(neutral, fmt.Sprintf("%s. Tap its digits to make that a multiple of %d.%s", count, b.n()+1, freeRows))
}
