package family

import (
	"fmt"
	"math"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// queen is Wythoff's game, as a queen on a board and as two rows. A choice is the
// square to go to. The cells from firstStone on are the stones, which choose it too.
type queen struct{}

const (
	firstStone = side * side
	mostQueen  = 13
)

func square(p engine.Position) int { return int(RowsOf(p)[0]*side + RowsOf(p)[1]) }

// ColdSquare is the cold square of normal play whose second row is gap longer.
func ColdSquare(gap int64) []int64 { return coldSquare(gap, "") }

// coldPairs lists the cold squares under the ending of p, as far as a board reaches, with the shorter row first.
func coldPairs(p engine.Position, longest int64) (pairs [][]int64) {
	ending := Options(p)
	for gap := range longest/2 + 2 {
		if pair := coldSquare(gap, ending); pair[1] <= longest {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

func coldSquare(gap int64, ending string) []int64 {
	// From far enough up its diagonal, a winning move runs down to it.
	for _, move := range engine.Decide(Parse("wythoff " + say.Numbers([]int64{2*gap + 3, 3*gap + 3}) + " " + ending)).WinningMoves {
		if rows := RowsOf(move); rows[1]-rows[0] == gap {
			return rows
		}
	}
	return nil
}

func (queen) Words(p engine.Position) Words {
	return Words{
		Name: say.Marked(RowsOf(p)), Rules: "Take any number from one row, or the same number from both.", Invitation: "Tap a square for the queen, or tap the stones.",
		Verb: "Take", Did: "took", Last: "took the last stone", Ending: ending(p, "The last stone"),
	}
}

func (queen) Reason(p engine.Position) string {
	gap := slices.Max(RowsOf(p)) - slices.Min(RowsOf(p))
	if p.Misere() || gap >= math.MaxInt64/3-1 {
		return ""
	}
	return fmt.Sprintf("the gap is %d, and the cold pair with that gap is %s", gap, say.Marked(ColdSquare(gap)))
}

func (queen) Fits(p engine.Position) bool { return slices.Max(RowsOf(p)) <= mostQueen }

func (queen) Draw(p engine.Position, s Sight) view.Node {
	rows, frame, to := RowsOf(p), RowsOf(s.Frame), square(p)
	if s.Picked != nil {
		to = s.Picked[0]
	}
	showsCold := s.View != "plain" && s.View != ""
	mapOnly := showsCold && s.Use == board.Look
	var cold [][]int64
	if showsCold {
		cold = coldPairs(p, slices.Max(frame))
	}
	home := square(p)
	field := grid(int(frame[0]+1), int(frame[1]+1), false, s, func(cell int) board.Tile {
		a, b := int64(cell/side), int64(cell%side)
		t := board.Tile{Name: say.Number(a) + " " + say.Number(b), Class: say.Either((a+b)%2 == 0, "light", "dark"), Open: cell != home && a <= rows[0] && b <= rows[1], Checked: s.Picked != nil && cell == to}
		if slices.ContainsFunc(cold, func(pair []int64) bool { return pair[0] == min(a, b) && pair[1] == max(a, b) }) {
			t.Name, t.Class, t.Text = t.Name+", cold", "cold", "L"
		}
		if t.Home = cell == home; t.Home && !mapOnly {
			t.Name, t.Class, t.Text = t.Name+", the queen", t.Class+" queen", "♛"
		}
		inLine := a == rows[0] || b == rows[1] || a-b == rows[0]-rows[1]
		t.Class += say.Either(t.Open && inLine && s.Use == board.Touch, " open", "") + s.state(t.Checked, cell)
		return t
	})
	field.Class, field.Name = "chess", fmt.Sprintf("A board with the queen at %d, %d", rows[0], rows[1])
	if s.View == "golden" {
		// The lines run from the middle of the corner square.
		lines := fmt.Sprintf("M%[1]d %.2[2]fL.5 .5 %.2[2]f %[1]d", 20, 0.5+19.5*math.Phi)
		field.Backdrop = view.El("svg", "", view.El("path", "").Set("d", lines)).Set("viewBox", fmt.Sprintf("0 0 %d %d", frame[1]+1, frame[0]+1)).Set("aria-hidden", "true")
	}
	if mapOnly {
		field.Name = "A board whose cold squares are " + say.List(say.Each(cold, say.Numbers)) + ", and their mirror images"
		return field.View()
	}
	stones := board.Field{Class: "heaps twin", Name: "The same, as two rows", Across: int(max(slices.Max(frame), 7)), Use: s.Use}
	for row, left := range []int{to / side, to % side} {
		cluster := board.Cluster{Caption: say.Letter(row)}
		for i := range int(rows[row]) {
			cluster.Tiles = append(cluster.Tiles, board.Tile{
				Cell: s.Offset + firstStone + row*side + i, Row: row, Column: i, Name: fmt.Sprintf("Leave %d in row %s", i, say.Letter(row)),
				Class: "rock" + s.state(i >= left, -1), Open: true, Checked: i == left,
			})
		}
		stones.Clusters = append(stones.Clusters, cluster)
	}
	return view.El("div", "", field.View(), stones.View())
}

func (queen) Pick(p engine.Position, picked []int, cell int) []int {
	rows := RowsOf(p)
	if stone := cell - firstStone; stone >= 0 && stone < 2*side {
		to := slices.Concat(picked, []int{square(p)})[0]
		left := []int{to / side, to % side}
		if left[stone/side] == stone%side {
			stone += int(rows[stone/side]) - stone%side
		}
		left[stone/side] = stone % side
		cell, picked = left[0]*side+left[1], nil
	}
	if int64(cell/side) > rows[0] || int64(cell%side) > rows[1] || cell == square(p) {
		return nil
	}
	return only(picked, cell)
}

func (queen) After(p engine.Position, picked []int) engine.Position {
	return WithRows(p, int64(picked[0]/side), int64(picked[0]%side))
}

func (queen) Cells(_, move engine.Position) []int { return []int{square(move)} }

func (queen) Deed(p, move engine.Position) string {
	was, now := RowsOf(p), RowsOf(move)
	if was[0]-now[0] == was[1]-now[1] {
		return say.Number(was[0]-now[0]) + " from both rows"
	}
	return say.Take(board.Nim(was, engine.NimRules{}), board.Nim(now, engine.NimRules{})).String()
}

func (k queen) Advice(p, move engine.Position) Advice {
	was, now := RowsOf(p), RowsOf(move)
	a := Advice{Idea: "Each of the queen’s three lines has one cold square. Is any of them between her and the corner?"}
	// The proof cuts the longer row, or else both.
	a.Natural = was[0] > now[0] && was[0] >= was[1] || was[1] > now[1] && was[1] >= was[0]
	switch {
	case was[0] == now[0]:
		a.Where, a.Size = "Go left: take from row B.", fmt.Sprintf("Find the cold pair with a row of %d.", was[0])
	case was[1] == now[1]:
		a.Where, a.Size = "Go up: take from row A.", fmt.Sprintf("Find the cold pair with a row of %d.", was[1])
	default:
		a.Where, a.Size = "Go along the diagonal: take from both rows.", fmt.Sprintf("Find the cold pair with a gap of %d.", slices.Max(was)-slices.Min(was))
	}
	return a
}
