package staircase_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/internal/staircase"
	"github.com/laststone/laststone/engine/msg"
)

// The engine's laws check small positions against a search of their own. These are the limits and the words.

func parse(t *testing.T, text string) engine.Position {
	t.Helper()
	p, err := engine.Parse(text)
	if err != nil {
		t.Fatalf("%.60s: %v", text, err)
	}
	return p
}

func TestRefusalsSayWhy(t *testing.T) {
	for _, c := range [][3]string{
		{"staircase", "", "no steps"},
		{"staircase 3 cap=2", "", `takes no "cap"`},
		{"stairkase 3", "", `write "staircase"`},
		{"staircase 1 9223372036854775807", "", "all may meet on one step"},
		{"staircase" + strings.Repeat(" 9223372036854775807", 3), "", "all may meet on one step"},
		{"staircase 1 2", "nim 0 2", "change the game"},
		{"staircase 1 2", "staircase 0 2 misere", "change the game"},
		{"staircase 1 2", "staircase 3", "number of steps"},
		{"Staircase Nim 1 2", "staircase 1 2", "at least one coin"},
		{"staircase 1 2", "staircase 0 3", "step 2 gains coins"},
		{"staircase 1 2", "staircase 1 1", "1 coin leaves step 2, so step 1 must then hold 2"},
		{"staircase 1 2 3", "staircase 3 2 1", "2 coins leave step 3, so step 2 must then hold 4"},
		{"staircase 1 2 3", "staircase 0 3 2", "only one step"},
	} {
		p, err := engine.Parse(c[0])
		if c[1] != "" && err == nil {
			err = p.Check(parse(t, c[1]))
		}
		if m, _ := err.(msg.M); !strings.Contains(m.Error(), c[2]) {
			t.Errorf("%s to %s: %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestHugePositionsAreAnsweredByFormula(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, c := range []struct {
		text, value string
		moves       int
		all         bool
	}{
		{"staircase 9223372036854775807", "9223372036854775807", 1, true},
		{"staircase 0 9223372036854775807", "0", 0, true},
		{"staircase 0 4611686018427387904 4611686018427387903", "4611686018427387903", 2, true},
		{"staircase 0 9223372036854775807 + nim 9223372036854775807", "9223372036854775807", 2, true},
		{"staircase" + strings.Repeat(" 9000000000000000", 1000), "0", 0, true},
		{"staircase" + strings.Repeat(" 9000000000000000", 998), "9000000000000000", 1, false},
	} {
		p := parse(t, c.text)
		answer := (&engine.Solver{Effort: engine.Quick}).Solve(p)
		if answer.Method != engine.Formula || answer.NimValue != c.value || len(answer.WinningMoves) != c.moves || answer.AllMoves != c.all {
			t.Errorf("%.60s: by %s, value %s, %d moves (all: %v)", c.text, answer.Method, answer.NimValue, len(answer.WinningMoves), answer.AllMoves)
		}
		for _, move := range answer.WinningMoves {
			if p.Check(move) != nil || engine.OutcomeOf(parse(t, move.String())) != engine.Loss {
				t.Errorf("%.60v is illegal, or does not win", move)
			}
		}
		for range 20 {
			if p.Check(engine.RandomMove(p, random)) != nil || p.Check(answer.Reply(random)) != nil {
				t.Errorf("%.60s: a move that was drawn is illegal", c.text)
			}
		}
	}
}

func TestHugePositionsWithNoFormulaAreUnknown(t *testing.T) {
	for _, rules := range []string{"misere", "players=3"} {
		if answer := engine.Solve(parse(t, "staircase 1000000000000 5000000000000 3000000000000 "+rules)); answer.Outcome != engine.Unknown {
			t.Errorf("%s: a %s", rules, answer.Outcome)
		}
	}
}

func TestReachAndLeastBoundThePositions(t *testing.T) {
	for n := range 256 {
		start := parse(t, fmt.Sprintf("staircase %d %d %d %d", n%4, n/4%4, n/16%4, n/64))
		seen, queue := map[string]bool{start.String(): true}, []engine.Position{start}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, move := range slices.Collect(queue[0].Moves()) {
				if !seen[move.String()] {
					seen[move.String()], queue = true, append(queue, move)
				}
			}
		}
		if count, family := float64(len(seen)), (staircase.Family{}); count < family.Least(start) || count > family.Reach(start) {
			t.Errorf("%v reaches %v positions, which is not from %v to %v", start, count, family.Least(start), family.Reach(start))
		}
	}
}
