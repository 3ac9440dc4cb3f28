package engine_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
)

func TestMethodIsFormulaOnlyWhereOneIsProved(t *testing.T) {
	for text, want := range map[string]engine.Method{
		"3 4 5":                     engine.Formula,
		"7 9 12 cap=3 misere":       engine.Formula,
		"6 7 12 14 rows=2 misere":   engine.Formula,
		"7 9 0 12 rows=2 cap=3":     engine.Formula, // n+1 non-empty rows
		"1 2 3 3 rows=2 cap=3":      engine.Formula, // the cap is never felt
		"1 1 1 2 rows=2 cap=1":      engine.Search,
		"1 2 rows=2 cap=1 misere":   engine.Search,
		"9 9 9 9 9 9 rows=3 cap=2":  engine.Search,
		"0 9 0 rows=2 cap=2 misère": engine.Formula,
		"5 5 rows=9223372036854775807 cap=9223372036854775807": engine.Formula,
	} {
		if got := engine.Solve(parse(t, text)); got.Method != want || got.Outcome == engine.Unknown {
			t.Errorf("%s: %s by %s, want an outcome by %s", text, got.Outcome, got.Method, want)
		}
	}
}

func TestBalancedRemaindersDoNotDecideRowsWithACap(t *testing.T) {
	p := parse(t, "1 1 1 2 rows=2 cap=1")
	if !p.Balance().Balanced() || engine.Solve(p).Outcome != engine.Win {
		t.Errorf("%v should have balanced remainders and still be won", p)
	}
}

func TestMooresSumIsNotTheNimValue(t *testing.T) {
	if got := engine.Solve(parse(t, "2 3 3 rows=2")).NimValue; got != "8" {
		t.Errorf("nim-value %q, want 8", got)
	}
	if got := engine.Solve(parse(t, "200 300 301 rows=2")).NimValue; got != "" {
		t.Errorf("nim-value %q for a game too large to search", got)
	}
}

func TestMooreStepsOfTheWorkedExample(t *testing.T) {
	steps, after := parse(t, "6 7 12 14 rows=2").MooreSteps()
	want := []engine.MooreStep{
		{Size: 8, Ones: 2, Excess: 2, Cleared: []int{2, 3}},
		{Size: 4, Free: []int{2, 3}, Ones: 2, Excess: 2, Given: []int{2}},
		{Size: 2, Free: []int{2, 3}, Ones: 2, Excess: 2, Given: []int{2}},
		{Size: 1, Free: []int{2, 3}, Ones: 1, Excess: 1, Given: []int{2, 3}},
	}
	if !reflect.DeepEqual(steps, want) || after.String() != "nim 6 7 7 1 rows=2" {
		t.Errorf("got %+v, leading to %v", steps, after)
	}
}

func TestSearchOutOfBudgetSaysUnknown(t *testing.T) {
	for text, reason := range map[string]string{
		"900000 900001 900003 900007 rows=2 cap=1":                     "run longer",
		strings.Repeat("9223372036854775807 ", 1000) + "rows=9 cap=99": "budget",
	} {
		answer := engine.Solve(parse(t, text))
		if answer.Outcome != engine.Unknown || !strings.Contains(answer.Reason, reason) || answer.AllMoves || answer.NimValue != "" {
			t.Errorf("%.40s: %s, %q, all moves %v", text, answer.Outcome, answer.Reason, answer.AllMoves)
		}
	}
}

func TestSearchFindsAShortWinBesideEndlessLines(t *testing.T) {
	answer := engine.Solve(parse(t, "900000 900000 900000 1 rows=2 cap=1"))
	if answer.Outcome != engine.Win || answer.AllMoves {
		t.Errorf("got %s, all moves %v; want a win with some moves unknown", answer.Outcome, answer.AllMoves)
	}
}

func TestWinningMovesAreAllListedUpToAHundred(t *testing.T) {
	for _, c := range []struct {
		text  string
		moves int
		all   bool
	}{
		{strings.Repeat("1 ", 99), 99, true},
		{strings.Repeat("1 ", 101), 1, false},
		{strings.Repeat("1 ", 100) + "rows=2", 100, true},
		{strings.Repeat("1 ", 103) + "rows=2", 1, false},
	} {
		if answer := engine.Solve(parse(t, c.text)); len(answer.WinningMoves) != c.moves || answer.AllMoves != c.all {
			t.Errorf("%s: %d moves, all %v", c.text, len(answer.WinningMoves), answer.AllMoves)
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	for _, c := range [][3]string{
		{"3 4", "3 4", "at least one stone"},
		{"3 4", "4 3", "cannot add"},
		{"3 4", "2 3", "from 2 rows, and you may take from at most 1"},
		{"3 4 5 rows=2", "2 3 4 rows=2", "from 3 rows, and you may take from at most 2"},
		{"9 cap=3", "4 cap=3", "5 stones from a row, and you may take at most 3"},
		{"3 4", "3 1 misere", "cannot change the game"},
		{"kayles 3", "grundy 3", "cannot change the game"},
		{"kayles 3 3", "kayles 2 2", "changes one row"},
		{"kayles 5", "kayles 1", "a take of 4"},
		{"grundy 6", "grundy 5", "splits the row of 6"},
		{"grundy 6", "grundy 3 3", "unequal"},
		{"octal 1 code=0.2", "octal 0 code=0.2", "leave the row empty"},
		{"octal 3 code=0.4", "octal 2 code=0.4", "in one piece"},
		{"subtract 5 set=1", "subtract 2 2 set=1", "split the row"},
		{"wythoff 3 4", "wythoff 2 2", "1 from one row and 2 from the other"},
		{"chomp 3 3", "chomp 2 1", "a bite takes one square"},
		{"tactix ooo", "tactix .o.", "with no gap"},
		{"hackenbush 0-1 0-2", "hackenbush", "cuts one edge"},
		{"1 + 1", "0 + 0", "exactly one of the games"},
	} {
		err := parseAny(t, c[0]).Check(parseAny(t, c[1]))
		if checkMessage(t, err); !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s to %s: %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestErrorsAreValidJSON(t *testing.T) {
	line, err := engine.SolveJSON("3 \x01\\")
	var object map[string]string
	if jsonErr := json.Unmarshal([]byte(line), &object); jsonErr != nil || err == nil || len(object) != 1 || object["error"] != err.Error() {
		t.Errorf("got %s, %v, %v", line, err, jsonErr)
	}
}

func ExampleSolveJSON() {
	line, _ := engine.SolveJSON("3, 4, 5")
	fmt.Println(line)
	// Output: {"position": "nim 3 4 5", "outcome": "win", "method": "formula", "nimValue": "2", "winningMoves": ["nim 1 4 5"], "allMoves": true}
}
