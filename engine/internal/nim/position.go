// Package nim is Nim with its three changes of rule: several rows in a move,
// a cap on the take, and the misère ending.
package nim

import (
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/notation"
	"github.com/laststone/laststone/engine/msg"
)

// Rules are the rules of a game of Nim. The zero value is the plain game.
type Rules struct {
	Rows   int64 // n, the most rows in a move; 0 leaves it unstated, which means 1
	Cap    int64 // k, the most stones from each row; 0 means no cap
	Misere bool  // the last stone loses
}

// RowsPerMove is n, the most rows that a move may take from.
func (r Rules) RowsPerMove() int64 { return max(r.Rows, 1) }

// Message says what a move may take. Its last word never stands alone on a line.
func (r Rules) Message() msg.M {
	return msg.New("Take {cap, plural, =0 {any number of stones} =1 {1 stone} =2 {1 or 2 stones} other {1 to # stones}} from {rows, plural, =1 {one row} other {each of up to #\u00a0rows}}.",
		max(r.Cap, 0), r.RowsPerMove())
}

// Describe states the rules for a player, in English.
func (r Rules) Describe() string {
	ending := msg.Either(r.Misere, msg.New("The last stone loses."), msg.New("The last stone wins."))
	return strings.ReplaceAll(msg.Join(r.Message(), ending).Error(), "\u00a0", " ")
}

// Position is rows of stones under some rules.
type Position struct {
	rows  []int64
	rules Rules
}

// New checks rows and rules against the limits, and copies the rows.
func New(rows []int64, rules Rules) (Position, error) {
	switch err := notation.CheckRows(rows, "nim 3 4 5"); {
	case err != nil:
		return Position{}, err
	case rules.Rows < 0 || rules.Cap < 0:
		return Position{}, msg.New("rows and cap cannot be negative: use 0 to leave one out")
	}
	return Position{slices.Clone(rows), rules}, nil
}

// Of is [New] for rows that the engine has gathered, which may be any number.
func Of(rows []int64, rules Rules) Position { return Position{rows, rules} }

// Rows returns a copy of the number of stones in each row.
func (p Position) Rows() []int64 { return slices.Clone(p.rows) }

// Rules returns the rules in force.
func (p Position) Rules() Rules { return p.rules }

// Game returns "nim".
func (p Position) Game() string { return "nim" }

// Misere reports whether the last stone loses.
func (p Position) Misere() bool { return p.rules.Misere }

// Over reports whether all the stones are gone.
func (p Position) Over() bool { return count(p.rows, 1) == 0 }

// String returns the printed form.
func (p Position) String() string {
	return notation.Print(p.Game(), p.rows) + p.Options() + notation.Ending(p.rules.Misere)
}

// Options returns the part of the printed form between the rows and the ending.
func (p Position) Options() (text string) {
	if p.rules.Rows > 0 {
		text = " rows=" + strconv.FormatInt(p.rules.Rows, 10)
	}
	if p.rules.Cap > 0 {
		text += " cap=" + strconv.FormatInt(p.rules.Cap, 10)
	}
	return text
}

// WithRows returns other rows under the same rules, or an error if they break a limit.
func (p Position) WithRows(rows []int64) (game.Position, error) {
	other, err := New(rows, p.rules)
	if err != nil {
		return nil, err
	}
	return other, nil
}

// WithEnding returns the same rows, played to either ending.
func (p Position) WithEnding(misere bool) game.Position {
	p.rules.Misere = misere
	return p
}

// with returns a copy of rows under the rules of p.
func (p Position) with(rows []int64) Position { return Position{slices.Clone(rows), p.rules} }

// leaving returns p with so many stones in one row.
func (p Position) leaving(row int, stones int64) Position {
	after := p.with(p.rows)
	after.rows[row] = stones
	return after
}

// mostTaken is the largest legal take from a row.
func (p Position) mostTaken(row int) int64 {
	if p.rules.Cap > 0 {
		return min(p.rows[row], p.rules.Cap)
	}
	return p.rows[row]
}

// count returns how many rows hold at least the given number of stones.
func count(rows []int64, atLeast int64) int {
	total := 0
	for _, stones := range rows {
		if stones >= atLeast {
			total++
		}
	}
	return total
}
