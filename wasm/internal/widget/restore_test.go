package widget

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/family"
)

// actionsOnASample is enough to finish most games several times.
const actionsOnASample = 120

// unconfirmed is a state less what docs/progress.md says is not saved: a choice or a text not
// yet confirmed, a hint, the reply to a try that changed nothing, and what is open or under review.
func unconfirmed(m model) model {
	switch m := m.(type) {
	case match:
		m.hand, m.studied, m.setting = newHand(m.now()), -1, penUp(m.setting)
		return m
	case duel:
		m.match = unconfirmed(m.match).(match)
		return m
	case practice:
		m.task = unconfirmed(m.task).(task)
		return m
	case quiz:
		m.question = unconfirmed(m.question).(question)
		return m
	case question:
		if m.typed = m.given; len(m.options) > 0 {
			m.typed = ""
		}
		if m.verdict.Unread {
			m.typed, m.given, m.tried = "", "", false
		}
		return m
	case challenge:
		if m.hand.hints = (hints{}); !m.played {
			m = m.retry()
		}
		return m
	case party:
		m.hand = newHand(m.now())
		return m
	case theft:
		m.hand = newHand(m.hand.from)
		return m
	case trial:
		m.hand = newHand(m.hand.from)
		return m
	case stepper:
		if m.hand = m.hand.holding(m.move); m.obstacle() != "" {
			m.hand = newHand(m.scene.start)
		}
		return m.argued()
	case walkthrough:
		if m.stage = penUp(m.stage).(stage); m.move != nil {
			m.hand = m.hand.holding(m.move)
		}
		return m.argued()
	case painting:
		if m.cursor, m.touched = 0, len(m.painted) > 0; m.touched {
			m.cursor = m.painted[len(m.painted)-1]
		}
		return m
	case survey:
		if !m.looked {
			m.cursor = 0
		}
		return m
	case playground:
		m.choice, m.arrangement, m.sharing, m.mode = choice{}.afresh(m.now()), arrangement{}, sharing{}, ""
		return m
	case worksheet:
		m.typedSeed, m.refusal = "", ""
		return m
	case plot:
		m.typed, m.fault = m.given, ""
		return m
	case hunt:
		m.advised = false
		return m
	case packing:
		m.refused = 0
		return m
	case builder:
		m.refusal = ""
		return m
	case ledger:
		m.guess = -1
		return m
	}
	return m
}

func penUp(s setting) setting {
	if st, is := s.(stage); is {
		st.sketch = family.Sketch{}
		return st
	}
	return s
}

// settle lets the computer and the worker finish.
func (m *monkey) settle() {
	for m.serve() {
	}
}

// expectSameAfterReload compares whole views, so it finds a recipe that leaves something out,
// and a sentence that rests on what is not saved. The widget must be settled.
func (m monkey) expectSameAfterReload() {
	shown := m.widget
	m.widget, m.pending = m.reloaded()
	m.settle()
	shown.model = unconfirmed(shown.model)
	if g, is := m.widget.model.(playground); is { // the page of a sum follows the last choice
		m.widget.model = unconfirmed(g)
	}
	if before, after := shown.View().HTML(), m.widget.View().HTML(); before != after {
		m.Fatalf("%q, saved as %q\nwas %s\nand is %s", shown.source, shown.Saved(), difference(before, after), difference(after, before))
	}
}

func TestEveryWidgetLooksTheSameAfterAReload(t *testing.T) {
	all := slices.Concat(samples, []string{
		"play\nposition: chomp 4x7\nfirst: computer", "plot\ngame: octal\nexamples: 0.77 0.16", "ask\nprompt: ?\nanswer: A\noption: A | So.\noption: B | Not so.",
		"playground\nposition: 3 4 5", "playground\nposition: hackenbush 0-12 12-23", "playground\nposition: 1 2 3 players=3",
	})
	for i, sample := range all {
		kind, source, _ := strings.Cut(sample, "\n")
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			w, _ := New(kind, source)
			m := &monkey{T: t, random: rand.New(rand.NewPCG(uint64(i), 1)), fresh: w, widget: w, markup: w.View().HTML()}
			for i := range actionsOnASample {
				saved := m.widget.Saved()
				m.act()
				if m.settle(); m.widget.Saved() == saved && i%thoroughEvery > 0 {
					continue
				}
				m.expectSameAfterReload()
			}
		})
	}
}

// difference is some of a text, from just before it departs from another.
func difference(text, other string) string {
	at := 0
	for at < min(len(text), len(other)) && text[at] == other[at] {
		at++
	}
	return text[max(at-60, 0):min(at+140, len(text))]
}
