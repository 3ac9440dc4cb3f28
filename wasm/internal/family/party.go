package family

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// party is plain Nim among several players, in the course's own picture.
type party struct{ rows }

// NimCell is the cell of the stone that a Nim picture's "pick" names.
func NimCell(row, leaves int64) int { return int(row*side + leaves) }

// counted has the rows of a party's position, under rules that count modulo its players.
func counted(p engine.Position) engine.Nim {
	return board.Nim(RowsOf(p), engine.NimRules{Rows: int64(Players(p) - 1)})
}

func (k party) Words(p engine.Position) Words { return k.rows.Words(Table(p)) }

func (party) Reason(p engine.Position) string { return say.Balance(counted(p)).String() }

func (party) Fits(p engine.Position) bool {
	nim, isNim := Table(p).(engine.Nim)
	return isNim && nim.Rules() == engine.NimRules{} && len(nim.Rows()) <= board.MostRows && slices.Max(nim.Rows()) <= board.MostBundled && Players(p) == 3
}

func (k party) Draw(p engine.Position, s Sight) view.Node {
	picture := board.Picture{Position: counted(p), Mode: board.Rows, Tally: board.Verdict, Frame: RowsOf(s.Frame), Theirs: s.Theirs, Pickable: s.Use == board.Touch, OneRow: true}
	if s.View == "bundles" {
		picture.Mode = board.Bundles
	}
	if s.Picked != nil {
		picture.Leaves = RowsOf(k.After(p, s.Picked))
	}
	return picture.View()
}

func (party) Deed(p, move engine.Position) string {
	return say.Take(counted(p), counted(move)).String()
}

func (party) Advice(p, move engine.Position) Advice {
	row, _, left := change(p, move)
	a := Advice{Where: "Take from " + say.Rows(row).String() + ".", Size: fmt.Sprintf("Leave %s in it.", say.Either(left[0] == 0, "nothing", say.Sum(say.Bundles(left[0])))), Natural: true}
	a.Idea = say.Sentence(say.Balance(counted(p)).String()) + say.Either(counted(move).Balance().Balanced(), " One row can mend that.", " No one row can mend that, but two can. Do half, and the next player will do the rest.")
	return a
}
