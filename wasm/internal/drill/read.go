package drill

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Typed answers all go through the reader of positions, and so are as lenient as it is.

func readRows(text string) ([]int64, error) {
	p, err := engine.Parse(text)
	if nim, isNim := p.(engine.Nim); isNim {
		return nim.Rows(), nil
	} else if err == nil {
		err = errors.New("that is not a list of rows: type the stones in each, with spaces between")
	}
	return nil, err
}

// units may follow a number, since questions ask how many of them there are.
var units = strings.Fields("moves move turns turn stones stone rows row counters counter squares square edges edge bundles bundle ways way players player")

// Bare is an answer without what people put around it: "=16", "+16", "nim-sum = 16", "16 moves".
func Bare(text string) string {
	text = strings.ToLower(strings.TrimSpace(text))
	if name, value, found := strings.Cut(strings.ReplaceAll(text, "＝", "="), "="); found && isName(name) {
		text = strings.TrimSpace(value)
	}
	text = strings.TrimRight(strings.TrimPrefix(strings.TrimPrefix(text, "+"), "＋"), "!? ")
	for _, unit := range units {
		if number, found := strings.CutSuffix(strings.TrimSuffix(text, "."), unit); found {
			return strings.TrimSpace(number)
		}
	}
	return text
}

// isName reports whether the text before an = only names the answer, where "cap=3" would be a rule.
func isName(text string) bool {
	return !strings.ContainsFunc(text, unicode.IsDigit) && !slices.Contains([]string{"cap", "rows", "players"}, strings.TrimSpace(text))
}

// readDigits reads each digit by itself, so 0101, 1 0 1 and 0b101 are all "101".
func readDigits(text string) (digits string, ok bool) {
	text = strings.TrimSuffix(strings.TrimPrefix(Bare(text), "0b"), "₂")
	var spaced strings.Builder
	for _, r := range text {
		if spaced.WriteRune(r); r >= '0' && r <= '9' || r >= '０' && r <= '９' {
			spaced.WriteByte(' ')
		}
	}
	// The dash of 1-0-1 now follows a space, where it would read as a minus sign.
	rows, _ := readRows(strings.ReplaceAll(spaced.String(), " -", " "))
	return withoutZeros(rows), rows != nil
}

// withoutZeros joins digits, leaving out those that lead.
func withoutZeros(digits []int64) string {
	text := strings.TrimLeft(strings.Join(say.Each(digits, say.Number), ""), "0")
	return say.Either(text == "", "0", text)
}

// ReadNumber reads one whole number. It also drops leading zeros, so that 0101 is 101.
func ReadNumber(text string) (digits string, ok bool) {
	for text = Bare(text); len(text) > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9'; {
		text = text[1:]
	}
	p, _ := engine.Parse(text)
	if nim, _ := p.(engine.Nim); len(nim.Rows()) == 1 && nim.Rules() == (engine.NimRules{}) {
		return say.Number(nim.Rows()[0]), true
	}
	return "", false
}

// readMove reads the rows that a move leaves, or what it takes.
func readMove(p engine.Nim, text string) (after engine.Nim, err error) {
	if !InWords(text) {
		rows, err := readRows(strings.TrimPrefix(Bare(text), "leave"))
		if err != nil {
			return after, err
		}
		if after, err = asMove(p, rows); err != nil {
			err = errors.New("that is not one move away: " + err.Error() + ". List all the rows, as they stand after it")
		}
		return after, err
	}
	rows := p.Rows()
	left, err := ReadWords(text, rows, NoRow)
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
