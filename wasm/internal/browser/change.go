//go:build js && wasm

package browser

import (
	"math/rand/v2"
	"time"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets"
)

// change is a widget's next state with all that it takes to show it, worked out without touching the page.
type change struct {
	widget  widgets.Widget
	effects []ui.Effect
	text    string
	plan    plan
}

// asked is set for an action of the reader's that is owed a reply, even the same one again.
func (m *mount) changeTo(w widgets.Widget, effects []ui.Effect, asked bool) *change {
	return &change{w, effects, w.Saved(), m.plan(ui.MarkRepeat(m.view, w.View(), asked))}
}

// changeBy keeps the effects of the last action. The others are a stroke's taps, which have none.
func (m *mount) changeBy(byReader bool, actions ...action.Action) *change {
	w, asked := m.widget, false
	var effects []ui.Effect
	for _, a := range actions {
		a.Seed, asked = rand.Uint64(), byReader && ui.WantsReply(a)
		w, effects = w.Update(a)
	}
	return m.changeTo(w, effects, asked)
}

// press is a control that a finger is on, and what a tap on it would change.
type press struct {
	control web.Element
	began   time.Time
	// The rest is set once the tap is worked out.
	use    use
	view   view.Node // at that time
	change *change
}

// longestTap is how long a finger that taps stays down.
const longestTap = 250 * time.Millisecond

// anticipate works a tap out while the finger is still down, once the pressed control has been painted.
// A widget is a value, so nothing comes of that if the finger goes on to scroll.
func (h *Host) anticipate(event web.Element) {
	p := &press{control: event.Prop("target").Closest("button, input, label"), began: time.Now()}
	if p.control.Matches("label") {
		p.control = p.control.Prop("control")
	}
	h.pressed = p
	// In the second frame, and not by a timer, which a browser holds back while a touch may yet be a scroll.
	web.Later("requestAnimationFrame", func() {
		web.Later("requestAnimationFrame", func() {
			if h.pressed == p && p.control.Exists() && p.control.Matches(tappable) {
				h.workOut(p)
			}
		})
	})
}

const tappable = "[data-widget] :is(button, [type=radio], [type=checkbox]):not([aria-disabled])"

func (h *Host) workOut(p *press) {
	m := h.mountOf(p.control.Closest("[data-widget]"))
	if m.finishDrawing(); p.control.Matches(tappable) {
		p.use = h.useOf(p.control)
		p.view, p.change = m.view, m.changeBy(true, p.use.action)
		p.change.plan = m.boardFirst(p.change.plan)
	}
}

// anticipated is the press that a click ends, if that was worked out and nothing has happened since.
// It asks the browser as little as it can, since the reader is waiting.
func (h *Host) anticipated(click web.Element) *press {
	p := h.pressed
	if h.pressed = nil; p == nil || p.change == nil || p.view != p.use.mount.view || p.use.isDoubled(click) {
		return nil
	}
	if target := click.Prop("target"); !target.Is(p.control) && !target.Closest("button").Is(p.control) {
		return nil
	}
	return p
}
