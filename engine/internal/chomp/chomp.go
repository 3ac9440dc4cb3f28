// Package chomp is Chomp: bite a square of a bar, with all those below it and to its right.
// The poisoned corner is never a move, so whoever is left with it alone has lost.
package chomp

import (
	"iter"
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/notation"
	"github.com/laststone/laststone/engine/msg"
)

// Position is the lengths of a bar's rows, from the poisoned one on. None is empty.
type Position struct {
	rows []int64
	// sized is set if the bar was given as rows × columns, and is printed so.
	sized bool
}

func (p Position) Rows() []int64 { return slices.Clone(p.rows) }
func (p Position) Game() string  { return "chomp" }
func (p Position) Misere() bool  { return false }
func (p Position) Over() bool    { return len(p.rows) == 1 && p.rows[0] == 1 }

func (p Position) String() string {
	if p.sized {
		return notation.Sized("chomp", int64(len(p.rows)), p.rows[0])
	}
	return notation.Print("chomp", p.rows)
}

func (p Position) bite(row int, column int64) Position {
	if column == 0 {
		return Position{rows: p.rows[:row]}
	}
	rows := slices.Clone(p.rows)
	for ; row < len(rows) && rows[row] > column; row++ {
		rows[row] = column
	}
	return Position{rows: rows}
}

// Moves goes column by column, so the bites nearest the poison come first.
func (p Position) Moves() iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		for column := range p.rows[0] {
			for row := 0; row < len(p.rows) && p.rows[row] > column; row++ {
				if (row > 0 || column > 0) && !yield(p.bite(row, column)) {
					return
				}
			}
		}
	}
}

func (p Position) Check(next game.Position) error {
	after, same := next.(Position)
	if !same {
		return game.ErrOtherGame
	}
	for row, length := range p.rows {
		var left int64
		if row < len(after.rows) {
			left = after.rows[row]
		}
		if left < length && slices.Equal(p.bite(row, left).rows, after.rows) {
			return nil
		} else if left != length {
			break
		}
	}
	return msg.New("a bite takes one square, with all those below it and to its right")
}

// Family is the game's entry in the engine's table; see [game.Family].
type Family struct{ game.Basic }

// ErrMisere refuses the ending that Chomp lacks.
var ErrMisere = msg.New(`chomp takes no "misere", since its poison sets the ending: remove it`)

func (Family) Read(s *notation.Statement) (game.Position, error) {
	rows := s.Numbers
	switch {
	case s.Ending == "misere":
		return nil, ErrMisere
	case s.Size != nil && rows != nil:
		return nil, msg.New(`chomp takes a size or row lengths, not both: write "{size}" or "{rows}"`, "chomp 4x7", "chomp 8 5 1")
	case s.Size != nil && s.Size[0] > notation.MostRows:
		return nil, notation.TooManyRows(s.Size[0])
	case s.Size != nil:
		rows = slices.Repeat(s.Size[1:], int(s.Size[0]))
	}
	if err := s.Allow("chomp", "size"); err != nil {
		return nil, err
	}
	return newBar(rows, s.Size != nil)
}

func (Position) WithRows(rows []int64) (game.Position, error) {
	return newBar(slices.Clone(rows), false)
}

// newBar drops the empty rows.
func newBar(rows []int64, sized bool) (game.Position, error) {
	if err := notation.CheckRows(rows, "chomp 8 5 1"); err != nil {
		return nil, err
	}
	for row := 1; row < len(rows); row++ {
		if len(rows) == 2 && rows[0] > 0 && rows[1] > rows[0] {
			return nil, msg.New(`for a whole bar write "{example}", or else list the rows from the poisoned one, longest first`, notation.Sized("chomp", rows[0], rows[1]))
		} else if rows[row] > rows[row-1] {
			return nil, msg.New("a row of {longer} cannot follow one of {shorter}: list the rows from the poisoned one, longest first", rows[row], rows[row-1])
		}
	}
	if empty := slices.Index(rows, 0); empty == 0 {
		return nil, msg.New(`the bar has no squares: it needs at least the poison, as in "{example}"`, "chomp 1")
	} else if empty > 0 {
		rows = rows[:empty]
	}
	return Position{rows, sized}, nil
}

func (Family) Key(p game.Position) string { return game.RowsKey(p.(Position).rows) }

func (Family) Reach(p game.Position) float64 { return shapesWithin(p.(Position).rows) }

// Least leaves out the two arms, since one bite of a long arm may leave a small game.
func (Family) Least(p game.Position) float64 {
	rows := p.(Position).Rows()
	if len(rows) > 1 {
		rows[0] = rows[1]
	}
	if thin := slices.Index(rows, 1); thin >= 0 {
		rows = rows[:thin+1]
	}
	return shapesWithin(rows)
}

// AsNim holds for a hook.
func (p Position) AsNim() (rows game.Rows, most int64, is bool) {
	return game.Rows{Stones: []int64{p.rows[0] - 1, int64(len(p.rows) - 1)}, Leave: func(arm int, left []int64) game.Position {
		if arm == 0 {
			return p.bite(0, left[0]+1)
		}
		return p.bite(int(left[0])+1, 0)
	}}, 0, p.isHook()
}

// isHook reports whether only the poison's row and column are left, which are two rows of Nim.
func (p Position) isHook() bool { return len(p.rows) == 1 || p.rows[1] == 1 }

// Decide covers a hook, which is lost when its arms are equal, and two rows, which
// are lost when the first is one longer.
func (Family) Decide(position game.Position) (wins, proved bool) {
	p := position.(Position)
	if p.isHook() {
		return p.rows[0] != int64(len(p.rows)), true
	}
	return p.rows[0] != p.rows[1]+1, len(p.rows) == 2
}

func (Family) WinningMoves(position game.Position, _ int) ([]game.Position, bool) {
	p := position.(Position)
	var move Position
	switch long := p.rows[0]; {
	case p.isHook() && long > int64(len(p.rows)):
		move = p.bite(0, int64(len(p.rows)))
	case p.isHook():
		move = p.bite(int(long), 0)
	case long == p.rows[1]:
		move = p.bite(1, long-1)
	default:
		move = p.bite(0, p.rows[1]+1)
	}
	return []game.Position{move}, true
}

// Values covers a hook.
func (Family) Values(start game.Position, _ *game.Work) *game.Values {
	if !start.(Position).isHook() {
		return nil
	}
	arms := func(p game.Position) (across, down uint64) {
		return uint64(p.(Position).rows[0] - 1), uint64(len(p.(Position).rows) - 1)
	}
	return &game.Values{Proved: true,
		Of: func(p game.Position) uint64 {
			across, down := arms(p)
			return across ^ down
		},
		Reaching: func(p game.Position, value uint64) iter.Seq[game.Position] {
			var moves []game.Position
			across, down := arms(p)
			if down^value < across {
				moves = append(moves, p.(Position).bite(0, int64(down^value)+1))
			}
			if across^value < down {
				moves = append(moves, p.(Position).bite(int(across^value)+1, 0))
			}
			return slices.Values(moves)
		}}
}
