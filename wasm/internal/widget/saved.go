package widget

import (
	"strings"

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
