package typed

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
)

// NoRow is the row of a move in words that names none.
const NoRow = -1

// Each list is of the words that do one job in a move, with spaces between.
var (
	takeWords  = msg.New("take remove")
	leaveWords = msg.New("leave")
	fromWords  = msg.New("from")
	inWords    = msg.New("in")
	allWords   = msg.New("all")
	rowWords   = msg.New("row")
	theWords   = msg.New("the")
	idleWords  = msg.New("heap pile stone stones and away of i")

	errWords error = msg.New("write the move as “take 3 from A” or “leave 4 in A”, naming each row by its letter")
)

// InWords reports whether text says what a move does, and not just the rows that it leaves.
func InWords(text string) bool {
	return slices.ContainsFunc(wordsOf(text), func(word string) bool { return isTakeWord(word) || among(inWords, word) })
}

func wordsOf(text string) []string {
	words := strings.Fields(strings.ToLower(text))
	return say.Each(words, func(word string) string { return strings.TrimRight(strings.TrimLeft(word, `"“`), `,;:.!"”`) })
}

// ReadWords reads a move such as "take 3 from A and all of row C", and returns what is left of
// each row that it names. One that it does not name is usual, unless that is [NoRow].
func ReadWords(text string, rows []int64, usual int) (map[int]int64, error) {
	const wholeRow = -1
	var amounts []int64
	var takes []bool
	var named []int
	taking, words := true, wordsOf(text)
	for i, word := range words {
		numbers, _ := ReadRows(word)
		switch row := rowNamed(word, len(rows)); {
		case among(takeWords, word) || among(leaveWords, word):
			taking = among(takeWords, word)
		case among(allWords, word):
			amounts, takes = append(amounts, wholeRow), append(takes, taking)
		case len(numbers) == 1:
			amounts, takes = append(amounts, numbers[0]), append(takes, taking)
		// With enough rows, "I" and "of" are their names too.
		case row != NoRow && (!isMoveWord(word) || i > 0 && leadsToRow(words[i-1]) && !among(rowWords, word) && !among(theWords, word)):
			named = append(named, row)
		case among(fromWords, word) && !taking, among(inWords, word) && taking && !slices.ContainsFunc(words[:i], isTakeWord):
			return nil, errWords
		case !isMoveWord(word) && len(word) == 1 && word >= "a" && word <= "z":
			return nil, msg.New("there is no row {row}: the last is {last}", strings.ToUpper(word), say.Letter(len(rows)-1))
		case !isMoveWord(word) && word != "":
			return nil, errWords
		}
	}
	if named == nil && usual != NoRow {
		named = []int{usual}
	}
	if len(named) != len(amounts) || named == nil {
		return nil, errWords
	}
	left := map[int]int64{}
	for i, row := range named {
		stones := amounts[i]
		if stones == wholeRow {
			stones = rows[row]
		}
		if _, twice := left[row]; twice {
			return nil, msg.New("row {row} is named twice: name it once", say.Letter(row))
		} else if stones > rows[row] {
			return nil, msg.New("row {row} has only {stones, plural, one {# stone} other {# stones}}", say.Letter(row), rows[row])
		}
		if left[row] = stones; takes[i] {
			left[row] = rows[row] - stones
		}
	}
	return left, nil
}

func isTakeWord(word string) bool { return among(takeWords, word) || among(fromWords, word) }

// leadsToRow reports whether the name of a row may come next.
func leadsToRow(word string) bool {
	return among(rowWords, word) || among(fromWords, word) || among(inWords, word)
}

func isMoveWord(word string) bool {
	return leadsToRow(word) || among(takeWords, word) || among(leaveWords, word) || among(theWords, word) || among(idleWords, word)
}

func rowNamed(word string, rows int) int {
	for row := range rows {
		if strings.EqualFold(say.Letter(row), word) {
			return row
		}
	}
	return NoRow
}
