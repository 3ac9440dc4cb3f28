// Package widget holds the things that a reader does. A widget is a value: an
// action gives a new widget and some effects, and a widget gives an element tree.
// Its first tree depends on its directive alone, so it can be drawn at build time.
package widget

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Effect asks the host to send an action after a pause, or else to pass on an event.
type Effect struct {
	After  time.Duration
	Action Action
	Event  *Event
}

// Event is news for the page around an embedded board.
type Event struct {
	Name   string
	Detail map[string]any
}

// model is the state of one kind of widget.
type model interface {
	update(Action) (model, []Effect)
	view() []view.Node
	// recipe lists actions that bring a new model to this state.
	recipe() []Action
	// goal reports whether there is something to achieve, and whether it now holds.
	goal() (has, holds bool)
}

var kinds = map[string]func(*spec.Spec) model{
	"ask":        newAsk,
	"build":      newBuild,
	"drummers":   newDrummers,
	"duel":       newDuel,
	"gallery":    newGallery,
	"hunt":       newHunt,
	"map":        newMap,
	"mex":        newMex,
	"party":      newParty,
	"plot":       newPlot,
	"steal":      newSteal,
	"move":       newMove,
	"pack":       newPack,
	"paint":      newPaint,
	"picture":    newPicture,
	"play":       newPlay,
	"playground": newPlayground,
	"practice":   newPractice,
	"worksheet":  newWorksheet,
	"proof":      newStepper,
	"tree":       newTree,
	"triples":    newTriples,
	"try":        newTry,
}

// Widget is a directive in some state of use.
type Widget struct {
	kind, source string
	model        model
	reached      bool // a goal stays reached, whatever the reader tries next
	earlier      earlierState
}

// New reads a directive. A fault in one of its lines is a [spec.Error].
func New(kind, source string) (Widget, error) {
	read, known := kinds[kind]
	if !known {
		return Widget{}, fmt.Errorf("unknown directive %q: the widgets are %s", kind, say.List(slices.Sorted(maps.Keys(kinds))))
	}
	fields := spec.Read(source)
	w := Widget{kind: kind, source: source, model: read(fields)}
	return w, fields.Err()
}

// Update applies an action. One that makes no sense in the present state changes nothing.
func (w Widget) Update(a Action) (Widget, []Effect) {
	name, part, _ := strings.Cut(a.Name, "@")
	a.Name, a.Which, _ = strings.Cut(name, ":")
	a.Part, _ = strconv.Atoi(part)
	if a.Name == "bring-back" {
		return w.bringBack()
	}
	var effects []Effect
	before := w
	w.model, effects = w.model.update(a)
	_, holds := w.model.goal()
	w.reached = w.reached || holds
	return w.keepingEarlier(before, a), effects
}

// View draws the widget as a form, which carries its directive for the host to
// read back. data-goal is all that the page around it knows of it.
func (w Widget) View() view.Node {
	hasGoal, _ := w.model.goal()
	nodes := w.model.view()
	return view.El("form", "widget "+w.kind, append(nodes, w.earlierButton(), playgroundLink(w.model, nodes))...).
		Set("data-widget", w.kind).Set("data-spec", w.source).
		SetIf(hasGoal, "data-goal", say.Either(w.reached, "reached", "open")).
		Set("method", "dialog"). // outside a dialog, such a form never navigates
		Set("autocomplete", "off")
}
