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
	for _, row := range slices.Sorted(maps.Keys(s.typed)) {
		left, err := readRow(rows[row], s.typed[row])
		switch splits := slices.Contains([]string{"kayles", "octal", "grundy"}, p.Game()); {
		case err == nil && len(left) > 1 && !splits:
			err = errors.New("type one number: a row cannot be split in this game")
		case err == nil && p.Game() == "chomp" && row == 0 && left[0] == 0:
			err = errors.New("the poison must stay, so leave at least 1")
		}
		if err != nil {
			return nil, fmt.Errorf("in row %s, %w", say.Letter(row), err)
		}
		changes[row] = left
	}
	return family.Rewritten(p, changes)
}

// readRow reads what is left of a row, or after a minus sign how many to take.
func readRow(stones int64, text string) ([]int64, error) {
	text = strings.TrimSpace(text)
	taken := strings.TrimLeft(text, "-−–")
	if taken == "" {
		return nil, errors.New("type the number to leave, or −1 to take one")
	}
	p, err := engine.Parse(taken)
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
