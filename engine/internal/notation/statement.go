package notation

import (
	"fmt"
	"slices"
	"strings"
)

// Statement is one game's part of a line. The game gives the pieces their meaning.
type Statement struct {
	Game    string // empty if the line names none
	Numbers []int64
	Options map[string]int64
	Ending  string
	Set     []int64
	Code    string   // as "0.77"
	Size    []int64  // rows and columns, from 4x7
	Grid    []string // from oo.o/oooo
	joins   []string // the punctuation before each number
	// namedLate is set if the game's name follows its numbers.
	namedLate bool
}

// joined reports whether an edge runs to number i from the one before.
func (s Statement) joined(i int) bool {
	return i > 0 && i < len(s.joins) && (strings.Contains(s.joins[i], "-") || strings.Contains(s.joins[i-1], "(") && strings.Trim(s.joins[i], " ") == ",")
}

// Edges reads the numbers as edges: 0-1, a path such as 0-1-2, or a pair such as (0, 1).
func (s Statement) Edges() (edges [][2]int64, err error) {
	for i, point := range s.Numbers {
		switch {
		case s.joined(i):
			edges = append(edges, [2]int64{s.Numbers[i-1], point})
		case !s.joined(i + 1):
			return nil, fmt.Errorf(`the point %d is joined to nothing: write each edge with a dash, as in "hackenbush 0-1 1-2"`, point)
		}
	}
	return edges, nil
}

// Allow refuses any option that is not listed. "size" stands for 4x7.
func (s Statement) Allow(game string, options ...string) error {
	homes := [][2]string{{"rows", "nim"}, {"cap", "nim"}, {"set", "subtract"}, {"code", "octal"}, {"size", "chomp and tactix"}}
	for _, home := range homes {
		name := home[0]
		_, given := s.Options[name]
		if given = given || name == "set" && s.Set != nil || name == "code" && s.Code != "" || name == "size" && s.Size != nil; given && !slices.Contains(options, name) {
			return fmt.Errorf("%s takes no %s, which belongs to %s: remove it, or change the game", game, quote(name), home[1])
		}
	}
	return nil
}

// MostRows is the number of rows that a position can hold.
const MostRows = 1000

// CheckRows refuses a position of no rows or too many, and a negative row. example shows how to write one.
func CheckRows(rows []int64, example string) error {
	switch {
	case len(rows) == 0:
		return fmt.Errorf(`there are no rows: give the number of stones in each, as in "%s"`, example)
	case len(rows) > MostRows:
		return fmt.Errorf("%d rows are too many: the most is %d", len(rows), MostRows)
	case slices.Min(rows) < 0:
		return fmt.Errorf("a row cannot hold %d stones: the least is 0", slices.Min(rows))
	}
	return nil
}
