// Package family is what a board needs of each game beyond its rules: how it is
// drawn, how a move is picked out, and the words for both.
package family

import (
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Kit is one game's board. A choice is a list of its cells, which are numbers of its own.
type Kit interface {
	Words(p engine.Position) Words
	// Reason is a clause on why a position is won or lost, by the chapter's theory, or empty.
	Reason(p engine.Position) string
	// Fits reports whether a lesson has room to draw a position.
	Fits(p engine.Position) bool
	Draw(p engine.Position, s Sight) view.Node
	// Pick returns the choice after a tap on a cell.
	Pick(p engine.Position, picked []int, cell int) []int
	// After is what a choice would leave, which may be against the rules.
	After(p engine.Position, picked []int) engine.Position
	// Cells is the choice that makes a move.
	Cells(p, move engine.Position) []int
	// Deed completes "Take …", or whatever the game's verb is.
	Deed(p, move engine.Position) string
	// Advice is what the game's theory says of a winning move.
	Advice(p, move engine.Position) Advice
}

// Words are those of one position.
type Words struct {
	Name       string // completes "leaving …"
	Rules      string // without the ending
	Invitation string
	Verb, Did  string
	Last       string // completes "You …", of the last move of a game
	Ending     string
}

// Advice is the hints that lead up to a move. Only Where gives away no theory.
type Advice struct {
	Idea, Where, Size string
	// Natural is set for the move that the chapter's proof would make.
	Natural bool
}

// Sight is how a position is shown.
type Sight struct {
	Frame  engine.Position // the start, to keep room for
	Picked []int
	Theirs bool  // the choice is the computer's
	Last   []int // the cells of the move before
	Use    board.Use
	View   string // an aid, such as "values"
	Offset int    // added to each cell that a control sends
}

// Views names the aids that a board can show.
var Views = map[string]string{
	"plain": "Plain", "values": "Values", "cold": "Cold squares", "golden": "Golden lines", "mirror": "Mirror", "bundles": "Bundles", "draw": "Draw",
}

// Of returns a position's kit.
func Of(p engine.Position) Kit {
	if _, several := p.(engine.Party); several {
		return party{}
	}
	switch p.Game() {
	case "wythoff":
		return queen{}
	case "chomp":
		return bar{}
	case "tactix":
		return counters{}
	case "hackenbush":
		if !(figure{}).Fits(p) {
			return graph{}
		}
		return figure{}
	case "sum":
		return sum{}
	}
	return rows{}
}

// side is the number of cells to a row of any grid, whatever its width.
const side = 32

// Parse reads text that a kit has made itself.
func Parse(text string) engine.Position {
	p, err := engine.Parse(text)
	if err != nil {
		panic(err)
	}
	return p
}

// RowsOf returns the rows of a game that has them.
func RowsOf(p engine.Position) []int64 { return Table(p).(engine.InRows).Rows() }

// Options is the options and the ending in a position's text.
func Options(p engine.Position) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(p.String()), func(word string) bool {
		return !strings.Contains(word, "=") && word != "misere" && word != "normal"
	}), " ")
}

// Rebuilt returns another position under the rules of p, given the text that follows the game's name.
func Rebuilt(p engine.Position, body string) engine.Position {
	return Parse(p.Game() + " " + body + " " + Options(p))
}

// WithRows returns other rows under the rules of p.
func WithRows(p engine.Position, rows ...int64) engine.Position {
	if nim, is := p.(engine.Nim); is {
		return board.With(nim, rows)
	}
	return Rebuilt(p, say.Numbers(rows))
}

// Value is the nim-value of a position that is small enough to draw, or -1 if it has none at hand.
func Value(p engine.Position) int64 {
	value, err := strconv.ParseInt(think.QuickSolver().Solve(p).NimValue, 10, 64)
	if err != nil {
		return -1
	}
	return value
}

func ending(p engine.Position, last string) string {
	return last + say.Either(p.Misere(), " loses.", " wins.")
}

// state is the class of a tile that a choice would remove, or that the last move did.
func (s Sight) state(taken bool, cell int) string {
	switch {
	case taken:
		return say.Either(s.Theirs, " theirs", " taken")
	case slices.Contains(s.Last, cell):
		return " last"
	}
	return ""
}

// only is the choice after a tap, where a choice is one cell.
func only(picked []int, cell int) []int {
	if slices.Contains(picked, cell) {
		return nil
	}
	return []int{cell}
}

// place names a cell of a grid: "B3".
func place(cell int) string { return placeAt(cell/side, int64(cell%side)) }

func placeAt(row int, column int64) string { return say.Letter(row) + say.Number(column+1) }

// grid lays out so many tiles, with letters and numbers or else lengths along two sides.
func grid(down, across int, lettered bool, s Sight, tile func(cell int) board.Tile) board.Field {
	tiles := make([]board.Tile, 0, (down+1)*(across+1))
	tick := func(text string) {
		tiles = append(tiles, board.Tile{Cell: -1 - len(tiles), Class: "tick", Text: text})
	}
	tick("")
	for column := range across {
		tick(say.Either(lettered, say.Number(column+1), say.Number(column)))
	}
	for row := range down {
		tick(say.Either(lettered, say.Letter(row), say.Number(row)))
		for column := range across {
			t := tile(row*side + column)
			t.Cell, t.Row, t.Column = s.Offset+row*side+column, row, column
			tiles = append(tiles, t)
		}
	}
	return board.Field{Across: across, Clusters: []board.Cluster{{Tiles: tiles}}, Use: s.Use}
}
