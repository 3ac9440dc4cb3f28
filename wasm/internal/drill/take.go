package drill

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/wasm/internal/say"
)

// NoRow is the row of a move in words that names none.
const NoRow = -1

var (
	takeWords  = strings.Fields("take remove from")
	leaveWords = strings.Fields("leave in")
	idleWords  = strings.Fields("row heap pile stone stones the and away of i")

	errWords = errors.New("write the move as “take 3 from A” or “leave 4 in A”, naming each row by its letter")
)

// InWords reports whether text says what a move does, and not just the rows that it leaves.
func InWords(text string) bool {
	return slices.ContainsFunc(wordsOf(text), func(word string) bool { return isTakeWord(word) || word == "in" })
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
		numbers, _ := readRows(word)
		switch row := rowNamed(word, len(rows)); {
		case word == "take" || word == "remove" || word == "leave":
			taking = word != "leave"
		case word == "all":
			amounts, takes = append(amounts, wholeRow), append(takes, taking)
		case len(numbers) == 1:
			amounts, takes = append(amounts, numbers[0]), append(takes, taking)
		// With enough rows, "I" and "of" are their names too.
		case row != NoRow && (!isMoveWord(word) || i > 0 && slices.Contains([]string{"row", "from", "in"}, words[i-1]) && word != "row" && word != "the"):
			named = append(named, row)
		case word == "from" && !taking, word == "in" && taking && !slices.ContainsFunc(words[:i], isTakeWord):
			return nil, errWords
		case !isMoveWord(word) && len(word) == 1 && word >= "a" && word <= "z":
			return nil, fmt.Errorf("there is no row %s: the last is %s", strings.ToUpper(word), say.Letter(len(rows)-1))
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
			return nil, fmt.Errorf("row %s is named twice: name it once", say.Letter(row))
		} else if stones > rows[row] {
			return nil, fmt.Errorf("row %s has only %s", say.Letter(row), say.Count(rows[row], "stone"))
		}
		if left[row] = stones; takes[i] {
			left[row] = rows[row] - stones
		}
	}
	return left, nil
}

func isTakeWord(word string) bool { return slices.Contains(takeWords, word) }

func isMoveWord(word string) bool {
	return isTakeWord(word) || slices.Contains(leaveWords, word) || slices.Contains(idleWords, word)
}

func rowNamed(word string, rows int) int {
	for row := range rows {
		if strings.EqualFold(say.Letter(row), word) {
			return row
		}
	}
	return NoRow
}
