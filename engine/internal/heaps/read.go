package heaps

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/notation"
)

// mostDigits is the length of the longest octal code, after its point.
const mostDigits = 32

func (Family) Read(s notation.Statement) (game.Position, error) {
	r := &rules{name: s.Game, misere: s.Ending == "misere"}
	option, example := "", s.Game+" 5 8"
	var err error
	switch s.Game {
	case "subtract":
		option, example = "set", "subtract 10 14 set=1,3,4"
		err = r.readSet(s.Set, example)
	case "octal":
		option, example = "code", "octal 5 8 code=0.77"
		err = r.readCode(s.Code, example)
	case "kayles":
		r.takes = []take{{1, 7}, {2, 7}}
	case "grundy":
		r.takes, r.unequal = []take{{0, leavesTwo}}, true
	}
	for _, err := range []error{s.Allow(s.Game, option), err, notation.CheckRows(s.Numbers, example)} {
		if err != nil {
			return nil, err
		}
	}
	return Position{s.Numbers, r}, nil
}

func (r *rules) readSet(set []int64, example string) error {
	slices.Sort(set)
	switch set = slices.Compact(set); {
	case len(set) == 0:
		return fmt.Errorf(`subtract needs the takes that are allowed, as in "%s"`, example)
	case set[0] == 0:
		return errors.New("a set cannot hold 0, or the game would never end: remove it")
	}
	for _, stones := range set {
		r.takes = append(r.takes, take{stones, leavesNone | leavesOne})
	}
	r.options = " set=" + strings.ReplaceAll(notation.Print("", set)[1:], " ", ",")
	return nil
}

func (r *rules) readCode(code, example string) error {
	whole, digits, _ := strings.Cut(code, ".")
	switch digits = strings.TrimRight(digits, "0"); {
	case code == "":
		return fmt.Errorf(`octal needs its code, as in "%s"`, example)
	case len(digits) > mostDigits || len(whole) > 1:
		return fmt.Errorf("the code is too long: it has one digit before its point, and at most %d after", mostDigits)
	case whole != "0" && whole != "4" || strings.ContainsAny(digits, "89"):
		return fmt.Errorf("the code %q is not octal: it starts with 0. or 4. and goes on with digits from 0 to 7", whole+"."+digits)
	case whole+digits == "0":
		return errors.New(`the code "0.0" allows no move: give it a digit above 0, as in code=0.77`)
	}
	for stones, digit := range whole + digits {
		if digit != '0' {
			r.takes = append(r.takes, take{int64(stones), int(digit - '0')})
		}
	}
	if digits == "" {
		digits = "0"
	}
	r.options = " code=" + whole + "." + digits
	return nil
}
