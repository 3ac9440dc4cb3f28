package family

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// counters is TacTix. A choice is a run of counters, in order.
type counters struct{}

// MostCounters is the longest side of a board.
const MostCounters = 6

func linesOf(p engine.Position) []string { return p.(engine.Counters).Lines() }

func hasCounter(lines []string, cell int) bool {
	return cell/side < len(lines) && cell%side < len(lines[0]) && lines[cell/side][cell%side] == 'o'
}

// image is where a half turn takes a cell.
func image(lines []string, cell int) int { return (len(lines)-1)*side + len(lines[0]) - 1 - cell }

func standing(lines []string) (cells []int) {
	for cell := range len(lines) * side {
		if hasCounter(lines, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func unpaired(lines []string) []int {
	return slices.DeleteFunc(standing(lines), func(cell int) bool { return hasCounter(lines, image(lines, cell)) })
}

func hasMiddle(lines []string) bool {
	return (len(lines)%2 == 1 || len(lines[0])%2 == 1) && hasCounter(lines, len(lines)/2*side+len(lines[0])/2)
}

// WinsByTheMiddle reports whether p is TacTix in normal play, where taking the middle leaves every counter paired.
func WinsByTheMiddle(p engine.Position) bool {
	_, is := p.(engine.Counters)
	return is && !p.Misere() && hasMiddle(linesOf(p)) && len(unpaired(linesOf(p))) == 0
}

func (counters) Words(p engine.Position) Words {
	return Words{
		Name: say.Count(len(standing(linesOf(p))), "counter"), Rules: "Take counters that stand side by side in a row or column.", Invitation: "Tap a counter, and then the far end of your run.",
		Verb: "Take", Did: "took", Last: "took the last counter", Ending: ending(p, "The last counter"),
	}
}

func (k counters) Reason(p engine.Position) string {
	lines := linesOf(p)
	switch odd := unpaired(lines); {
	case p.Misere():
	case len(odd) == 0:
		return "every counter has its opposite" + say.Either(hasMiddle(lines), ", but the middle is still there", "")
	case !hasMiddle(lines) && p.Check(k.After(p, odd)) == nil:
		return say.List(say.Each(odd, place)) + say.Either(len(odd) == 1, " has", " have") + " no opposite"
	}
	return ""
}

func (counters) Fits(p engine.Position) bool {
	return len(linesOf(p)) <= MostCounters && len(linesOf(p)[0]) <= MostCounters
}

func (counters) Draw(p engine.Position, s Sight) view.Node {
	lines := linesOf(p)
	field := grid(len(lines), len(lines[0]), true, s, func(cell int) board.Tile {
		if !hasCounter(lines, cell) {
			return board.Tile{Name: place(cell) + ", empty", Class: "bare" + s.state(false, cell)}
		}
		picked, opposite := slices.Contains(s.Picked, cell), image(lines, cell)
		t := board.Tile{Name: place(cell), Class: "rock" + s.state(picked, -1), Open: true, Checked: picked}
		if s.View == "mirror" && !picked && (!hasCounter(lines, opposite) || slices.Contains(s.Picked, opposite)) {
			t.Name, t.Class = t.Name+", with no opposite", t.Class+" lone"
		}
		return t
	})
	field.Class, field.Name = "counter-board", "Counters at "+say.List(say.Each(standing(lines), place))
	if p.Over() {
		field.Name = "An empty board"
	}
	return field.View()
}

// Pick stretches the run to a counter in line with it, unless there is a gap.
func (k counters) Pick(p engine.Position, picked []int, cell int) []int {
	if !hasCounter(linesOf(p), cell) {
		return picked
	}
	if len(picked) == 0 || slices.Contains(picked, cell) {
		return extend(picked, cell, 0)
	}
	first, last := min(cell, picked[0]), max(cell, picked[len(picked)-1])
	for _, step := range []int{1, side} {
		longer := run(first, last, step)
		isGap := func(c int) bool { return !hasCounter(linesOf(p), c) }
		isLeftOut := func(c int) bool { return !slices.Contains(longer, c) }
		if !slices.ContainsFunc(longer, isGap) && !slices.ContainsFunc(picked, isLeftOut) && !isLeftOut(cell) {
			return longer
		}
	}
	return []int{cell}
}

func (counters) After(p engine.Position, picked []int) engine.Position {
	lines := linesOf(p)
	for _, cell := range picked {
		line := lines[cell/side]
		lines[cell/side] = line[:cell%side] + "." + line[cell%side+1:]
	}
	return Rebuilt(p, strings.Join(lines, "/"))
}

func (counters) Cells(p, move engine.Position) []int {
	left := linesOf(move)
	return slices.DeleteFunc(standing(linesOf(p)), func(cell int) bool { return hasCounter(left, cell) })
}

func (k counters) Deed(p, move engine.Position) string {
	cells := k.Cells(p, move)
	return place(cells[0]) + say.Either(len(cells) > 1, " to "+place(cells[len(cells)-1]), "")
}

func (k counters) Advice(p, move engine.Position) Advice {
	cells := k.Cells(p, move)
	a := Advice{Where: "Take " + say.Count(len(cells), "counter") + " from row " + say.Letter(cells[0]/side) + "."}
	if len(cells) > 1 && cells[1] == cells[0]+side {
		a.Where = "Take " + say.Count(len(cells), "counter") + " from column " + say.Number(cells[0]%side+1) + "."
	}
	if a.Natural = !p.Misere() && len(unpaired(linesOf(move))) == 0 && (len(cells) <= 2 || len(unpaired(linesOf(p))) > 0); a.Natural {
		a.Idea = "Leave every counter with an opposite, and nothing in the very middle."
	}
	return a
}
