package widget

import (
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/link"
)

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

func TestEveryLessonsBoardLeadsToThePlayground(t *testing.T) {
	withoutALink := []string{"ask", "drummers", "plot", "practice", "duel", "playground", "worksheet"}
	for _, sample := range samples {
		kind, source, _ := strings.Cut(sample, "\n")
		w, _ := New(kind, source)
		text, linked := strings.CutPrefix(attribute(w.View().HTML(), "href"), "~/play/#")
		if _, err := link.Read(text); !slices.Contains(withoutALink, kind) && (!linked || err != nil) {
			t.Errorf("%q leads to %q: %v", sample, text, err)
		}
	}
}

func TestTheComputerSaysWhenEveryMoveMakesTooManyRows(t *testing.T) {
	w, _ := New("playground", "position: grundy"+strings.Repeat(" 3", 1000)+"\nfirst: computer\nopponent: random")
	w, beat := w.Update(Action{Name: "begin"})
	w, _ = w.Update(beat[0].Action)
	w, beat = w.Update(Thought(w.Job(), analysis.Quickly(w.Job())))
	if beat != nil || !strings.Contains(visible(w), "more than 1,000 rows") {
		t.Errorf("it asks for %v, and says %s", beat, tags.ReplaceAllString(w.View().HTML(), " "))
	}
}
