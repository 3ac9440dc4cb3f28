package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/say"
)

// A widget is saved as a short list of actions that rebuild it. Restoring is then
// ordinary use, with the same checks, so no stored text can make an illegal state.
// Those actions are part of the stored format: see docs/progress.md.

// Saved returns the widget's state as text. A choice not yet confirmed is left out.
func (w Widget) Saved() string { return asText(w.model.recipe()) }

func asText(actions []Action) string {
	return strings.Join(say.Each(actions, func(a Action) string {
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
	w.reached, w.earlier = w.reached || reached, earlierState{}
	return w, due
}

// gist is the saved state without the ways of showing it.
func (w Widget) gist() string {
	return asText(slices.DeleteFunc(w.model.recipe(), func(a Action) bool {
		return a.Name == "view" || a.Name == "opponent" || a.Name == "earlier"
	}))
}

// Fits reports whether an action that the reader aimed at another state of this widget still means the same.
func (w Widget) Fits(a Action, aimedAt Widget) bool {
	return a.Name == "view" || w.gist() == aimedAt.gist()
}

// earner is a model with work that adds up, which is stored apart from its recipe.
type earner interface {
	earned() progress.Work
	withEarned(progress.Work) model
}

// Work is what the widget has that adds up.
func (w Widget) Work() progress.Work {
	if e, earns := w.model.(earner); earns {
		return e.earned()
	}
	return progress.Work{}
}

// WithWork gives the widget all such work that has been done at it, wherever that was.
func (w Widget) WithWork(work func() progress.Work) Widget {
	if e, earns := w.model.(earner); earns {
		w.model = e.withEarned(work())
		_, holds := w.model.goal()
		w.reached = w.reached || holds
	}
	return w
}
