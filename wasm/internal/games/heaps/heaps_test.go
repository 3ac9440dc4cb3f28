package heaps

import (
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

func parse(text string) engine.Position { return game.Must(engine.Parse(text)) }

func TestAMoveNamesItsRowByItsLength(t *testing.T) {
	for _, c := range []struct {
		from, to, want string
		hasComma       bool
	}{
		{"nim 3 5", "nim 3 3", "Take 2 from the row of 5", false},
		{"kayles 3 5", "kayles 3 3", "Take 2 from the end of the row of 5", false},
		{"kayles 2 5", "kayles 0 5", "Take 2 from the row of 2", false},
		{"kayles 3 5", "kayles 3 1 3", "Take 1 from the row of 5, after stone\u00a01", true},
		{"octal 5 code=4.3", "octal 2 3 code=4.3", "Take the row of 5 apart, after stone\u00a02", true},
		{"grundy 7 4", "grundy 2 5 4", "Split 7 into 2 and 5", false},
	} {
		if m := Describe(parse(c.from), parse(c.to)); m.Command().String() != c.want || m.HasComma != c.hasComma {
			t.Errorf("%s to %s: %q, with HasComma %t", c.from, c.to, m.Command(), m.HasComma)
		}
	}
}

func TestAnOctalCodeIsSpeltOutIfItIsShort(t *testing.T) {
	for code, want := range map[string]string{
		"0.07":    "Take stones side by side: 2 from anywhere.",
		"0.137":   "Take stones side by side: 1 as a whole row; or 2 from an end; or 3 from anywhere.",
		"0.77777": "Take stones side by side, or split a row, as the code 0.77777 allows.",
		"4.3":     "Take stones side by side, or split a row, as the code 4.3 allows.",
	} {
		if got := octalRules(code).String(); got != want {
			t.Errorf("%s: %q", code, got)
		}
	}
}

func TestTheLastTakeOfASetStays(t *testing.T) {
	for _, c := range [][3]string{{"set=1,3", "2", "set=1,2,3"}, {"set=1,3", "1", "set=3"}, {"set=3", "3", "set=3"}} {
		got, _, err := game.Work(Subtract.Controls(parse("subtract 9 "+c[0])), action.Read("set", c[1]))
		if err != nil || got.String() != "subtract 9 "+c[2] {
			t.Errorf("%s after a tap on %s: %v, %v", c[0], c[1], got, err)
		}
	}
}
