package exercises_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/games/nim/exercises"
	"github.com/laststone/laststone/wasm/internal/say"
)

func TestAMoveIsReadInWords(t *testing.T) {
	for text, answers := range map[string]map[string]string{
		"move 5 nim 9 5 3": {
			"take 3 from A": "6 5 3", "Take 3 stones from row a.": "6 5 3", "3 from A": "6 5 3", "from A take 3": "6 5 3", "I take 3 from A": "6 5 3", "remove all of row C": "9 5 0",
			"leave 6 in A": "6 5 3", "leave 6 5 3": "6 5 3", "=6 5 3": "6 5 3",
			"take 3": "by its letter", "take 3 from 9": "by its letter", "take 3 from row 1": "by its letter", "6 in A": "by its letter", "leave 6 from A": "by its letter",
			"take -3 from A": "by its letter", "take .3 from A": "by its letter", "take 3 from D": "no row D", "take 4 from C": "row C has only 3 stones", "take 0 from A": "at least one stone",
			"take 1 from A and 1 from B": "at most 1", "take 1 from A and 2 from A": "named twice", "kayles 9 5": "not a list of rows", "9 + 5": "not a list of rows",
		},
		"move 5 nim 6 7 12 14 rows=2": {"take 5 from C and 13 from D": "6 7 7 1", "take 5 from C, leave 1 in D": "6 7 7 1"},
		// Rows may be typed in any order, but a take is made where it says.
		"move 5 nim 5 7 cap=2": {"take 3 from B": "at most 2"},
	} {
		e := exercise(t, text)
		for answer, want := range answers {
			after, err := exercises.ReadMove(e.Position.(engine.Nim), answer)
			if got := say.Numbers(after.Rows()); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) || judge(e, answer).Unread != (err != nil) {
				t.Errorf("%s: %q leaves %s, %v; want %s", text, answer, got, err, want)
			}
		}
	}
}

func TestTheTakeThatFeedbackNamesIsARightAnswer(t *testing.T) {
	for _, set := range topics {
		for seed := range uint64(100) {
			e := drill.Make(drill.Edition, game.Kind{Topic: set, Skill: game.FindMove}, game.Levels, seed)
			best, _ := coach.Full.Best(e.Position.(engine.Nim), nil)
			if take := "Take " + say.Take(e.Position.(engine.Nim), best).String() + "."; !judge(e, take).Right {
				t.Errorf("%v: %q gets %+v", e, take, judge(e, take))
			}
		}
	}
}

func TestCountsHaveADigitForEveryColumn(t *testing.T) {
	for text, want := range map[string]string{"sum 3 nim 4 6 7 1 rows=2": "022", "sum 3 nim 6 7 12 14 rows=2": "2101", "sum 1 nim 7 7 7 rows=2": "000", "binary 2 nim 13 cap=5": "1"} {
		e := exercise(t, text)
		if key, _ := drill.Named(e.Topic).Key(e); key.String() != want || !judge(e, want).Right || !judge(e, "0"+strings.TrimLeft(want, "0")).Right {
			t.Errorf("%s: the key says %s, want %s", text, key, want)
		}
	}
	for seed := range uint64(500) {
		e := drill.Make(drill.Edition, game.Kind{Topic: "rows", Skill: game.FindSum}, int(seed%game.Levels)+1, seed)
		if advice := judge(e, "what").Text.String(); !strings.Contains(advice, fmt.Sprint("from 0 to ", e.Position.(engine.Nim).Rules().Rows)) {
			t.Fatalf("%v, whose answer is %s: %s", e, answerTo(e), advice)
		}
	}
}

func TestASlipInBinaryIsNamedByItsValue(t *testing.T) {
	e := exercise(t, "sum 3 nim 5 6") // 3, and 11 with carries
	for answer, carried := range map[string]bool{"0b1011": true, "1 0 1 1": true, "0b111": false} {
		if v := judge(e, answer); v.Right || strings.Contains(v.Text.String(), "carries") != carried {
			t.Errorf("%q gets %+v", answer, v)
		}
	}
}
