// Package wythoff is Wythoff's game, as a queen on a board and as two rows.
// A choice is the square to go to. The cells from firstStone on are the stones, which choose it too.
package wythoff

import (
	"fmt"
	"math"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

type Game struct {
	game.Basic
	game.WholeRows
}

const (
	firstStone = game.Side * game.Side
	longestRow = 13
)

func (*Game) Info() game.Info {
	return game.Info{Name: "wythoff", Title: msg.New("Wythoff"), Example: "wythoff 7 10"}
}

func (*Game) Views(_ engine.Position, c game.Context) []game.View {
	return c.ViewsWith(game.Cold, true)
}
func (*Game) Fits(p engine.Position) bool                    { return slices.Max(game.RowsOf(p)) <= longestRow }
func (g *Game) Drawable(p engine.Position, _ game.View) bool { return g.Fits(p) }

func (*Game) Controls(p engine.Position) []game.Control {
	return []game.Control{game.Shuffle(p, 0, nil)}
}

// square is the cell that the queen stands on.
func square(p engine.Position) int {
	rows := game.RowsOf(p)
	return int(rows[0]*game.Side + rows[1])
}

// target is the square that is chosen, or else the queen's own.
func target(p engine.Position, chosen []int) int {
	if len(chosen) > 0 {
		return chosen[0]
	}
	return square(p)
}

// ColdSquare is the cold square of normal play whose second row is gap longer.
func ColdSquare(gap int64) []int64 {
	return coldSquare(game.Must(engine.Parse(new(Game).Info().Example)), gap)
}

// coldSquare is that under the ending of p.
func coldSquare(p engine.Position, gap int64) []int64 {
	// From far enough up its diagonal, a winning move runs down to it.
	for _, move := range engine.Decide(game.WithRows(p, 2*gap+3, 3*gap+3)).WinningMoves {
		if rows := game.RowsOf(move); rows[1]-rows[0] == gap {
			return rows
		}
	}
	return nil
}

func (*Game) Draw(p engine.Position, s *game.DrawState) view.Node {
	rows, frame, home := game.RowsOf(p), game.RowsOf(s.Frame), square(p)
	showsCold := s.View != game.Plain && s.View != ""
	mapOnly := showsCold && s.Use == board.Look
	var cold []string // with the shorter row first
	for gap := int64(0); showsCold && gap < slices.Max(frame)/2+2; gap++ {
		if pair := coldSquare(p, gap); pair[1] <= slices.Max(frame) {
			cold = append(cold, say.Numbers(pair))
		}
	}
	field := &board.Field{Class: "chess", Label: msg.New("A board with the queen at {row}, {column}", rows[0], rows[1]), Use: s.Use, Stroke: board.Dragged}
	if s.View == game.Golden {
		// The lines run from the middle of the corner square.
		lines := fmt.Sprintf("M%[1]d %.2[2]fL.5 .5 %.2[2]f %[1]d", 20, 0.5+19.5*math.Phi)
		field.Backdrop = view.El("svg", "", view.El("path", "").Set("d", lines)).Set("viewBox", "0 0 "+say.Number(frame[1]+1)+" "+say.Number(frame[0]+1)).Unspoken()
	}
	if mapOnly {
		field.Label = msg.New("A board whose cold squares are {squares, list}, and their mirror images", cold)
	}
	squares := game.Grid(field, int(frame[0]+1), int(frame[1]+1), false, func(cell int) board.Tile {
		a, b := int64(cell/game.Side), int64(cell%game.Side)
		t := board.Tile{Label: msg.Plain(say.Number(a) + " " + say.Number(b)), Class: say.Either((a+b)%2 == 0, "light", "dark"), Home: cell == home}
		t.Open, t.Checked = !t.Home && a <= rows[0] && b <= rows[1], slices.Contains(s.Chosen, cell)
		if slices.Contains(cold, say.Number(min(a, b))+" "+say.Number(max(a, b))) {
			t.Label, t.Class, t.Text = msg.New("{square}, cold", t.Label), "cold", msg.New("L").String()
		}
		if t.Home && !mapOnly {
			t.Label, t.Class, t.Text = msg.New("{square}, the queen", t.Label), t.Class+say.Either(s.Use == board.Look, " queen", " queen handle"), "♛"
		}
		inLine := a == rows[0] || b == rows[1] || a-b == rows[0]-rows[1]
		t.Class += say.Either(t.Open && inLine && s.Use == board.Touch, " open", "") + s.Class(t.Checked, cell)
		return t
	})
	if mapOnly {
		return squares
	}
	return view.El("div", "", squares, drawRows(p, s))
}

func drawRows(p engine.Position, s *game.DrawState) view.Node {
	rows, to := game.RowsOf(p), target(p, s.Chosen)
	stones := board.Field{Class: "heaps twin", Label: msg.New("The same, as two rows"), Across: int(max(slices.Max(game.RowsOf(s.Frame)), 7)), Use: s.Use}
	for row, left := range [...]int{to / game.Side, to % game.Side} {
		cluster := board.Cluster{Note: msg.Plain(say.Letter(row))}
		for i := range int(rows[row]) {
			cluster.Tiles = append(cluster.Tiles, board.Tile{
				Cell: firstStone + row*game.Side + i, Row: row, Column: i, Label: msg.New("Leave {stones} in row {row}", i, say.Letter(row)),
				Class: "rock" + s.Class(i >= left, -1), Open: true, Checked: i == left,
			})
		}
		s.MakeWay(row, cluster.Tiles, stones.Across)
		stones.Clusters = append(stones.Clusters, cluster)
	}
	return stones.View()
}

func (*Game) Tap(p engine.Position, chosen []int, cell int) []int {
	rows := game.RowsOf(p)
	if stone := cell - firstStone; stone >= 0 && stone < 2*game.Side {
		to, row, place := target(p, chosen), stone/game.Side, stone%game.Side
		left := [...]int{to / game.Side, to % game.Side}
		if left[row] == place {
			place = int(rows[row])
		}
		left[row] = place
		cell, chosen = left[0]*game.Side+left[1], nil
	}
	if int64(cell/game.Side) > rows[0] || int64(cell%game.Side) > rows[1] || cell == square(p) {
		return nil
	}
	return game.Only(chosen, cell)
}

// Stroke drops the queen on the last square. A stroke of stones may be half of a move from both rows.
func (*Game) Stroke(p engine.Position, chosen, crossed []int) game.Stroke {
	if crossed[0] < firstStone {
		return game.Stroke{Taps: crossed[len(crossed)-1:]}
	}
	to, stones := target(p, chosen), make([]int, len(crossed))
	for i, cell := range crossed {
		stones[i] = cell - firstStone
	}
	stroke := game.CountedStroke(game.RowsOf(p), stones)
	if slices.Min(game.RowsOf(p)) > 0 {
		stroke = game.PartialStroke(game.RowsOf(p), []int64{int64(to / game.Side), int64(to % game.Side)}, stones, false)
	}
	for i := range stroke.Taps {
		stroke.Taps[i] += firstStone
	}
	return stroke
}

func (*Game) After(p engine.Position, chosen []int) engine.Position {
	return game.WithRows(p, int64(chosen[0]/game.Side), int64(chosen[0]%game.Side))
}

func (*Game) Cells(_, move engine.Position) []int { return []int{square(move)} }

func (*Game) Words(p engine.Position) game.Words {
	return game.Words{
		Name: msg.Plain(say.Marked(game.RowsOf(p))), Rules: msg.New("Take any number from one row, or the same number from both."), Ending: msg.New(game.LastStone, p.Misere()),
		Invitation: msg.New("Drag the queen, or tap a square or the stones."), Confirm: msg.New("Take"), Last: game.TookLastStone,
		Won: msg.New(game.WonLastStone, p.Misere()),
	}
}

func (*Game) DescribeMove(p, move engine.Position) game.Move {
	was, now, row := game.RowsOf(p), game.RowsOf(move), 0
	if was[0]-now[0] == was[1]-now[1] {
		return game.Move{Verb: game.Take, What: msg.New("{stones} from both rows", was[0]-now[0])}
	} else if was[0] == now[0] {
		row = 1
	}
	return game.Move{Verb: game.Take, What: msg.New("{stones} from row\u00a0{row}", was[row]-now[row], say.Letter(row))}
}

func gapOf(p engine.Position) int64 {
	rows := game.RowsOf(p)
	return max(rows[0]-rows[1], rows[1]-rows[0])
}

func (*Game) Reason(p engine.Position) msg.M {
	gap := gapOf(p)
	if p.Misere() || gap >= math.MaxInt64/3-1 {
		return msg.M{}
	}
	return msg.New("the gap is {gap}, and the cold pair with that gap is {pair}", gap, say.Marked(coldSquare(p, gap)))
}

func (*Game) Advice(p, move engine.Position) game.Advice {
	was, now := game.RowsOf(p), game.RowsOf(move)
	a := game.Advice{Idea: msg.New("Each of the queen’s three lines has one cold square. Is any of them between her and the corner?")}
	// The proof cuts the longer row, or else both.
	a.Natural = was[0] > now[0] && was[0] >= was[1] || was[1] > now[1] && was[1] >= was[0]
	const withRow = msg.Pattern("Find the cold pair with a row of {stones}.")
	switch {
	case was[0] == now[0]:
		a.Where, a.Size = msg.New("Go left: take from row B."), msg.New(withRow, was[0])
	case was[1] == now[1]:
		a.Where, a.Size = msg.New("Go up: take from row A."), msg.New(withRow, was[1])
	default:
		a.Where, a.Size = msg.New("Go along the diagonal: take from both rows."), msg.New("Find the cold pair with a gap of {gap}.", gapOf(p))
	}
	return a
}

func (g *Game) Explain(a engine.Answer) game.Explanation {
	why := game.Explanation{Text: msg.New("The losing positions are exactly the cold pairs."), Step: "wythoff/#theorem", Title: game.ProofIn(10)}
	switch {
	case a.Position.Misere():
		why.Text = msg.New("The cold pairs are as in normal play, but with `0 1` and `2 2` in place of `0 0` and `1 2`. The course does not prove that.")
		why.Title = msg.New("The proof for normal play, in chapter 10")
		return why
	case len(a.WinningMoves) > 0:
		return why.After(msg.New("This pair is not cold, and one move reaches the cold pair {pair}.", say.Marked(game.RowsOf(a.WinningMoves[0]))))
	}
	return why.After(game.ReasonOrValue(g.Reason(a.Position), a.NimValue))
}
