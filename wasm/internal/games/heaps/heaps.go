// Package heaps is the games in which a move changes one row: subtraction games, Kayles, octal games and Grundy's game.
// A cell is a stone, by its row and its place there.
package heaps

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

type Game struct {
	game.Basic
	info game.Info
}

var (
	Subtract = &Game{info: game.Info{Name: "subtract", Title: msg.New("Subtraction"), Example: "subtract 10 9 set=1,3,4"}}
	Kayles   = &Game{info: game.Info{Name: "kayles", Title: msg.New("Kayles"), Example: "kayles 5 8"}}
	Octal    = &Game{info: game.Info{Name: "octal", Title: msg.New("Octal"), Example: "octal 7 10 code=0.07"}}
	Grundy   = &Game{info: game.Info{Name: "grundy", Title: msg.New("Grundy"), Example: "grundy 5 8 11"}}
)

// takesRuns reports whether a choice is a run of stones anywhere in a row. Otherwise it is one stone, and stands for all after it.
func takesRuns(p engine.Position) bool {
	return p.Game() == Kayles.info.Name || p.Game() == Octal.info.Name
}

// onlySplits reports whether the chosen stones are set apart, and not taken.
func onlySplits(p engine.Position) bool { return p.Game() == Grundy.info.Name }

func (g *Game) Info() game.Info { return g.info }

func (*Game) Traits(p engine.Position) game.Traits {
	return game.Traits{FromTheEnd: !takesRuns(p), Valued: !p.Misere(), RowsApart: !p.Misere()}
}

func (*Game) Views(start engine.Position, c game.Context) []game.View {
	return c.ViewsWith(game.Values, !start.Misere())
}

// Drawable is false for a code that starts with 4, whose splits take no stone to tap.
func (*Game) Drawable(p engine.Position, _ game.View) bool {
	return game.CanDrawRows(p) && !strings.HasPrefix(p.(engine.Heaps).Code(), "4.")
}

func (g *Game) Fits(p engine.Position) bool {
	return len(game.RowsOf(p)) <= board.MostRows && g.Drawable(p, game.Plain)
}

func (*Game) Draw(p engine.Position, s *game.DrawState) view.Node {
	runs := takesRuns(p)
	return Draw(p, s, func(cell int) bool {
		return slices.Contains(s.Chosen, cell) || !runs && len(s.Chosen) > 0 && cell/game.Side == s.Chosen[0]/game.Side && cell > s.Chosen[0]
	})
}

// Draw shows the rows of any game, without the empty ones. chosen is asked of each stone.
func Draw(p engine.Position, s *game.DrawState, chosen func(cell int) bool) view.Node {
	rows := game.RowsOf(p)
	field := board.Field{Class: "heaps", Label: msg.New("Rows of {rows, list}", rows), Across: int(min(max(slices.Max(game.RowsOf(s.Frame)), 7), 12)), Use: s.Use}
	for row, stones := range rows {
		if stones == 0 {
			continue
		}
		cluster := board.Cluster{Note: msg.Of(stones)}
		if s.View == game.Values {
			cluster.Note = msg.New("{stones} · value *{value}*", stones, game.Value(game.WithRows(p, stones)))
		}
		for i := range int(stones) {
			t := board.Tile{Cell: row*game.Side + i, Row: len(field.Clusters), Column: i, Label: msg.New("Stone {place} of a row of {stones}", i+1, stones), Open: true}
			t.Checked = chosen(t.Cell)
			if t.Class = "rock" + s.Class(t.Checked, -1); t.Checked && onlySplits(p) {
				t.Class = say.Either(s.Theirs, "rock apart theirs", "rock apart")
			}
			cluster.Tiles = append(cluster.Tiles, t)
		}
		field.Clusters = append(field.Clusters, cluster)
	}
	return field.View()
}

func (*Game) Tap(p engine.Position, chosen []int, cell int) []int {
	switch {
	case !game.HasPiece(game.RowsOf(p), cell):
		return chosen
	case takesRuns(p):
		return game.Extend(chosen, cell, 1)
	}
	return game.Only(chosen, cell)
}

func (*Game) After(p engine.Position, chosen []int) engine.Position {
	rows, row := game.RowsOf(p), chosen[0]/game.Side
	left := []int64{int64(chosen[0] % game.Side)}
	switch beyond := rows[row] - left[0] - int64(len(chosen)); {
	case onlySplits(p):
		left = append(left, rows[row]-left[0])
	case !takesRuns(p) || beyond == 0:
	case left[0] == 0:
		left[0] = beyond
	default:
		left = append(left, beyond)
	}
	return game.WithRows(p, slices.Concat(rows[:row], left, rows[row+1:])...)
}

// change finds the row that a move changes, and what is left of it.
func change(p, move engine.Position) (row int, stones int64, left []int64) {
	was, now := game.RowsOf(p), game.RowsOf(move)
	for row < len(was)-1 && was[row] == now[row] {
		row++
	}
	return row, was[row], now[row : row+1+len(now)-len(was)]
}

func (*Game) Cells(p, move engine.Position) []int {
	row, end, left := change(p, move)
	if !takesRuns(p) {
		end = left[0] + 1
	} else if len(left) == 2 {
		end -= left[1]
	}
	return game.Run(row*game.Side+int(left[0]), row*game.Side+int(end)-1, 1)
}

func (*Game) Changes(p, move engine.Position) []game.Change {
	row, _, left := change(p, move)
	return []game.Change{{Row: row, Left: left}}
}

func (g *Game) Rewrite(p engine.Position, changes []game.Change) (engine.Position, error) {
	return game.Rewrite(p, changes, g != Subtract)
}

func (g *Game) Encode(p, move engine.Position) string { return game.EncodeChanges(g.Changes(p, move)) }

func (g *Game) Decode(p engine.Position, code string) (engine.Position, error) {
	return game.DecodeChanges(g, p, code)
}

func (g *Game) Controls(p engine.Position) (controls []game.Control) {
	switch rules := p.(engine.Heaps); g {
	case Subtract:
		controls = []game.Control{{Name: "set", Label: msg.New("Take"), Options: strings.Fields("1 2 3 4 5 6 7"), Chosen: say.Each(rules.Takes(), say.Number), Several: true,
			Apply: func(a action.Action) (engine.Position, error) {
				takes, tapped := rules.Takes(), int64(a.Text[0]-'0')
				if i := slices.Index(takes, tapped); i < 0 {
					takes = append(takes, tapped)
				} else if len(takes) > 1 {
					takes = slices.Delete(takes, i, i+1)
				}
				return engine.NewSubtract(rules.Rows(), takes, p.Misere())
			}}}
	case Octal:
		controls = []game.Control{{Name: "code", Label: msg.New("Code"), Options: strings.Fields("0.07 0.137 0.16 0.6 0.77"), Chosen: []string{rules.Code()},
			Apply: func(a action.Action) (engine.Position, error) {
				return engine.NewOctal(rules.Rows(), a.Text, p.Misere())
			}}}
	}
	return append(controls, g.Basic.Controls(p)...)
}
