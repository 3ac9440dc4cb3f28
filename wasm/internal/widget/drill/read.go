package drill

import (
	"errors"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/typed"
)

// readDigits reads each digit by itself, so 0101, 1 0 1 and 0b101 are all "101".
func readDigits(text string) (digits string, ok bool) {
	text = strings.TrimSuffix(strings.TrimPrefix(typed.Bare(text), "0b"), "₂")
	var spaced strings.Builder
	for _, r := range text {
		if spaced.WriteRune(r); r >= '0' && r <= '9' || r >= '０' && r <= '９' {
			spaced.WriteByte(' ')
		}
	}
	// The dash of 1-0-1 now follows a space, where it would read as a minus sign.
	rows, _ := typed.ReadRows(strings.ReplaceAll(spaced.String(), " -", " "))
	return withoutZeros(rows), rows != nil
}

// withoutZeros joins digits, leaving out those that lead.
func withoutZeros(digits []int64) string {
	text := strings.TrimLeft(strings.Join(say.Each(digits, say.Number), ""), "0")
	return say.Either(text == "", "0", text)
}

// readMove reads the rows that a move leaves, or what it takes.
func readMove(p engine.Nim, text string) (after engine.Nim, err error) {
	if !typed.InWords(text) {
		rows, err := typed.ReadRows(typed.WithoutLeave(text))
		if err != nil {
			return after, err
		}
		if after, err = asMove(p, rows); err != nil {
			err = errors.New("that is not one move away: " + err.Error() + ". List all the rows, as they stand after it")
		}
		return after, err
	}
	rows := p.Rows()
	left, err := typed.ReadWords(text, rows, typed.NoRow)
	if err != nil {
		return after, err
	}
	for row, stones := range left {
		rows[row] = stones
	}
	if after = board.With(p, rows); p.Check(after) != nil {
		err = errors.New("that is not allowed: " + p.Check(after).Error())
	}
	return after, err
}

// asMove finds the legal move that leaves some rows, which may be in any order
// and lack the empty ones. If there is none it says what is wrong with them as they stand.
func asMove(p engine.Nim, rows []int64) (engine.Nim, error) {
	rows = append(rows, make([]int64, max(len(p.Rows())-len(rows), 0))...)
	asTyped := board.With(p, rows)
	var arrange func(from int) bool
	arrange = func(from int) bool {
		if from == len(rows) {
			return p.Check(board.With(p, rows)) == nil
		}
		for i := from; i < len(rows); i++ {
			if rows[from], rows[i] = rows[i], rows[from]; arrange(from + 1) {
				return true
			}
			rows[from], rows[i] = rows[i], rows[from]
		}
		return false
	}
	if len(rows) == len(p.Rows()) && arrange(0) {
		return board.With(p, rows), nil
	}
	return asTyped, p.Check(asTyped)
}
