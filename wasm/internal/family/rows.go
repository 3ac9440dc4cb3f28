package family

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// rows is the games in which a move changes one row. A cell is a row and a stone in it.
type rows struct{}

func splits(p engine.Position) bool { return p.Game() == "kayles" || p.Game() == "octal" }

func (rows) summands(p engine.Position) summands {
	var parts []engine.Position
	for _, stones := range RowsOf(p) {
		if stones > 0 {
			parts = append(parts, WithRows(p, stones))
		}
	}
	return summandsOf("row", parts)
}

// option is the value of the one option that a game has.
func option(p engine.Position) string {
	_, rest, _ := strings.Cut(p.String(), "=")
	value, _, _ := strings.Cut(rest, " ")
	return value
}

func (rows) Words(p engine.Position) Words {
	w := Words{
		Name: say.Marked(RowsOf(p)), Invitation: "Tap a stone to choose it and all those after it.", Verb: "Take", Did: "took",
		Last: "made the last move", Ending: ending(p, "The last move"),
	}
	if nim, isNim := p.(engine.Nim); isNim {
		w.Rules, _, _ = strings.Cut(nim.Rules().Describe(), " The last")
		w.Last, w.Ending = "took the last stone", ending(p, "The last stone")
		return w
	}
	switch p.Game() {
	case "subtract":
		w.Rules = "Take " + strings.Replace(say.List(strings.Split(option(p), ",")), " and ", " or ", 1) + " from one row."
	case "grundy":
		w.Rules, w.Verb, w.Did, w.Invitation = "Split one row into two of unequal length.", "Split", "split", "Tap the stone where the second part begins."
	case "kayles":
		w.Rules, w.Invitation = "Take one stone, or two side by side, from anywhere in a row.", "Tap a stone, and perhaps its neighbour."
	default:
		w.Rules, w.Invitation = octalRules(option(p)), "Tap each stone of a run."
	}
	return w
}

// whereTaken is what each digit of an octal code allows.
var whereTaken = []string{"", "as a whole row", "from an end, leaving some", "from an end", "from the middle", "from the middle or as a whole row", "from anywhere, leaving some", "from anywhere"}

func octalRules(code string) string {
	var takes []string
	for i, digit := range code[2:] {
		if digit != '0' {
			takes = append(takes, say.Number(i+1)+" "+whereTaken[digit-'0'])
		}
	}
	if len(takes) == 0 || len(takes) > 4 || code[0] == '4' {
		return "Take stones side by side, or split a row, as the code " + code + " allows."
	}
	return "Take stones side by side: " + strings.Join(takes, "; or ") + "."
}

func (k rows) Reason(p engine.Position) string { return k.summands(p).reason() }

func (rows) Fits(p engine.Position) bool {
	nim, _ := p.(engine.Nim)
	return len(RowsOf(p)) <= board.MostRows && nim.Rules().Rows <= 1 && canTapRows(p)
}

// canTapRows is false for a code that starts with 4, whose splits take no stone to tap.
func canTapRows(p engine.Position) bool {
	return slices.Max(RowsOf(p)) <= board.MostStones && !strings.HasPrefix(option(p), "4.")
}

func (rows) Draw(p engine.Position, s Sight) view.Node {
	field := board.Field{Class: "heaps", Name: "Rows of " + say.List(say.Each(RowsOf(p), say.Number)), Across: int(min(max(slices.Max(RowsOf(s.Frame)), 7), 12)), Use: s.Use}
	for row, stones := range RowsOf(p) {
		cluster := board.Cluster{Caption: say.Number(stones)}
		if s.View == "values" {
			cluster.Caption += " · value *" + say.Number(Value(WithRows(p, stones))) + "*"
		}
		for i := range int(stones) {
			cell := row*side + i
			picked := slices.Contains(s.Picked, cell)
			class := s.state(picked, -1)
			if picked && p.Game() == "grundy" {
				class = " apart" + say.Either(s.Theirs, " theirs", "")
			}
			cluster.Tiles = append(cluster.Tiles, board.Tile{
				Cell: s.Offset + cell, Row: len(field.Clusters), Column: i, Name: fmt.Sprintf("Stone %d of a row of %d", i+1, stones), Class: "rock" + class, Open: true, Checked: picked,
			})
		}
		if stones > 0 {
			field.Clusters = append(field.Clusters, cluster)
		}
	}
	return field.View()
}

func run(first, last, step int) (cells []int) {
	for cell := first; cell <= last; cell += step {
		cells = append(cells, cell)
	}
	return cells
}

func (rows) Pick(p engine.Position, picked []int, cell int) []int {
	row, all := cell/side, RowsOf(p)
	switch {
	case row >= len(all) || int64(cell%side) >= all[row]:
		return picked
	case splits(p):
		return extend(picked, cell, 1)
	case len(picked) > 0 && picked[0] == cell:
		return nil
	}
	return run(cell, row*side+int(all[row])-1, 1)
}

// extend adds a cell to either end of a run, or takes it off; any other cell starts a new run.
func extend(picked []int, cell, step int) []int {
	switch last := len(picked) - 1; {
	case last < 0:
	case cell == picked[0]:
		return picked[1:]
	case cell == picked[last]:
		return picked[:last]
	case cell == picked[0]-step || cell == picked[last]+step:
		return run(min(cell, picked[0]), max(cell, picked[last]), step)
	}
	return []int{cell}
}

func (rows) After(p engine.Position, picked []int) engine.Position {
	all, row := RowsOf(p), picked[0]/side
	left := []int64{int64(picked[0] % side)}
	right := all[row] - left[0] - int64(len(picked))
	if p.Game() == "grundy" {
		right = int64(len(picked))
	}
	if left[0] == 0 && p.Game() != "grundy" {
		left[0] = right
	} else if right > 0 {
		left = append(left, right)
	}
	return WithRows(p, slices.Replace(all, row, row+1, left...)...)
}

// change finds the row that a move changes, and what is left of it.
func change(p, move engine.Position) (row int, stones int64, left []int64) {
	was, now := RowsOf(p), RowsOf(move)
	for row < len(was)-1 && was[row] == now[row] {
		row++
	}
	return row, was[row], now[row : row+1+len(now)-len(was)]
}

func (rows) Cells(p, move engine.Position) []int {
	row, stones, left := change(p, move)
	if len(left) == 2 && p.Game() != "grundy" {
		stones -= left[1]
	}
	return run(row*side+int(left[0]), row*side+int(stones)-1, 1)
}

func (rows) Deed(p, move engine.Position) string {
	if nim, is := p.(engine.Nim); is && len(say.Changed(nim, move.(engine.Nim))) > 1 {
		return say.Take(nim, move.(engine.Nim)).String()
	}
	_, stones, left := change(p, move)
	if p.Game() == "grundy" {
		return fmt.Sprintf("%d into %s", stones, say.List(say.Each(left, say.Number)))
	}
	switch taken := stones - left[0]; {
	case len(left) == 1 && left[0] > 0 && splits(p):
		return fmt.Sprintf("%d from the end of the row of %d", taken, stones)
	case len(left) == 1:
		return fmt.Sprintf("%d from the row of %d", taken, stones)
	case taken == left[1]:
		return fmt.Sprintf("the row of %d apart, after stone\u00a0%d", stones, left[0])
	default:
		return fmt.Sprintf("%d from the row of %d, after stone\u00a0%d", taken-left[1], stones, left[0])
	}
}

func (k rows) Advice(p, move engine.Position) Advice {
	_, stones, left := change(p, move)
	return k.summands(p).advice(k.summands(move), fmt.Sprintf("Move in the row of %d%s.", stones, say.Either(len(left) == 2, ", and leave it in two parts", "")))
}
