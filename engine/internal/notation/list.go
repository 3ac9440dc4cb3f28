package notation

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
)

// The rows of a position are one list: unbroken, on one line, and parted in one way.
// Anything else could hold a label, an answer or a second position.

const (
	openers = `([{"'`
	closers = `)]}"'`
)

var errTwoLines = msg.New("the rows are on more than one line: give one position, with all its rows on one line")

// separator is how a gap parts two things, whatever its spacing.
func separator(gap string) string {
	switch mark := sign(gap); {
	case strings.Contains(gap, "\n"):
		return mark + strings.Repeat("\n", strings.Count(gap, "\n")) // a blank line parts more
	case mark == "" && strings.Contains(gap, "\t"):
		return "\t"
	default:
		return mark
	}
}

func isTight(gap string) bool { return gap == sign(gap) }

// isSeparator reports whether a gap can part two items of a list of so many.
func isSeparator(gap string, items int) bool {
	mark := sign(gap)
	for len(mark) > 1 && strings.Contains(closers, mark[:1]) && strings.Contains(openers, mark[len(mark)-1:]) {
		mark = mark[1 : len(mark)-1]
	}
	return len(mark) <= 1 && strings.Contains(",;|/-", mark) || gap == ":" && items > 2
}

// joint is the gap before one of the Numbers.
type joint struct {
	number int
	gap    string
}

// row is one of the Numbers, as it was written.
func (r *reader) row(i int) string { return r.tokens[r.rowsAt[i]].text }

func (r *reader) checkList() error {
	if len(r.Numbers) == 1 && strings.HasSuffix(r.label, "s") && r.Game != "hackenbush" {
		return msg.New("{text} could count the rows or be the only one: list the stones in each, or write just the number", quote(r.label+" "+r.row(0)))
	}
	if len(r.Numbers) > 1 && among(oneRow, r.label) {
		return msg.New("{text} could be a label or a row: remove it, or write {label}", quote(r.label+" "+r.row(0)), quote(r.label+"s"))
	}
	if len(r.Numbers) > 2*MostRows {
		return nil // too many for any game, which says so in its own words
	}
	joints, err := r.joints()
	if err != nil || len(joints) == 0 {
		return err
	}
	if _, err := r.Edges(); err != nil && r.Game == "hackenbush" {
		return err
	}
	usual := usualSeparator(joints)
	for i, j := range joints {
		switch kind := separator(j.gap); {
		case strings.Contains(kind, "\n") && (r.Game != "hackenbush" || kind != usual):
			return errTwoLines
		case kind == "\t" && len(joints) == 2 && usual == "": // too short to be cells of a table
		case kind != usual, !isSeparator(j.gap, len(joints)+1):
			return r.oddJoint(j)
		case i > 0 && i+1 < len(joints) && !isTight(j.gap) && isTight(joints[i-1].gap) && isTight(joints[i+1].gap): // 1,2, 3,4
			return r.oddJoint(j)
		}
	}
	return nil
}

// joints lists the gaps between rows, or between edges, but for the "and" that may end a list.
func (r *reader) joints() (joints []joint, err error) {
	var and joint
	for i := 1; i < len(r.rowsAt); i++ {
		between := r.tokens[r.rowsAt[i-1]+1 : r.rowsAt[i]+1]
		j := joint{i, between[0].gap}
		switch {
		case len(between) == 1 && r.Game == "hackenbush" && r.joined(i) && !strings.Contains(j.gap, "\n"):
		case len(between) == 1 && and.number > 0:
			return nil, r.oddJoint(and)
		case len(between) == 1:
			joints = append(joints, j)
		case slices.ContainsFunc(between, func(t *token) bool { return strings.Contains(t.gap, "\n") }):
			return nil, errTwoLines
		case len(between) == 2 && between[0].text == "and":
			if and = (joint{i, j.gap + "and" + between[1].gap}); r.Game != "hackenbush" && strings.Trim(sign(and.gap), ",;") != "and" {
				return nil, r.oddJoint(and)
			}
		default:
			apart := i
			if i == 1 && len(r.rowsAt) > 2 {
				apart = 0
			}
			return nil, msg.New("{row} stands apart from the other rows: remove it if it is a label or an answer, or else put all the rows together, between the game's name and its options", quote(r.row(apart)))
		}
	}
	return joints, nil
}

// usualSeparator is the most frequent one or, of several, the shortest.
func usualSeparator(joints []joint) (usual string) {
	counts := map[string]int{}
	for _, j := range joints {
		kind := separator(j.gap)
		if counts[kind]++; counts[kind] > counts[usual] || counts[kind] == counts[usual] && len(kind) < len(usual) {
			usual = kind
		}
	}
	return usual
}

func (r *reader) oddJoint(j joint) error {
	left, right, gap := r.row(j.number-1), r.row(j.number), strings.Map(plainSpace, j.gap)
	switch mark := sign(gap); {
	case mark == ",," || mark == ";;":
		return msg.New("{text} has an empty place: write 0 for an empty row, or remove one separator", quote(left+gap+right))
	case j.number == 1:
		return msg.New("{text} could be a label or a row: remove it, or else put the same separator between all the rows", quote(strings.TrimRight(left+gap, " "+openers)))
	case j.number == len(r.rowsAt)-1:
		return msg.New("the last {number} could be an answer or a row: remove it, or else put the same separator between all the rows", quote(right))
	}
	return msg.New("{text} could be where a second position starts: give one at a time, join them with +, or else put the same separator between all the rows", quote(left+gap+right))
}
