// Package say puts rows, moves and columns into the course's words.
// Its text may hold the marks that view.Rich reads.
package say

import (
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
)

func Number[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

func Each[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

// Either picks one of two names or signs. Sentences are picked by [msg.Either].
func Either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Letter names a row, with AA after Z. A number would be mistaken for its stones.
func Letter(row int) string {
	if row >= 26 {
		return Letter(row/26-1) + Letter(row%26)
	}
	return string(rune('A' + row))
}

// Rows is "row A" or "rows A and C".
func Rows(rows ...int) msg.M {
	return msg.New("{count, plural, one {row} other {rows}} {letters, list}", len(rows), Each(rows, Letter))
}

func Numbers(numbers []int64) string { return strings.Join(Each(numbers, Number), " ") }

// A sentence has room for so many rows, and so many characters of them.
const mostListed, longestList = 16, 64

// Marked is some rows, marked as a position, and cut short if they are many.
func Marked(rows []int64) string {
	text := Numbers(rows[:min(len(rows), mostListed)])
	if len(text) > longestList {
		return "`" + text[:strings.LastIndexByte(text[:longestList], ' ')] + " …`"
	}
	return "`" + text + Either(len(rows) > mostListed, " …", "") + "`"
}

func Position(p engine.Nim) string { return Marked(p.Rows()) }

func Changed(before, after engine.Nim) (changed []int) {
	left := after.Rows()
	for row, stones := range before.Rows() {
		if stones != left[row] {
			changed = append(changed, row)
		}
	}
	return changed
}

// Take is what a move takes: "2 from row C and 1 from row D".
func Take(before, after engine.Nim) msg.M {
	rows, left, changed := before.Rows(), after.Rows(), Changed(before, after)
	if len(rows) == 1 {
		return msg.New("{stones, plural, one {# stone} other {# stones}}", rows[0]-left[0])
	}
	if len(changed) > 6 {
		return msg.New("from {count} rows, starting with row\u00a0{row}", len(changed), Letter(changed[0]))
	}
	var takes []msg.M
	for _, row := range changed {
		takes = append(takes, msg.New("{stones} from row\u00a0{row}", rows[row]-left[row], Letter(row)))
	}
	return msg.Of(takes)
}

// Bundles lists the powers of two that make up a number, largest first.
func Bundles(stones int64) (sizes []int64) {
	for size := int64(1) << 62; size > 0; size /= 2 {
		if stones&size != 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// Sum is "8 + 4 + 1", or "0" for no terms.
func Sum(terms []int64) string {
	return Either(len(terms) == 0, "0", strings.Join(Each(terms, Number), "\u00a0+\u00a0"))
}

// Player is somebody whom a sentence is about. Who selects its wording: "you", "me" or "other".
type Player struct {
	Who  string
	Name msg.M
}

// The reader, and the computer where it is the only opponent.
var (
	You = Player{"you", msg.New("You")}
	Me  = Player{"me", msg.New("I")}
)

// Fill fills in a pattern whose first two arguments are who and name.
func (p Player) Fill(pattern msg.Pattern, args ...any) msg.M {
	return msg.New(pattern, append([]any{p.Who, p.Name}, args...)...)
}
