// Package chomp is Chomp. A choice is the square to bite.
package chomp

import (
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

// The longest side of a bar in a lesson, and in the playground, where it may scroll.
const lessonSide, drawnSide = 13, 20

func (*Game) Info() game.Info {
	return game.Info{Name: "chomp", Title: msg.New("Chomp"), Example: "chomp 4x7", NeverMisere: true}
}

func within(p engine.Position, side int) bool {
	rows := game.RowsOf(p)
	return len(rows) <= side && rows[0] <= int64(side)
}

func (*Game) Fits(p engine.Position) bool                  { return within(p, lessonSide) }
func (*Game) Drawable(p engine.Position, _ game.View) bool { return within(p, drawnSide) }

// IsWholeBar reports whether p is a rectangle of Chomp with a bite left in it.
func IsWholeBar(p engine.Position) bool {
	bar, inRows := p.(engine.InRows)
	return inRows && p.Game() == new(Game).Info().Name && !p.Over() && slices.Min(bar.Rows()) == bar.Rows()[0]
}

var poison = board.Tile{Label: msg.New("A1, the poison"), Class: "chocolate poison", Text: "☠"}

func (g *Game) Draw(p engine.Position, s *game.DrawState) view.Node {
	rows, left, frame := game.RowsOf(p), game.RowsOf(p), game.RowsOf(s.Frame)
	if len(s.Chosen) > 0 {
		left = game.RowsOf(g.After(p, s.Chosen))
	}
	field := &board.Field{Class: "bar-of-chocolate", Label: msg.New("A bar with rows of {rows, list}", rows), Use: s.Use, Stroke: board.AlongLine}
	return game.Grid(field, len(frame), int(frame[0]), true, func(cell int) board.Tile {
		switch {
		case cell == 0:
			return poison
		case !game.HasPiece(rows, cell):
			return board.Tile{Label: msg.New("{square}, eaten", game.Place(cell)), Class: "bare" + s.Class(false, cell)}
		}
		return board.Tile{Label: msg.Plain(game.Place(cell)), Class: "chocolate" + s.Class(!game.HasPiece(left, cell), -1), Open: true, Checked: slices.Contains(s.Chosen, cell)}
	})
}

func (*Game) Tap(p engine.Position, chosen []int, cell int) []int {
	if cell == 0 || !game.HasPiece(game.RowsOf(p), cell) {
		return chosen
	}
	return game.Only(chosen, cell)
}

// Stroke bites off all that it crosses.
func (*Game) Stroke(_ engine.Position, _, crossed []int) game.Stroke {
	return game.Stroke{Taps: []int{slices.Min(crossed)}}
}

func (*Game) After(p engine.Position, chosen []int) engine.Position {
	return game.Must(bitten(p, []game.Change{{Row: chosen[0] / game.Side, Left: []int64{int64(chosen[0] % game.Side)}}}, false))
}

// bitten changes some rows, and those below follow.
func bitten(p engine.Position, changes []game.Change, splits bool) (engine.Position, error) {
	var following []game.Change
	for row, squares := range game.RowsOf(p) {
		for _, c := range changes {
			if c.Row < row {
				squares = min(squares, c.Left[0])
			}
		}
		following = append(following, game.Change{Row: row, Left: []int64{squares}})
	}
	return game.Rewrite(p, append(following, changes...), splits)
}

// bite is the change to the highest row that a move shortens. The rows below follow from it.
func bite(p, move engine.Position) game.Change {
	was, now, row := game.RowsOf(p), append(game.RowsOf(move), 0), 0
	for was[row] == now[row] {
		row++
	}
	return game.Change{Row: row, Left: now[row : row+1]}
}

func (*Game) Cells(p, move engine.Position) []int           { return []int{bite(p, move).Cell()} }
func (*Game) Changes(p, move engine.Position) []game.Change { return []game.Change{bite(p, move)} }

func (*Game) Rewrite(p engine.Position, changes []game.Change) (engine.Position, error) {
	for _, c := range changes {
		if c.Row == 0 && len(c.Left) == 1 && c.Left[0] == 0 {
			return nil, game.InRow(0, msg.New("the poison must stay, so leave at least 1"))
		}
	}
	return bitten(p, changes, false)
}

func (g *Game) Encode(p, move engine.Position) string { return game.EncodeChanges(g.Changes(p, move)) }

func (*Game) Decode(p engine.Position, code string) (engine.Position, error) {
	if changes := game.ChangesIn(p, code); changes != nil {
		return bitten(p, changes, true)
	}
	return nil, game.ErrNoMove
}

func (*Game) Controls(p engine.Position) []game.Control {
	return []game.Control{game.Shuffle(p, 0, func(rows []int64) {
		slices.Sort(rows)
		slices.Reverse(rows)
	})}
}

func (*Game) Sizes(p engine.Position, _ *game.Lesson) []game.Control {
	rows := game.RowsOf(p)
	return game.SideSliders(p, game.SizeName(0), game.SizeName(1), int64(len(rows)), rows[0], lessonSide)
}

func (*Game) Editor() game.PositionEditor { return &editor{} }

type editor struct{}

// The editor offers at least so many rows and columns.
const fewestRows, fewestColumns = 6, 8

func (*editor) Invitation(engine.Position) msg.M {
	return msg.New("Tap a square to bite it off, or an empty place to fill up to it.")
}

func (*editor) Draw(p engine.Position, _ view.Node) view.Node {
	rows := game.RowsOf(p)
	down, across := min(max(len(rows)+1, fewestRows), drawnSide), min(max(int(rows[0])+1, fewestColumns), drawnSide)
	return game.Grid(&board.Field{Class: "bar-of-chocolate easel", Label: game.BeingSetUp, Use: board.Touch}, down, across, true, func(cell int) board.Tile {
		if cell == 0 {
			return poison
		}
		return game.Slot(msg.Plain(game.Place(cell)), "chocolate", game.HasPiece(rows, cell))
	})
}

func (e *editor) Tap(p engine.Position, cell int) (game.PositionEditor, engine.Position) {
	rows := game.RowsOf(p)
	switch {
	case cell == 0 || cell >= game.Side*game.Side:
		return e, p
	case game.HasPiece(rows, cell):
		return e, new(Game).After(p, []int{cell})
	}
	for row := range cell/game.Side + 1 {
		if row == len(rows) {
			rows = append(rows, 0)
		}
		rows[row] = max(rows[row], int64(cell%game.Side+1))
	}
	return e, game.WithRows(p, rows...)
}

func (*Game) Words(p engine.Position) game.Words {
	rows := game.RowsOf(p)
	w := game.Words{
		Name: msg.Plain(say.Marked(rows)), Rules: msg.New("Bite a square, with all below it and to its right."), Ending: msg.New("Whoever is left the poison **loses.**"),
		Invitation: msg.New("Swipe across squares to bite, or tap one to choose."), Confirm: msg.New("Bite"),
		Last: msg.Pattern("{who, select, you {you left} me {I left} other {{name} left}} only the poison"),
		Won:  msg.New("You have left me the poison"),
	}
	if len(rows) > board.MostRows && rows[0] <= game.Side {
		total := int64(0)
		for _, squares := range rows {
			total += squares
		}
		w.Name = msg.New("{squares, plural, one {# square} other {# squares}}", total)
	}
	return w
}

var verb = &game.Verb{
	Command: msg.Pattern("Bite {what}"), Infinitive: msg.Pattern("bite {what}"),
	Does: msg.Pattern("{who, select, you {you bite} me {I bite} other {{name} bites}} {what}"),
	Did:  msg.Pattern("{who, select, you {you bit} me {I bit} other {{name} bit}} {what}"),
}

func (*Game) DescribeMove(p, move engine.Position) game.Move {
	c := bite(p, move)
	return game.Move{Verb: verb, What: msg.New("at {square}", say.Letter(c.Row)+say.Number(c.Left[0]+1))}
}

// isTwoArms reports whether only the top row and the left column are left.
func isTwoArms(rows []int64) bool { return len(rows) == 1 || rows[1] == 1 }

func (*Game) Reason(p engine.Position) msg.M {
	switch rows := game.RowsOf(p); {
	case isTwoArms(rows):
		return msg.New("the two arms have {across} and {down} squares", rows[0]-1, len(rows)-1)
	case len(rows) == 2:
		return msg.New("the top row is {squares, plural, =0 {no} one {# square} other {# squares}} longer than the other", rows[0]-rows[1])
	}
	return msg.M{}
}

func (*Game) Advice(p, move engine.Position) game.Advice {
	a := game.Advice{Where: msg.New("Bite in row {row}.", say.Letter(bite(p, move).Row)), Natural: true}
	switch left := game.RowsOf(move); {
	case move.Over():
		a.Idea = msg.New("You can leave me nothing but the poison.")
	case isTwoArms(left):
		a.Idea = msg.New("Leave two thin arms of equal length, and you can mirror me.")
		a.Size = msg.New("Each arm should keep {squares, plural, one {# square} other {# squares}}.", len(left)-1)
	case len(left) == 2:
		a.Idea, a.Size = msg.New("Leave two rows, with the top one just one square longer."), msg.New("The top row should have {squares}.", left[0])
	default:
		a.Natural = false
	}
	return a
}

func (*Game) ProvedWin(p engine.Position) (why game.Explanation, proved bool) {
	return game.Explanation{Text: msg.New("On a whole bar the first player can always win, but that proof names no bite."), Step: "chomp/#theorem", Title: game.ProofIn(11)}, IsWholeBar(p)
}

func (g *Game) Explain(a engine.Answer) game.Explanation {
	if reason := g.Reason(a.Position); !reason.Empty() {
		rule := msg.Either(isTwoArms(game.RowsOf(a.Position)),
			msg.New("Two thin arms are losing exactly when they are equal."), msg.New("Two rows are losing exactly when the top one is one square longer."))
		return game.Explanation{Text: msg.Join(msg.Sentence(reason), rule), Step: "chomp/#solved", Title: game.ProofIn(11)}
	}
	why, proved := g.ProvedWin(a.Position)
	if !proved {
		why = game.TwoRules
	}
	return why.After(game.Searched)
}
