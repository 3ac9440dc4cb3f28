package widgets

import (
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Unfinished work that is swept away, by a control or by another tab, can be brought back.

// lister is a model that keeps its own list of earlier games.
type lister interface {
	// WithGamesOf adds those of the same model as it stood somewhere else.
	WithGamesOf(ui.Model) ui.Model
	// Starts counts the games that have been put away for a new one.
	Starts() int
}

// Starts changes whenever the reader leaves a game for a new one, which is when the browser's history should gain an entry.
func (w Widget) Starts() int {
	if l, lists := w.model.(lister); lists {
		return l.Starts()
	}
	return 0
}

func (w *Widget) underWay() (begun, finished bool) {
	if m, is := w.model.(ui.Worked); is {
		return m.UnderWay()
	}
	return false, false
}

func (w *Widget) isUnfinished() bool {
	begun, finished := w.underWay()
	return begun && !finished
}

// earlierState is one that can be brought back, or else empty.
type earlierState struct{ saved, gist string }

// goesOnFrom reports whether the widget has all the work of an earlier state.
func (w *Widget) goesOnFrom(gist string) bool { return strings.HasPrefix(w.gist()+";", gist+";") }

// keepEarlier sets aside the state before an action, if the action swept its work away, and was not the reader going back through it.
func (w *Widget) keepEarlier(before *Widget, verb action.Verb) {
	switch begun, finished := w.underWay(); {
	case before.isUnfinished() && !begun && verb != action.Undo && verb != action.Rewind && verb != action.Switch:
		w.earlier = earlierState{before.Saved(), before.gist()}
	case w.earlier.saved != "" && (before.isUnfinished() && finished || w.goesOnFrom(w.earlier.gist)):
		w.earlier = earlierState{}
	}
}

// Earlier is the saved state that the reader can bring back, or empty.
func (w Widget) Earlier() string { return w.earlier.saved }

// SetAside offers the reader a saved state, if it holds unfinished work that the present one lacks.
func (w Widget) SetAside(saved string) Widget {
	if saved == "" || saved == w.earlier.saved {
		return w
	}
	other, _ := w.afresh().Restore(saved, false)
	if l, lists := w.model.(lister); lists {
		w.model = l.WithGamesOf(other.model)
	} else if other.isUnfinished() && !w.goesOnFrom(other.gist()) {
		w.earlier = earlierState{saved, other.gist()}
	}
	return w
}

func (w *Widget) afresh() Widget {
	fresh, _ := New(w.kind, w.source)
	return fresh
}

// bringBack changes places with the earlier state, so that it can be undone too.
func (w *Widget) bringBack() (Widget, []ui.Effect) {
	if w.earlier.saved == "" {
		return *w, nil
	}
	back, effects := w.afresh().Restore(w.earlier.saved, w.reached)
	if w.isUnfinished() && !back.goesOnFrom(w.gist()) {
		back.earlier = earlierState{w.Saved(), w.gist()}
	}
	return back, effects
}

func (w *Widget) earlierButton() view.Node {
	if w.earlier.saved == "" {
		return view.Node{}
	}
	_, isGame := w.model.(interface{ IsGame() })
	return view.El("div", "earlier", ui.Button("", action.BringBack, msg.Either(isGame, msg.New("Bring back my earlier game"), msg.New("Bring back my earlier work")), true)).Key("earlier")
}
