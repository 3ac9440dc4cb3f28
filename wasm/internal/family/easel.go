package family

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Easel is the setting out of one game by hand: a board with room to grow, on which a tap adds or removes.
type Easel struct{ sketch Sketch }

// An easel offers at least so many stones to a row, and squares to a side.
const easelRow, easelBar = 12, 8

// Invitation says what a tap does.
func (e Easel) Invitation(p engine.Position) string {
	switch p.Game() {
	case "chomp":
		return "Tap a square to bite it off, or an empty place to fill up to it."
	case "tactix":
		return "Tap a place to add or remove a counter."
	case "hackenbush":
		if (figure{}).Fits(p) {
			return e.sketch.Status(p)
		}
		return "Change this figure as text, or clear it and draw your own."
	}
	return "Tap where a row should end."
}

// Draw shows a position that is [Drawable].
func (e Easel) Draw(p engine.Position) view.Node {
	s := Sight{Frame: p, Use: board.Touch}
	var field board.Field
	switch p.Game() {
	case "hackenbush":
		if (figure{}).Fits(p) {
			return e.sketch.Draw(p, view.Node{})
		}
		return graph{}.Draw(p, Sight{Frame: p})
	case "tactix":
		lines := linesOf(p)
		field = grid(len(lines), len(lines[0]), true, s, func(cell int) board.Tile { return slot(place(cell), "rock", hasCounter(lines, cell)) })
		field.Class = "counter-board"
	case "chomp":
		rows := RowsOf(p)
		field = grid(min(max(len(rows)+1, easelBar-2), mostDrawnBar), min(max(int(rows[0])+1, easelBar), mostDrawnBar), true, s, func(cell int) board.Tile {
			if cell == 0 {
				return poison
			}
			return slot(place(cell), "chocolate", hasSquare(rows, cell))
		})
		field.Class = "bar-of-chocolate"
	default:
		field = board.Field{Class: "heaps", Across: easelRow, Use: board.Touch}
		for row, stones := range RowsOf(p) {
			cluster := board.Cluster{Caption: say.Letter(row)}
			for i := range min(int(stones)/easelRow*easelRow+easelRow, board.MostStones) {
				t := slot(fmt.Sprintf("Stone %d of row %s", i+1, say.Letter(row)), "rock", int64(i) < stones)
				t.Cell, t.Row, t.Column = row*side+i, row, i
				cluster.Tiles = append(cluster.Tiles, t)
			}
			field.Clusters = append(field.Clusters, cluster)
		}
	}
	field.Class, field.Name = field.Class+" easel", "The position being set up"
	return field.View()
}

func slot(name, class string, filled bool) board.Tile {
	return board.Tile{Name: name, Class: class + say.Either(filled, "", " taken"), Open: true, Checked: filled}
}

// Change applies a tap, which sends "cell", or one of the game's [Knobs].
func (e Easel) Change(p engine.Position, action string, number int64, text string, random *rand.Rand) (Easel, engine.Position) {
	switch {
	case action != "cell":
		return Easel{}, turn(p, action, number, text, random)
	case p.Game() == "hackenbush":
		if (figure{}).Fits(p) {
			e.sketch, p = e.sketch.Tap(p, number)
		}
	case number >= 0 && number < side*side && Drawable(p):
		p = tapped(p, int(number))
	}
	return e, p
}

func tapped(p engine.Position, cell int) engine.Position {
	row, column := cell/side, int64(cell%side)
	if p.Game() == "tactix" {
		lines := linesOf(p)
		if row < len(lines) && int(column) < len(lines[0]) {
			lines[row] = lines[row][:column] + say.Either(hasCounter(lines, cell), ".", "o") + lines[row][column+1:]
		}
		return Rebuilt(p, strings.Join(lines, "/"))
	}
	switch rows := RowsOf(p); {
	case p.Game() != "chomp" && row < len(rows):
		if rows[row] == column+1 {
			column--
		}
		rows[row] = column + 1
		return WithRows(p, rows...)
	case p.Game() != "chomp" || cell == 0:
		return p
	case hasSquare(rows, cell):
		return WithRows(p, bitten(rows, row, column)...)
	default:
		rows = slices.Concat(rows, make([]int64, max(row+1-len(rows), 0)))
		for above := range row + 1 {
			rows[above] = max(rows[above], column+1)
		}
		return WithRows(p, rows...)
	}
}
