package typed

import (
	"strings"
	"unicode"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
)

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
