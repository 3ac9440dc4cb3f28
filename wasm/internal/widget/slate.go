package widget

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	reading "github.com/laststone/laststone/wasm/internal/typed"
)

// slate is what a [hand] is to a picture, on a board of numbers: the text typed over some rows.
type slate struct {
	typed map[int]string
	page  int
}

// write changes a row's text. Typed back as it was, the row is no longer chosen.
func (s slate) write(rows []int64, row int, text string) slate {
	typed := map[int]string{row: text}
	for other, earlier := range s.typed {
		if other != row {
			typed[other] = earlier
		}
	}
	if text == say.Number(rows[row]) {
		delete(typed, row)
	}
	s.typed = typed
	return s
}

// slateOf writes out a move, and turns to its first row.
func slateOf(p, move engine.Position) slate {
	was, now := family.RowsOf(p), family.RowsOf(move)
	s := slate{typed: map[int]string{}}
	for row, stones := range was {
		if row < len(now) && now[row] == stones {
			continue
		}
		if len(s.typed) == 0 {
			s.page = row / board.RowsOnAPage
		}
		s.typed[row] = say.Either(row < len(now), say.Numbers(now[min(row, len(now)):min(row+1+max(len(now)-len(was), 0), len(now))]), "0")
		if len(now) > len(was) || p.Game() == "chomp" {
			break
		}
	}
	return s
}

// after is what the slate would leave, which may be against the rules.
func (s slate) after(p engine.Position) (engine.Position, error) {
	changes, rows := map[int][]int64{}, family.RowsOf(p)
	for _, over := range slices.Sorted(maps.Keys(s.typed)) {
		lefts, err := readOver(rows, over, s.typed[over])
		if err != nil {
			return nil, fmt.Errorf("in row %s, %w", say.Letter(over), err)
		}
		for _, row := range slices.Sorted(maps.Keys(lefts)) {
			if err := checkLeft(p, row, lefts[row], changes[row] != nil); err != nil {
				return nil, fmt.Errorf("in row %s, %w", say.Letter(row), err)
			}
			changes[row] = lefts[row]
		}
	}
	return family.Rewritten(p, changes)
}

func checkLeft(p engine.Position, row int, left []int64, changed bool) error {
	switch splits := slices.Contains([]string{"kayles", "octal", "grundy"}, p.Game()); {
	case changed:
		return errors.New("there are two changes: keep one")
	case len(left) > 1 && !splits:
		return errors.New("type one number: a row cannot be split in this game")
	case p.Game() == "chomp" && row == 0 && left[0] == 0:
		return errors.New("the poison must stay, so leave at least 1")
	}
	return nil
}

// readOver reads the text over one row. In words, it may name other rows.
func readOver(rows []int64, over int, text string) (map[int][]int64, error) {
	if !reading.InWords(text) {
		left, err := readRow(rows[over], text)
		return map[int][]int64{over: left}, err
	}
	named, err := reading.ReadWords(text, rows, over)
	lefts := map[int][]int64{}
	for row, stones := range named {
		lefts[row] = []int64{stones}
	}
	return lefts, err
}

// readRow reads what is left of a row, or after a minus sign how many to take.
func readRow(stones int64, text string) ([]int64, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "+") {
		return nil, errors.New("a move adds no stones: type the number to leave, or −1 to take one")
	}
	text = strings.TrimSpace(strings.TrimPrefix(reading.Bare(text), "leave"))
	taken := strings.TrimLeft(text, "-−–")
	if taken == "" || strings.HasSuffix(taken, "+") {
		return nil, errors.New("type the number to leave, or −1 to take one")
	}
	p, err := engine.Parse(strings.Replace(taken, "+", " and ", 1)) // a split, as 3 + 4
	nim, isNim := p.(engine.Nim)
	switch numbers := nim.Rows(); {
	case err != nil && !strings.ContainsFunc(taken, unicode.IsLetter):
		return nil, err
	case !isNim || nim.Rules() != engine.NimRules{} || len(numbers) > 2 || len(numbers) == 2 && taken != text:
		return nil, fmt.Errorf("%.32q is not a number of stones", text)
	case taken == text:
		return numbers, nil
	case numbers[0] > stones:
		return nil, fmt.Errorf("there are only %d to take", stones)
	default:
		return []int64{stones - numbers[0]}, nil
	}
}

func slateInvitation(p engine.Position) string {
	switch p.Game() {
	case "grundy":
		return "Over a row, type its two parts, such as 3 4."
	case "kayles", "octal":
		return "Over a row, type what is left of it, in one part or two."
	}
	return "Over a row, type what to leave, or a take such as −5."
}
