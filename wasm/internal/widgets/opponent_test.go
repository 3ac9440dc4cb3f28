package widgets_test

import (
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/action"
)

// remark is the markup of the opponent's face and line.
func (h host) remark(t *testing.T) string {
	t.Helper()
	_, rest, found := strings.Cut(h.markup(), `<svg class="opponent"`)
	if !found {
		t.Fatalf("no face in %s", textOf(h.markup(), " "))
	}
	face, _, _ := strings.Cut(rest, `class="status`)
	return face
}

// Each case is worked twice, with # standing for a losing position and for a winning one, and % for what either may then be cut to.
func TestTheOpponentLooksTheSameWhicheverWayTheAnswerLies(t *testing.T) {
	for _, c := range []struct {
		sample, actions string
		tells           bool
	}{
		{"play\nposition: #\nfirst: choose\ngoal: win", "seat reader;pick 0 0", false},
		{"play\nposition: #\nfirst: choose", "first computer;move %", false},
		{"play\nposition: #\nedit: yes", "pick 1 0;cancel", false},
		{"play\nposition: #\nface: straight", "move %;undo;move %;restart;move %", false},
		{"duel\nposition: #", "first reader;move %", false},
		{"duel\nposition: #", "first computer;move %", false},
		{"move\nposition: 5 5 5\nedit: yes", "rows #;pick 0 0;hint", false},
		{"move\nposition: 2 5 6", "hold 2 4 6;hold 2 5 1;cancel", false},
		{"party\nposition: nim # players=3\npeople: Red", "pick 0 0", false},
		{"playground\nposition: #", "pick 0 0;cancel;seat 2", false},
		{"playground\nposition: #\nembedded: yes", "pick 0 0", false},
		// These show that the comparison can fail.
		{"play\nposition: #", "move %", true},
		{"play\nposition: #\nface: frank", "pick 0 0", true},
		{"playground\nposition: #", "analysis", true},
	} {
		var seen [2]string
		for i, fill := range []*strings.Replacer{strings.NewReplacer("#", "2 4 6", "%", "2 4 5"), strings.NewReplacer("#", "2 4 7", "%", "2 4 6")} {
			h := open(t, fill.Replace(c.sample))
			seen[i] = h.remark(t)
			for _, a := range action.ReadStored(fill.Replace(c.actions)) {
				h.send(a)
				seen[i] += h.remark(t)
			}
		}
		if differ := seen[0] != seen[1]; differ != c.tells || !c.tells && strings.Count(seen[0], `data-mood="straight"`) != strings.Count(seen[0], "data-mood") {
			t.Errorf("%q after %s: the faces differ: %v\n%s\n%s", c.sample, c.actions, differ, textOf("<"+seen[0], " "), textOf("<"+seen[1], " "))
		}
	}
}

func TestAChoiceDoesNotMoveTheFaceUntilItIsMade(t *testing.T) {
	for _, sample := range []string{"play\nposition: 2 4 7\nface: frank", "move\nposition: 2 4 7", "playground\nposition: 2 4 7\nanalysis: yes"} {
		h := open(t, sample)
		for _, pick := range []string{"2 6", "2 5"} { // the winning move, and another
			if chosen := h.after(action.Pick.With(pick)); chosen.remark(t) != h.remark(t) || !strings.Contains(chosen.markup(), "That would leave") {
				t.Errorf("%q: the face answers the choice %s", sample, pick)
			}
		}
	}
}

func TestPracticeKeepsAStraightFaceAndConsoles(t *testing.T) {
	for _, move := range []string{"2 4 6", "2 4 5"} {
		h := open(t, "practice\nseed: 1")
		for _, a := range action.ReadStored("pose game 1 nim 2 4 7;move " + move) {
			h.send(a)
		}
		if attribute(h.markup(), "data-position") != "nim "+move || attribute(h.markup(), "data-mood") != "straight" {
			t.Errorf("after %s: %s", move, textOf(h.markup(), " "))
		}
		for _, a := range action.ReadStored("pose game 1 nim 2 4 7;move 0 4 7;move 0 4 4;move 0 0 4;move 0 0 0") {
			h.send(a)
		}
		if mood := attribute(h.markup(), "data-mood"); mood != "kind" {
			t.Errorf("after a loss the face is %s", mood)
		}
	}
}
