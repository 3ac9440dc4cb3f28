package widget

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/analysis"
)

// The checks that redo a whole game or view come only so often.
const thoroughEvery = 25

var anythingTyped = []string{
	"", "0", "1", "3", "12", "101", "2 1", "1,3,4", "0.07", "-1", "−2", "-", "1.5", "x", "<b>", "9223372036854775807", "9223372036854775808", "1 1 1", "cap=2 3",
}

// monkey works a widget's controls at random, and is its host too.
type monkey struct {
	*testing.T
	random        *rand.Rand
	fresh, widget Widget
	markup        string
	pending       []Effect
}

func (m *monkey) send(a Action) {
	a.Seed = m.random.Uint64()
	var effects []Effect
	m.widget, effects = m.widget.Update(a)
	m.pending = append(m.pending, slices.DeleteFunc(effects, func(e Effect) bool { return e.Event != nil })...)
	if m.markup = m.widget.View().HTML(); garbled(m.markup) != "" {
		m.Fatalf("after %+v, %q in %s", a, garbled(m.markup), tags.ReplaceAllString(m.markup, " "))
	}
}

// serve does a job or ends a pause, if the widget is waiting for either.
func (m *monkey) serve() (served bool) {
	switch job := m.widget.Job(); {
	case job != "":
		m.send(Thought(job, analysis.Quickly(job)))
	case len(m.pending) > 0:
		due := m.pending[0]
		m.pending = m.pending[1:]
		m.send(due.Action)
	default:
		return false
	}
	return true
}

func (m *monkey) act() {
	if m.random.IntN(3) > 0 && m.serve() {
		return
	}
	a := anyControl(m.markup, m.random)
	switch name, _, _ := strings.Cut(a.Name, ":"); name {
	case "type", "row", "seed":
		a.Value = anythingTyped[m.random.IntN(len(anythingTyped))]
	case "position":
		start := m.fresh.model.(playground).now().String()
		a.Value = []string{start, start + " + 1", "3.5"}[m.random.IntN(3)]
	}
	m.send(a)
}

// lineOf is the positions of a widget's game so far, if it has one.
func lineOf(m model) (line []engine.Position) {
	switch m := m.(type) {
	case playground:
		return m.game.Line
	case party:
		return m.positions
	case duel:
		return lineOf(m.match)
	case practice:
		return lineOf(m.task)
	case match:
		for moves := range m.game.Moves() + 1 {
			line = append(line, m.game.UpTo(moves).Now())
		}
	}
	return line
}

func (m *monkey) expectLegalMove() {
	if line := lineOf(m.widget.model); len(line) > 1 && line[len(line)-2].Check(line[len(line)-1]) != nil {
		m.Fatalf("the game has gone %v", line)
	}
	if shown := attribute(m.markup, "data-position"); shown != "" {
		if _, err := engine.Parse(shown); err != nil {
			m.Fatalf("the board shows %s: %v", shown, err)
		}
	}
}

// expectTurnToCome leaves a copy of the widget alone, to see that it hands the turn back.
func (m monkey) expectTurnToCome() {
	const mostBeats = 5000 // for a thousand players
	m.pending = slices.Clone(m.pending)
	for beats := 0; strings.Contains(m.markup, `name="wait"`) || strings.Contains(m.markup, `name="stop"`); beats++ {
		if !m.serve() || beats == mostBeats {
			m.Fatalf("stuck at %s: %s", m.widget.Saved(), tags.ReplaceAllString(m.markup, " "))
		}
	}
}

// reloaded is the widget as the page would put it back.
func (m *monkey) reloaded() (Widget, []Effect) {
	restored, effects := m.fresh.Restore(m.widget.Saved(), m.widget.Reached())
	return restored.WithWork(m.widget.Work).SetAside(m.widget.Earlier()), effects
}

func (m *monkey) work(actions int) {
	m.markup = m.widget.View().HTML()
	for i := range actions {
		before, markup := m.widget, m.markup
		m.act()
		if m.expectLegalMove(); i%thoroughEvery > 0 {
			continue
		}
		m.expectTurnToCome()
		if before.View().HTML() != markup {
			m.Fatalf("an action changed the widget that it was sent to, which was %s", before.Saved())
		}
		if restored, _ := m.reloaded(); restored.Saved() != m.widget.Saved() {
			m.Fatalf("%s comes back as %s", m.widget.Saved(), restored.Saved())
		}
		if m.widget.kind != "playground" && len(m.pending) == 0 && m.widget.Job() == "" { // a playground's analysis would take too long
			m.expectSameAfterReload()
		}
	}
}

// TestAMonkeyAtEveryWidget expects no panic, garbled sentence, illegal move or stuck
// turn, and that each widget is a value which comes back from what it saves.
func TestAMonkeyAtEveryWidget(t *testing.T) {
	actionsOnAKind := 10_000 // shared among its samples
	if testing.Short() {
		actionsOnAKind = 1000
	}
	sources := map[string][]string{}
	for _, sample := range samples {
		kind, source, _ := strings.Cut(sample, "\n")
		sources[kind] = append(sources[kind], source)
	}
	for _, position := range oddPositions {
		sources["playground"] = append(sources["playground"], "position: "+position)
	}
	for kind, all := range sources {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			for i, source := range all {
				w, err := New(kind, source)
				if err != nil {
					t.Fatal(err)
				}
				(&monkey{T: t, random: rand.New(rand.NewPCG(uint64(i), 0)), fresh: w, widget: w}).work(actionsOnAKind/len(all) + 1)
			}
		})
	}
}
