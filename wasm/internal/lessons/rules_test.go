//go:build !js

package lessons

import (
	"testing"

	"github.com/laststone/laststone/site/student"
)

// A chapter that opens on a game gives its rules in the prose. A page with no prose leaves them to the board.
func TestABoardShowsItsRulesUnlessTheProseHasThem(t *testing.T) {
	tasks, err := student.Tasks("../../..")
	if err != nil {
		t.Fatal(err)
	}
	begun, openers := map[string]bool{}, 0
	for _, task := range tasks {
		p := newPage(t, task, 0)
		known, opens := p.Shows(".rules-known"), !begun[task.Address] && (task.Kind == "play" || task.Kind == "party")
		if begun[task.Address] = true; opens {
			openers++
		}
		switch alone := task.Kind == "playground" || task.Kind == "duel"; {
		case (known || alone) && p.Text(".rules") == "":
			t.Errorf("%s has no rules for a screen reader", task)
		case known && (alone || p.Shows(".heading .slider")):
			t.Errorf("%s hides rules that no prose can give", task)
		case opens && !known:
			t.Errorf("%s repeats the rules of its prose", task)
		}
	}
	if openers < 10 {
		t.Errorf("only %d chapters open on a game", openers)
	}
}
