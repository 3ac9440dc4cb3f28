// Package tactix is TacTix: take counters that stand side by side in one row or column.
package tactix

import (
	"iter"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/notation"
	"github.com/laststone/laststone/engine/msg"
)

// mostSide is the longest side of a board.
const mostSide = 32

// Position is a board of counters.
type Position struct {
	cells  string // row after row, "o" for a counter and "." for none
	width  int
	misere bool
	// sized is set if the board was given as rows × columns, and is printed so.
	sized bool
}

// Lines returns the rows of the board, with "o" for a counter and "." for none.
func (p Position) Lines() (lines []string) {
	for start := 0; start < len(p.cells); start += p.width {
		lines = append(lines, p.cells[start:start+p.width])
	}
	return lines
}

func (p Position) Game() string { return "tactix" }
func (p Position) Misere() bool { return p.misere }
func (p Position) Over() bool   { return !strings.Contains(p.cells, "o") }

func (p Position) String() string {
	text := "tactix " + strings.Join(p.Lines(), "/")
	if p.sized {
		text = notation.Sized("tactix", int64(len(p.cells)/p.width), int64(p.width))
	}
	if !p.misere {
		text += " normal"
	}
	return text
}

// runs lists the cells of every move, reusing the slice.
func (p Position) runs() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var run []int
		for first := range len(p.cells) {
			for _, down := range []bool{false, true} {
				step, end := 1, first-first%p.width+p.width
				if down {
					step, end = p.width, len(p.cells)
				}
				run = run[:0]
				for cell := first; cell < end && p.cells[cell] == 'o'; cell += step {
					if run = append(run, cell); (len(run) > 1 || !down) && !yield(run) {
						return
					}
				}
			}
		}
	}
}

func (p Position) without(run []int) Position {
	cells := []byte(p.cells)
	for _, cell := range run {
		cells[cell] = '.'
	}
	return Position{string(cells), p.width, p.misere, false}
}

func (p Position) Moves() iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		for run := range p.runs() {
			if !yield(p.without(run)) {
				return
			}
		}
	}
}

func (p Position) Check(next game.Position) error {
	after, same := next.(Position)
	if !same || after.width != p.width || len(after.cells) != len(p.cells) || after.misere != p.misere {
		return game.ErrOtherGame
	}
	var taken []int
	for cell := range len(p.cells) {
		if p.cells[cell] != after.cells[cell] {
			taken = append(taken, cell)
		}
	}
	for run := range p.runs() {
		if slices.Equal(run, taken) {
			return nil
		}
	}
	return msg.New("a move takes counters that stand side by side in one row or column, with no gap")
}

func (p Position) WithEnding(misere bool) game.Position {
	p.misere = misere
	return p
}

// Family is the game's entry in the engine's table; see [game.Family].
type Family struct{ game.Basic }

var errSize = msg.New("a board has from 1 to {most} rows and columns: change its size", mostSide)

func (Family) Read(s *notation.Statement) (game.Position, error) {
	lines := s.Grid
	switch err := s.Allow("tactix", "size"); {
	case err != nil:
		return nil, err
	case len(s.Numbers) == 2 && s.Size == nil && lines == nil:
		return nil, msg.New(`tactix takes a size or a picture: write "{example}"`, notation.Sized("tactix", s.Numbers[0], s.Numbers[1]))
	case s.Numbers != nil || (s.Size == nil) == (lines == nil):
		return nil, msg.New(`tactix takes a size or a picture: write "{size}" or "{picture}"`, "tactix 4x4", notation.PictureExample)
	case s.Size != nil && (slices.Min(s.Size) < 1 || slices.Max(s.Size) > mostSide):
		return nil, errSize
	case s.Size != nil:
		lines = slices.Repeat([]string{strings.Repeat("o", int(s.Size[1]))}, int(s.Size[0]))
	}
	return New(lines, s.Ending != "normal", s.Size != nil)
}

// New builds a board from its rows. A sized one is full, and is printed as rows × columns.
func New(lines []string, misere, sized bool) (game.Position, error) {
	if len(lines) == 0 || len(lines) > mostSide {
		return nil, errSize
	}
	for _, line := range lines {
		if strings.Trim(line, "o.") != "" {
			return nil, msg.New("the row {row, quote} is no picture: write o for a counter and a dot for none", line)
		}
		if line == "" || len(line) > mostSide {
			return nil, errSize
		}
		if len(line) != len(lines[0]) {
			return nil, msg.New("the rows {first, quote} and {other, quote} differ in length: fill the empty places with dots", lines[0], line)
		}
	}
	return Position{strings.Join(lines, ""), len(lines[0]), misere, sized}, nil
}

func (Family) Key(p game.Position) string { return p.(Position).cells }

// Decide covers a board in normal play that a half turn leaves as it is, if no move
// can meet its own image: the second player then mirrors. Such a move would have to
// take the middle cell, or the middle two.
func (Family) Decide(position game.Position) (wins, proved bool) {
	p := position.(Position)
	height, last := len(p.cells)/p.width, len(p.cells)-1
	if p.misere || (height%2 == 1 || p.width%2 == 1) && p.cells[height/2*p.width+p.width/2] == 'o' {
		return false, false
	}
	for cell := range last {
		if p.cells[cell] != p.cells[last-cell] {
			return false, false
		}
	}
	return false, true
}
