package widget

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/link"
)

// oddPositions are one of each way that the playground has of showing a game.
var oddPositions = []string{
	"3 4 5", "0", "24 16 1 misere", "21 cap=3", "20 23 cap=9", "6 7 12 14 rows=2", "3 3 rows=9223372036854775807 cap=9223372036854775807", "1 1 1 2 rows=2 cap=1",
	"9223372036854775807 9223372036854775806 1", "1000 77 300 cap=100 misere", "100 200 300 rows=2", strings.Repeat("3 ", 30), "1 2 3 players=3", "100 2 players=1000",
	"subtract 10 14 set=1,3,4", "subtract 9000000000000000000 set=3000000000000000000", "kayles 24 24", "kayles 100 50", "octal 5 8 code=4.07", "grundy 5 8 13", "grundy 90 misere",
	"wythoff 8 13", "wythoff 1000 1618 misere", "wythoff 2 3 players=3", "chomp 4x7", "chomp 2x9223372036854775807", "chomp 22x2", "chomp 1", "tactix oo.o/oooo/..oo", "tactix 1x32 normal",
	"hackenbush 0-1 1-2 1-3", "hackenbush 0-0 0-1 0-1 1-1 1-2 2-1 1-2 0-11", "hackenbush 0-12 12-23", "hackenbush 0-1-2-3-4-5-6-7-8-9-10-11-12", "hackenbush",
	"nim 3 + wythoff 2 3", "nim 2 3 rows=2 + chomp 2x2 + kayles 99 + hackenbush 0-1 + grundy 4", "tactix 2x2 + nim 30 misere", "nim 1 + kayles 2 players=4",
}

var anythingTyped = []string{"", "0", "1", "3", "2 1", "-1", "−2", "-", "99", "1.5", "x", "<b>", "`*", "9223372036854775807", "9223372036854775808", "1 1 1", "cap=2 3"}

// workPlayground uses the controls of a playground at random, as its host would.
func workPlayground(t *testing.T, start string, steps int, random *rand.Rand) {
	w, err := New("playground", "position: "+start)
	if err != nil {
		t.Fatal(err)
	}
	var pending []Effect
	for range steps {
		before := w.View().HTML()
		a := anyControl(before, random)
		switch job := w.Job(); {
		case job != "" && random.IntN(4) > 0:
			a = Thought(job, analysis.Quickly(job))
		case len(pending) > 0 && random.IntN(4) > 0:
			a, pending = pending[0].Action, pending[1:]
		case strings.HasPrefix(a.Name, "row:"):
			a.Value = anythingTyped[random.IntN(len(anythingTyped))]
		case a.Name == "position":
			a.Value = []string{start, start + " + 1", "3.5"}[random.IntN(3)]
		case a.Name == "game" && random.IntN(4) > 0:
			continue // or the game that it began with would get little use
		}
		a.Seed = random.Uint64()
		next, effects := w.Update(a)
		if w.View().HTML() != before {
			t.Fatalf("%+v changed the widget that it was sent to", a)
		}
		w, pending = next, append(pending, effects...)
		g := w.model.(playground)
		if read, err := link.Read(g.link()); err != nil || read.Now().String() != g.now().String() {
			t.Fatalf("after %+v, %s does not lead back to %v: %v", a, g.link(), g.now(), err)
		}
		if g.computersTurn() && !g.paused && g.pondering == "" && !awaitsBeat(g.ticket, pending) {
			t.Fatalf("after %+v, nothing will make the computer move in %s", a, g.link())
		}
		if text := garbled(strings.ReplaceAll(w.View().HTML(), "`*", "")); text != "" {
			t.Fatalf("after %+v, %q in %s", a, text, tags.ReplaceAllString(w.View().HTML(), " "))
		}
	}
}

func awaitsBeat(ticket int64, pending []Effect) bool {
	for _, effect := range pending {
		if number, _ := effect.Action.numbers(); number == ticket {
			return true
		}
	}
	return false
}

func TestAnyUseOfThePlayground(t *testing.T) {
	for i, start := range oddPositions {
		t.Run(start, func(t *testing.T) {
			t.Parallel()
			workPlayground(t, start, 260, rand.New(rand.NewPCG(uint64(i), 7)))
		})
	}
}

func TestEveryListedMoveCanBeChosenAndMade(t *testing.T) {
	t.Parallel()
	for _, start := range oddPositions {
		w, _ := New("playground", "position: "+start+"\nanalysis: yes\nopponent: person")
		w, _ = w.Update(Thought(w.Job(), analysis.Quickly(w.Job())))
		for _, move := range w.model.(playground).report.Moves {
			held, _ := w.Update(Action{Name: "hold", Value: move.Code})
			made, _ := held.Update(Action{Name: "take"})
			if codes := made.model.(playground).game.Codes; len(codes) != 1 || codes[0] != move.Code {
				t.Errorf("%s: %s became %v", start, move.Code, codes)
			}
		}
	}
}
