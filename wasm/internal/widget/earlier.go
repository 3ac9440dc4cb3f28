package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/wasm/internal/view"
)

// Unfinished work that is swept away, by a control or by another tab, can be brought back.

// worked is a model in which the reader's work builds up.
type worked interface {
	// underWay reports whether the reader has put some in, and whether there is no more to do.
	underWay() (begun, finished bool)
}

// stepwise are the actions that leave no work only because the reader is going through it.
var stepwise = []string{"undo", "rewind", "switch"}

func (w Widget) underWay() (begun, finished bool) {
	if m, is := w.model.(worked); is {
		return m.underWay()
	}
	return false, false
}

func (w Widget) isUnfinished() bool {
	begun, finished := w.underWay()
	return begun && !finished
}

// earlierState is one that can be brought back, or else empty.
type earlierState struct{ saved, gist string }

func (w Widget) asEarlier() earlierState { return earlierState{w.Saved(), w.gist()} }

// goesOnFrom reports whether the widget has all the work of an earlier state.
func (w Widget) goesOnFrom(e earlierState) bool { return strings.HasPrefix(w.gist()+";", e.gist+";") }

// keepingEarlier sets aside the state before an action, if the action swept its work away.
func (w Widget) keepingEarlier(before Widget, a Action) Widget {
	switch begun, finished := w.underWay(); {
	case before.isUnfinished() && !begun && !slices.Contains(stepwise, a.Name):
		w.earlier = before.asEarlier()
	case w.earlier.saved != "" && (before.isUnfinished() && finished || w.goesOnFrom(w.earlier)):
		w.earlier = earlierState{}
	}
	return w
}

// Earlier is the saved state that the reader can bring back, or empty.
func (w Widget) Earlier() string { return w.earlier.saved }

// SetAside offers the reader a saved state, if it holds unfinished work that the present one lacks.
func (w Widget) SetAside(saved string) Widget {
	if saved == "" || saved == w.earlier.saved {
		return w
	}
	other, _ := w.afresh().Restore(saved, false)
	if g, is := w.model.(playground); is {
		w.model = g.withGamesOf(other.model.(playground))
	} else if e := (earlierState{saved, other.gist()}); other.isUnfinished() && !w.goesOnFrom(e) {
		w.earlier = e
	}
	return w
}

func (w Widget) afresh() Widget {
	fresh, _ := New(w.kind, w.source)
	return fresh
}

// bringBack changes places with the earlier state, so that it can be undone too.
func (w Widget) bringBack() (Widget, []Effect) {
	if w.earlier.saved == "" {
		return w, nil
	}
	back, effects := w.afresh().Restore(w.earlier.saved, w.reached)
	if w.isUnfinished() && !back.goesOnFrom(w.asEarlier()) {
		back.earlier = w.asEarlier()
	}
	return back, effects
}

func (w Widget) earlierButton() view.Node {
	if w.earlier.saved == "" {
		return view.Node{}
	}
	label := "Bring back my earlier work"
	if slices.Contains([]string{"play", "party", "steal"}, w.kind) {
		label = "Bring back my earlier game"
	}
	return view.El("div", "earlier", button("", "bring-back", label, true)).Key("earlier")
}
