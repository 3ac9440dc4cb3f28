package widget

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// triples is Bouton's table: the losing positions of three non-empty rows.
type triples struct {
	most   int64
	losing []engine.Nim
	shown  int
}

func newTriples(s *spec.Spec) model {
	most := s.Number(s.Required("most"), 3, board.MostBundled)
	return triples{most: most, losing: losingTriples(most)}
}

// losingTriples lists the losing positions of three rows from 1 to most, in rising order.
func losingTriples(most int64) []engine.Nim {
	var losing []engine.Nim
	for a := int64(1); a <= most; a++ {
		for b := a; b <= most; b++ {
			for c := b; c <= most; c++ {
				if p := board.Nim([]int64{a, b, c}, engine.NimRules{}); engine.Decide(p).Outcome == engine.Loss {
					losing = append(losing, p)
				}
			}
		}
	}
	return losing
}

func (t triples) update(a Action) (model, []Effect) {
	if i, _ := a.numbers(); a.Name == "triple" && i >= 0 && int(i) < len(t.losing) {
		t.shown = int(i)
	}
	return t, nil
}

func (t triples) recipe() []Action { return []Action{numberAction("triple", t.shown)} }

func (t triples) goal() (has, holds bool) { return false, false }

func (t triples) view() []view.Node {
	entries := make([]view.Node, len(t.losing))
	for i, p := range t.losing {
		entries[i] = textChip("radio", "triple", say.Number(i), i == t.shown, say.Numbers(p.Rows()))
	}
	picture := board.Picture{Position: t.losing[t.shown], Mode: board.Digits, Tally: board.Verdict, Frame: []int64{t.most, t.most, t.most}}
	return []view.Node{picture.View(), chips("table", "Losing positions", entries)}
}
