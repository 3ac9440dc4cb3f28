package typed

import (
	"slices"
	"strings"
	"unicode"

	"github.com/laststone/laststone/engine"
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
	return slices.ContainsFunc(wordsOf(text), func(word string) bool { return among(word, takeWords, fromWords, inWords) })
}

func wordsOf(text string) []string {
	words := strings.Fields(strings.ToLower(text))
	return say.Each(words, func(word string) string { return strings.TrimRight(strings.TrimLeft(word, `"“`), `,;:.!"”`) })
}

// ReadWords reads a move such as "take 3 from A and all of row C", and returns the rows that it leaves and
// those that it names. If it names none it is in the usual row, unless that is [NoRow].
func ReadWords(text string, rows []int64, usual int) (left []int64, named []int, _ error) {
	const wholeRow = -1
	var amounts []int64
	var takes []bool
	taking, saidTake, rowMayFollow := true, false, false
	for _, word := range wordsOf(text) {
		numbers, _ := ReadRows(word)
		known := among(word, takeWords, leaveWords, fromWords, inWords, rowWords, theWords, idleWords)
		switch row := rowNamed(word, len(rows)); {
		case among(word, takeWords, leaveWords):
			taking = among(word, takeWords)
		case among(word, allWords):
			amounts, takes = append(amounts, wholeRow), append(takes, taking)
		case len(numbers) == 1:
			amounts, takes = append(amounts, numbers[0]), append(takes, taking)
		// With enough rows, "I" and "of" are their names too.
		case row != NoRow && (!known || rowMayFollow && !among(word, rowWords, theWords)):
			named = append(named, row)
		case !known && len(word) == 1 && word >= "a" && word <= "z":
			return nil, nil, msg.New("there is no row {row}: the last is {last}", strings.ToUpper(word), say.Letter(len(rows)-1))
		case !known && word != "", among(word, fromWords) && !taking, among(word, inWords) && taking && !saidTake:
			return nil, nil, errWords
		}
		saidTake, rowMayFollow = saidTake || among(word, takeWords, fromWords), among(word, rowWords, fromWords, inWords)
	}
	if named == nil && usual != NoRow {
		named = []int{usual}
	}
	if len(named) != len(amounts) || named == nil {
		return nil, nil, errWords
	}
	left = slices.Clone(rows)
	for i, row := range named {
		stones := amounts[i]
		switch {
		case slices.Contains(named[:i], row):
			return nil, nil, msg.New("row {row} is named twice: name it once", say.Letter(row))
		case stones > rows[row]:
			return nil, nil, msg.New("row {row} has only {stones, plural, one {# stone} other {# stones}}", say.Letter(row), rows[row])
		case stones == wholeRow:
			stones = rows[row]
		}
		if left[row] = stones; takes[i] {
			left[row] = rows[row] - stones
		}
	}
	return left, named, nil
}

func rowNamed(word string, rows int) int {
	for row := range rows {
		if strings.EqualFold(say.Letter(row), word) {
			return row
		}
	}
	return NoRow
}

// ReadRow reads what is left of a row, in one part or two, or after a minus sign how many to take.
func ReadRow(stones int64, text string) ([]int64, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "+") {
		return nil, msg.New("a move adds no stones: type the number to leave, or −1 to take one")
	}
	text = WithoutLeave(text)
	taken := strings.TrimLeft(text, "-−–")
	if taken == "" || strings.HasSuffix(taken, "+") {
		return nil, msg.New("type the number to leave, or −1 to take one")
	}
	p, err := engine.Parse(strings.Replace(taken, "+", " and ", 1)) // a split, as 3 + 4
	nim, isNim := p.(engine.Nim)
	switch numbers := nim.Rows(); {
	case err != nil && !strings.ContainsFunc(taken, unicode.IsLetter):
		return nil, err
	case !isNim || nim.Rules() != engine.NimRules{} || len(numbers) > 2 || len(numbers) == 2 && taken != text:
		return nil, msg.New("{text, quote} is not a number of stones", text)
	case taken == text:
		return numbers, nil
	case numbers[0] > stones:
		return nil, msg.New("there are only {stones} to take", stones)
	default:
		return []int64{stones - numbers[0]}, nil
	}
}
