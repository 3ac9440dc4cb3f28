package notation

import (
	"math"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine/msg"
)

// plainNumber reads tokens[i], unless it is negative, a fraction, or otherwise more than its digits.
func plainNumber(tokens []*token, i int) (int64, error) {
	t := tokens[i]
	followsNumber := i > 0 && tokens[i-1].isNumber()
	if isNegative(t.before, followsNumber) {
		return 0, msg.New("{number} is negative: write a whole number from 0 up, without the minus sign", quote("-"+t.text))
	}
	if strings.HasSuffix(t.before, ".") {
		return 0, notWhole("." + t.text)
	}
	if i+1 < len(tokens) {
		if err := checkJoin(tokens[i:]); err != nil {
			return 0, err
		}
	}
	if len(t.text) >= 3 && t.text[0] == '0' {
		return 0, msg.New("{number} starts with 0, so it could be binary or the end of a longer number: write each number in one piece, without leading zeros", quote(t.text))
	}
	value, err := strconv.ParseInt(t.text, 10, 64)
	if err != nil {
		return 0, msg.New("{number} is too large: the most is {most} (2^63 − 1)", quote(t.text), int64(math.MaxInt64))
	}
	return value, nil
}

// isNegative tells the sign in "3 -4" from the separator in "3-4" and "3 - 4".
func isNegative(before string, followsNumber bool) bool {
	if !followsNumber {
		return strings.HasSuffix(strings.TrimRight(before, " "), "-")
	}
	return strings.HasSuffix(before, "-") && before != "-"
}

// checkJoin looks at how the number tokens[0] is joined to what follows it.
func checkJoin(tokens []*token) error {
	t, next := tokens[0], tokens[1]
	joined := t.text + next.before + next.text
	switch {
	case !next.isNumber() && next.before == "":
		if len(tokens) > 2 && tokens[2].before == "" {
			joined += tokens[2].text
		}
		return msg.New("{text} mixes digits and letters: write numbers in plain digits, with a space before the next word", quote(joined))
	case !next.isNumber():
		return nil
	case next.before == "." || next.before == "'" || next.before == "/" && !isSlashList(tokens):
		return notWhole(joined)
	}
	return nil
}

// isSlashList tells 3/4/5 from the fraction 3/4.
func isSlashList(tokens []*token) bool {
	return tokens[0].before == "/" || len(tokens) > 2 && tokens[2].before == "/"
}

func notWhole(text string) error {
	return msg.New("{text} is not a plain whole number: write digits only, with a space between rows", quote(text))
}

// thousands returns the groups of digits from tokens[i] on, if a mark between them could
// make them one number: 1,000 or 12,345,678, but not 3,4,500.
func thousands(tokens []*token, i int, mark string) (groups []string) {
	if first := tokens[i]; len(first.text) > 3 || first.text[0] == '0' || i > 0 && tokens[i-1].isNumber() && first.gap == mark {
		return nil
	}
	for _, t := range tokens[i+1:] {
		if t.gap != mark || !t.isNumber() {
			break
		}
		if len(t.text) != 3 {
			return nil
		}
		groups = append(groups, t.text)
	}
	if groups == nil {
		return nil
	}
	return append([]string{tokens[i].text}, groups...)
}

// number reads token i, unless it could be the thousands of a longer number.
// commasPart is set where a comma is known to part two numbers.
func (r *reader) number(i int, commasPart bool) (int64, error) {
	for _, mark := range []string{",", thinSpace, noBreakSpace} {
		groups := thousands(r.tokens, i, mark)
		if groups == nil || mark == "," && commasPart {
			continue
		}
		end := i + len(groups)
		alone := (i == 0 || !r.tokens[i-1].isNumber()) && (end == len(r.tokens) || !r.tokens[end].isNumber())
		// Wythoff's game needs two rows, [100,200] is a program's list, and a page may make all its spaces non-breaking.
		if alone && (r.Game == "wythoff" && len(groups) == 2 || mark == "," && strings.HasSuffix(r.tokens[i].before, "[") || mark == noBreakSpace) {
			continue
		}
		return 0, msg.New("{text} could be one number or several: write {number} for one, or put plain spaces between the rows",
			quote(strings.Join(groups, strings.Map(plainSpace, mark))), quote(strings.Join(groups, "")))
	}
	return plainNumber(r.tokens, i)
}
