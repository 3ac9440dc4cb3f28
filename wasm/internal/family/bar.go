package family

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// bar is Chomp. A choice is the square to bite.
type bar struct{}

// MostBar is the longest side of a bar.
const MostBar = 13

var poison = board.Tile{Name: "A1, the poison", Class: "chocolate poison", Text: "☠"}

func hasSquare(rows []int64, cell int) bool {
	return cell/side < len(rows) && int64(cell%side) < rows[cell/side]
}

func isHook(rows []int64) bool { return len(rows) == 1 || rows[1] == 1 }

// IsWholeBar reports whether p is a rectangle of Chomp with a bite left in it.
func IsWholeBar(p engine.Position) bool {
	bar, inRows := p.(engine.InRows)
	return inRows && p.Game() == "chomp" && !p.Over() && slices.Min(bar.Rows()) == bar.Rows()[0]
}

func (bar) Words(p engine.Position) Words {
	rows := RowsOf(p)
	w := Words{
		Name: say.Marked(rows), Rules: "Bite a square, with all below it and to its right.", Invitation: "Tap a square to choose your bite.",
		Verb: "Bite", Did: "bit", Last: "left only the poison", Ending: "Whoever is left the poison loses.",
	}
	if len(rows) > board.MostRows && rows[0] <= side {
		w.Name = say.Count(board.Total(board.Nim(rows, engine.NimRules{})), "square")
	}
	return w
}

func (bar) Reason(p engine.Position) string {
	switch rows := RowsOf(p); {
	case isHook(rows):
		return fmt.Sprintf("the two arms have %d and %d squares", rows[0]-1, len(rows)-1)
	case len(rows) == 2:
		return "the top row is " + say.Either(rows[0] == rows[1], "no", say.Count(rows[0]-rows[1], "square")) + " longer than the other"
	}
	return ""
}

func (bar) Fits(p engine.Position) bool { return len(RowsOf(p)) <= MostBar && RowsOf(p)[0] <= MostBar }

func (k bar) Draw(p engine.Position, s Sight) view.Node {
	rows, left, frame := RowsOf(p), RowsOf(p), RowsOf(s.Frame)
	if s.Picked != nil {
		left = RowsOf(k.After(p, s.Picked))
	}
	field := grid(len(frame), int(frame[0]), true, s, func(cell int) board.Tile {
		switch {
		case cell == 0:
			return poison
		case !hasSquare(rows, cell):
			return board.Tile{Name: place(cell) + ", eaten", Class: "bare" + s.state(false, cell)}
		}
		return board.Tile{Name: place(cell), Class: "chocolate" + s.state(!hasSquare(left, cell), -1), Open: true, Checked: slices.Contains(s.Picked, cell)}
	})
	field.Class, field.Name = "bar-of-chocolate", "A bar with rows of "+say.List(say.Each(rows, say.Number))
	return field.View()
}

func (bar) Pick(p engine.Position, picked []int, cell int) []int {
	if cell == 0 || !hasSquare(RowsOf(p), cell) {
		return picked
	}
	return only(picked, cell)
}

func (bar) After(p engine.Position, picked []int) engine.Position {
	return WithRows(p, bitten(RowsOf(p), picked[0]/side, int64(picked[0]%side))...)
}

func bitten(rows []int64, row int, column int64) []int64 {
	for ; row < len(rows); row++ {
		rows[row] = min(rows[row], column)
	}
	return rows
}

// bite is the square that a move bites.
func bite(p, move engine.Position) (row int, column int64) {
	was, now := RowsOf(p), append(RowsOf(move), 0)
	for was[row] == now[row] {
		row++
	}
	return row, now[row]
}

func (bar) Cells(p, move engine.Position) []int {
	row, column := bite(p, move)
	return []int{row*side + int(column)}
}

func (bar) Deed(p, move engine.Position) string { return "at " + placeAt(bite(p, move)) }

func (k bar) Advice(p, move engine.Position) Advice {
	cell, left := k.Cells(p, move)[0], RowsOf(move)
	a := Advice{Where: "Bite in row " + say.Letter(cell/side) + ".", Natural: true}
	switch {
	case move.Over():
		a.Idea = "You can leave me nothing but the poison."
	case isHook(left):
		a.Idea, a.Size = "Leave two thin arms of equal length, and you can mirror me.", "Each arm should keep "+say.Count(len(left)-1, "square")+"."
	case len(left) == 2:
		a.Idea, a.Size = "Leave two rows, with the top one just one square longer.", fmt.Sprintf("The top row should have %d.", left[0])
	default:
		a.Natural = false
	}
	return a
}
