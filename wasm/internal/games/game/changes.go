package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Change is what a move leaves of one row: one number, or two where it is split. Links spell it "c2" or "c2-3".
type Change struct {
	Row  int // -1 in a link that gives no letters
	Left []int64
}

// Cell is the first piece that the change takes, in a row that is short enough to draw.
func (c Change) Cell() int { return c.Row*Side + int(c.Left[0]) }

// ErrNoMove is for a link's code that means nothing in a position.
var ErrNoMove error = msg.New("it names no move of this game")

func InRow(row int, fault error) error {
	return msg.New("in row {row}, {fault}", say.Letter(row), fault)
}

func EncodeChanges(changes []Change) (code string) {
	for _, c := range changes {
		code += strings.ToLower(say.Letter(c.Row)) + strings.ReplaceAll(say.Numbers(c.Left), " ", "-")
	}
	return code
}

// ReadCode takes a link's code apart, into runs of letters and the numbers after each. It is nil if it cannot.
func ReadCode(code string) (changes []Change) {
	for code != "" {
		rest := strings.TrimLeft(code, "abcdefghijklmnopqrstuvwxyz")
		letters, c := code[:len(code)-len(rest)], Change{Row: -1}
		for _, letter := range letters {
			c.Row = 26*(c.Row+1) + int(letter-'a')
		}
		code = strings.TrimLeft(rest, "0123456789-")
		for _, word := range strings.Split(rest[:len(rest)-len(code)], "-") {
			number, err := strconv.ParseInt(word, 10, 64)
			if c.Left = append(c.Left, number); err != nil || len(letters) > 3 || len(c.Left) > 2 {
				return nil
			}
		}
		changes = append(changes, c)
	}
	return changes
}

// ChangesIn is the reverse of [EncodeChanges]. It is nil unless each change is of another row of p.
func ChangesIn(p engine.Position, code string) []Change {
	changes, changed := ReadCode(code), make([]bool, len(RowsOf(p)))
	for _, c := range changes {
		if c.Row < 0 || c.Row >= len(changed) || changed[c.Row] {
			return nil
		}
		changed[c.Row] = true
	}
	return changes
}

// DecodeChanges makes the changes that a link spells. Whether a row may be split is left to the rules, since nobody typed it.
func DecodeChanges(g Typed, p engine.Position, code string) (engine.Position, error) {
	changes := ChangesIn(p, code)
	if changes == nil {
		return nil, ErrNoMove
	}
	for _, c := range changes {
		if len(c.Left) > 1 {
			return Rewrite(p, changes, true)
		}
	}
	return g.Rewrite(p, changes)
}

func Rewrite(p engine.Position, changes []Change, splits bool) (engine.Position, error) {
	was := RowsOf(p)
	left := make([][]int64, len(was))
	for row := range was {
		left[row] = was[row : row+1]
	}
	for _, c := range changes {
		if len(c.Left) > 1 && !splits {
			return nil, InRow(c.Row, msg.New("type one number: a row cannot be split in this game"))
		}
		left[c.Row] = c.Left
	}
	return engine.WithRows(p, slices.Concat(left...))
}

// WholeRows makes a game [Typed], with moves for its links, where a move shortens rows and splits none. The game embeds it.
type WholeRows struct{}

func (WholeRows) TypingInvitation(engine.Position) msg.M {
	return msg.New("Over a row, type what to leave, or a take such as −5.")
}

func (WholeRows) Changes(p, move engine.Position) (changes []Change) {
	now := RowsOf(move)
	for row, stones := range RowsOf(p) {
		if now[row] != stones {
			changes = append(changes, Change{row, now[row : row+1]})
		}
	}
	return changes
}

func (WholeRows) Rewrite(p engine.Position, changes []Change) (engine.Position, error) {
	return Rewrite(p, changes, false)
}

func (w WholeRows) Encode(p, move engine.Position) string { return EncodeChanges(w.Changes(p, move)) }

func (w WholeRows) Decode(p engine.Position, code string) (engine.Position, error) {
	return DecodeChanges(w, p, code)
}
