package widgets

import (
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// A widget is saved as a short list of actions that rebuild it. Restoring is then
// ordinary use, with the same checks, so no stored text can make an illegal state.
// Those actions are part of the stored format: see docs/progress.md.

func (w Widget) Saved() string { return action.Spell(w.model.SavedActions()) }
func (w Widget) Reached() bool { return w.reached }

// Restore brings a new widget to a saved state. What does not apply is passed over.
func (w Widget) Restore(saved string, reached bool) (_ Widget, due []ui.Effect) {
	for _, a := range action.ReadStored(saved) {
		var effects []ui.Effect
		w, effects = w.Update(a)
		due = append(due, effects...)
	}
	w.reached, w.earlier = w.reached || reached, earlierState{}
	return w, due
}

// gist is the saved state without the ways of showing it, or the help that was had.
func (w *Widget) gist() string {
	var kept []action.Action
	for _, a := range w.model.SavedActions() {
		switch a.Verb {
		case action.View, action.Opponent, action.Earlier, action.Hinted, action.Eased, action.Setbacks:
		default:
			kept = append(kept, a)
		}
	}
	return action.Spell(kept)
}

// Fits reports whether an action that the reader aimed at another state of this widget still means the same.
func (w Widget) Fits(a action.Action, aimedAt Widget) bool {
	return a.Verb == action.View || w.gist() == aimedAt.gist()
}

// Work is what the widget has that adds up.
func (w Widget) Work() progress.Work {
	if e, earns := w.model.(ui.Earner); earns {
		return e.Earned()
	}
	return progress.Work{}
}

// WithWork gives the widget all such work that has been done at it, wherever that was.
func (w Widget) WithWork(work func() progress.Work) Widget {
	if e, earns := w.model.(ui.Earner); earns {
		w.model = e.WithEarned(work())
		_, holds := w.model.Goal()
		w.reached = w.reached || holds
	}
	return w
}
