package action

import (
	"strings"
	"testing"
)

func TestEveryVerbHasASpellingOfItsOwn(t *testing.T) {
	for verb := Adjust + 1; int(verb) < len(spellings); verb++ {
		if a := Read(verb.Name(), ""); a.Verb != verb {
			t.Errorf("verb %d is spelt %q, which reads as verb %d: give it a spelling of its own", verb, verb.Name(), a.Verb)
		}
	}
}

func TestAControlsNameIsTakenApart(t *testing.T) {
	if got, want := Read("row:7@2", "3 4"), (Action{Verb: Row, Text: "3 4", Number: 3, Second: 4, Which: "7", Part: 2}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got, want := Read("row-a", "x"), (Action{Verb: Adjust, Text: "x", Number: -1, Second: -1, Which: "row-a"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestStoredActionsComeBackButForTheWorkers(t *testing.T) {
	const stored = "view rows;n 2;first reader;move 1 2 3;guessed"
	if got := Spell(ReadStored(strings.Replace(stored, ";", ";thought@1 win;", 1))); got != stored {
		t.Errorf("got %q", got)
	}
}
