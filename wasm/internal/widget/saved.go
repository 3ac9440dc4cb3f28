package widget

import (
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// A widget is saved as a short list of actions that rebuild it. Restoring is then
// ordinary use, with the same checks, so no stored text can make an illegal state.
// Those actions are part of the stored format: see docs/progress.md.

// Saved returns the widget's state as text. A choice not yet confirmed is left out.
func (w Widget) Saved() string {
	return strings.Join(say.Each(w.model.recipe(), func(a Action) string {
		return strings.TrimSpace(a.Name + " " + strings.ReplaceAll(a.Value, ";", ","))
	}), ";")
}

// Reached reports whether the goal has ever held.
func (w Widget) Reached() bool { return w.reached }

// Restore brings a new widget to a saved state. What does not apply is passed over.
func (w Widget) Restore(saved string, reached bool) (Widget, []Effect) {
	var due []Effect
	for step := range strings.SplitSeq(saved, ";") {
		name, value, _ := strings.Cut(step, " ")
		if strings.HasPrefix(name, "thought") { // which only the worker may send
			continue
		}
		var effects []Effect
		w, effects = w.Update(Action{Name: name, Value: value})
		due = append(due, effects...)
	}
	w.reached = w.reached || reached
	return w, due
}

func numberAction[N int | int64](name string, n N) Action {
	return Action{Name: name, Value: say.Number(n)}
}

// positionAction names a position: by its rows in Nim, and otherwise by its whole text.
func positionAction(name string, p engine.Position) Action {
	if nim, is := p.(engine.Nim); is {
		return Action{Name: name, Value: say.Numbers(nim.Rows())}
	}
	return Action{Name: name, Value: p.String()}
}

// rows reads a value of several numbers, or returns nil.
func (a Action) rows() (rows []int64) {
	for _, word := range strings.Fields(a.Value) {
		stones, err := strconv.ParseInt(word, 10, 64)
		if err != nil || stones < 0 || stones > board.MostStones || len(rows) == board.MostRows {
			return nil
		}
		rows = append(rows, stones)
	}
	return rows
}

// move reads a value as a legal move from p.
func (a Action) move(p engine.Position) (after engine.Position, legal bool) {
	after, err := engine.Parse(a.Value)
	if nim, is := p.(engine.Nim); is {
		after, err = engine.NewNim(a.rows(), nim.Rules())
	}
	return after, err == nil && p.Check(after) == nil
}
