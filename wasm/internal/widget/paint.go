package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// squaresAcross keeps a square 44 px wide on the narrowest phone.
const squaresAcross = 6

// mostQueenSquares is wider, since fewer would hide the pattern of Wythoff's game.
const mostQueenSquares = 8

// painting has the reader paint the losing positions among all those up to a
// largest one. Each marks as winning the squares that can move to it.
type painting struct {
	largest engine.InRows
	slider  string
	squares []engine.InRows
	across  int
	losing  []int   // the squares
	escapes [][]int // for each square, the losing ones that it can move to
	painted []int
	cursor  int
	touched bool // the cursor is on a square that the reader has tapped
}

func newPaint(s *spec.Spec) model {
	field := s.Required("largest")
	if !isNim(field) {
		largest, _ := stage{}.read(s, field).(engine.InRows)
		if largest == nil || largest.Game() != "wythoff" || largest.Rows()[1] >= mostQueenSquares {
			s.Fail(field, "beside nim, paint takes wythoff with a second row of at most %d", mostQueenSquares-1)
			return painting{}
		}
		return painting{largest: largest}.solved()
	}
	p := painting{largest: readNim(s, field), slider: s.OneOf("slider", "none", "n", "k")}
	if ones := s.Optional("rows of one"); ones.Value != "" {
		p.largest = board.With(p.largest.(engine.Nim), slices.Repeat([]int64{1}, int(s.Number(ones, 3, board.MostStones))))
	}
	if rows := p.largest.Rows(); len(rows) == 2 && rows[1] >= squaresAcross || len(rows) > 2 && slices.Max(rows) > 1 {
		s.Fail(field, "paint takes one row, or two of which the second is at most %d", squaresAcross-1)
		return p
	}
	return p.solved()
}

func (p painting) solved() painting {
	p.squares, p.across = p.layOut()
	for i, square := range p.squares {
		if coach.Losing(square) {
			p.losing = append(p.losing, i)
		}
	}
	for _, square := range p.squares {
		p.escapes = append(p.escapes, slices.DeleteFunc(slices.Clone(p.losing), func(j int) bool { return square.Check(p.squares[j]) != nil }))
	}
	return p
}

// rules are those that a slider can change, which only Nim has.
func (p painting) rules() engine.NimRules {
	nim, _ := p.largest.(engine.Nim)
	return nim.Rules()
}

// layOut lists the positions: every pair of two rows, every length of one row,
// or every number of single stones.
func (p painting) layOut() (all []engine.InRows, across int) {
	rows := p.largest.Rows()
	add := func(rows ...int64) { all = append(all, family.WithRows(p.largest, rows...).(engine.InRows)) }
	switch len(rows) {
	case 1:
		for stones := range rows[0] + 1 {
			add(stones)
		}
	case 2:
		for i := range (rows[0] + 1) * (rows[1] + 1) {
			add(i/(rows[1]+1), i%(rows[1]+1))
		}
		return all, int(rows[1] + 1)
	default:
		for ones := range len(rows) + 1 {
			add(slices.Concat(rows[:ones], make([]int64, len(rows)-ones))...)
		}
	}
	return all, squaresAcross
}

func (p painting) label(square engine.InRows) string {
	if len(square.Rows()) == 2 {
		return say.Numbers(square.Rows())
	}
	return say.Number(board.Total(square))
}

// escape finds a losing square one move from square i, a painted one if it can.
// The end of a misère game is won with no move, so it is its own escape.
func (p painting) escape(i int) (target int, painted bool) {
	if target = -1; p.squares[i].Over() && p.squares[i].Misere() {
		return i, true
	}
	for _, target = range p.escapes[i] {
		if slices.Contains(p.painted, target) {
			return target, true
		}
	}
	return target, false
}

func (p painting) update(a Action) (model, []Effect) {
	if rules := slideRules(p.slider, p.rules(), a); rules != p.rules() {
		return painting{largest: board.Nim(p.largest.Rows(), rules), slider: p.slider}.solved(), nil
	}
	switch i, _ := a.numbers(); {
	case a.Name == "restart":
		p.painted, p.touched = nil, false
	case a.Name == "paint" && i >= 0 && int(i) < len(p.squares):
		p.cursor, p.touched = int(i), true
		if slices.Contains(p.losing, p.cursor) && !slices.Contains(p.painted, p.cursor) {
			p.painted = append(slices.Clip(p.painted), p.cursor)
		}
	}
	return p, nil
}

func (p painting) recipe() []Action {
	actions := sliderRecipe(p.slider, p.rules())
	for _, square := range p.painted {
		actions = append(actions, numberAction("paint", square))
	}
	return actions
}

func (p painting) underWay() (begun, finished bool) {
	return len(p.painted) > 0, len(p.painted) == len(p.losing)
}

func (p painting) goal() (has, holds bool) { return true, len(p.painted) == len(p.losing) }

func (p painting) view() []view.Node {
	grid := board.Grid{Width: p.across, Cursor: p.cursor}
	if len(p.largest.Rows()) == 2 {
		grid.Down, grid.Across = msg.Plain("stones in row A"), msg.Plain("stones in row B")
	}
	words := wordsOf(p.largest)
	target, _ := p.escape(p.cursor)
	for i, square := range p.squares {
		mark := board.Unmarked
		if _, known := p.escape(i); known {
			mark = board.Winning
		} else if slices.Contains(p.painted, i) {
			mark = board.Losing
		}
		refuted := p.touched && target >= 0 && target != p.cursor
		grid.Squares = append(grid.Squares, board.Square{Label: p.label(square), Mark: mark, From: refuted && i == p.cursor, To: refuted && i == target})
	}
	return []view.Node{
		view.El("div", "heading", rulesLine(words.Rules+" "+words.Ending), rulesSlider(p.slider, p.rules())),
		grid.View(), p.status(), tools(tool("restart", "Clear the paint", len(p.painted) > 0)),
	}
}

func (p painting) status() view.Node {
	name := func(i int) string {
		if len(p.squares[i].Rows()) > 2 { // the label is no position, but a number of rows
			return "square " + p.label(p.squares[i])
		}
		return "`" + p.label(p.squares[i]) + "`"
	}
	switch {
	case p.largest.Misere() && (!p.touched || p.cursor == 0):
		return status(neutral, "Paint the losing squares. This time "+name(0)+" is winning: the other player has just taken the last stone.")
	case !p.touched:
		return status(neutral, "Paint the losing squares. Start at "+name(0)+", where the game is over.")
	}
	target, painted := p.escape(p.cursor)
	if target >= 0 {
		return status(wrong, fmt.Sprintf("From %s you can move to %s, %s", name(p.cursor), name(target),
			say.Either(painted, "which is losing. So "+name(p.cursor)+" is winning.", "which is still blank. Settle that square first.")))
	}
	reason := "every move from it lands on a winning square"
	if p.cursor == 0 {
		reason = "the last stone is gone"
	}
	for i, square := range p.squares {
		if _, settled := p.escape(i); !settled && p.squares[p.cursor].Check(square) == nil {
			return status(right, say.Sentence(name(p.cursor)+" is losing, but you could not be sure yet: it can move to "+name(i)+", which is still blank"))
		}
	}
	_, done := p.goal()
	return status(right, say.Sentence(name(p.cursor)+" is losing: "+reason)+say.Either(done, " That is all of them.", " Any square that can move to it is winning."))
}
