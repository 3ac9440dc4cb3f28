//go:build js && wasm

package browser

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/browser/web"
)

// draw makes the form match the widget, and looks after the focus and the caret.
func (m *mount) draw(p plan) {
	m.finishDrawing()
	focused := m.root.Prop("activeElement")
	hadFocus := focused.Exists() && m.form.Do("contains", focused.Value).Bool()
	byKeys := hadFocus && focused.Matches(":focus-visible, [type=text]")
	// A reader who has scrolled away is not pulled back.
	followFocus := byKeys && focused.Matches(":focus-visible") && isInWindow(focused)

	inField, typed := byKeys && focused.Matches("[type=text]"), ""
	if inField {
		typed = focused.Text("value")
	}

	m.view = p.to
	m.patch(p)
	m.whenDrawn(func() {
		// Controls show what the reader did to them; this makes them show the widget's answer.
		// A field being typed in mostly does already, and would lose its caret, or what an input method is composing.
		if !inField || typed != focused.Text("defaultValue") && !focused.HasAttribute("data-composing") {
			if m.form.Do("reset"); inField {
				focused.Do("setSelectionRange", engine.MaxLine, engine.MaxLine) // the end
			}
		}

		if hadFocus && (!isShown(focused) || focused.Matches("[role=status]")) {
			m.catchFocus(focused)
		}
		// A longer message pushes the buttons down, and a caught focus may be far from where it was.
		if followFocus {
			m.form.Find(":focus").ScrollTo()
		}
		m.stillIfAway()
	})
}

// stillIfAway ends the motion of a widget that the reader has used and scrolled away, which would slow the next one's taps.
func (m *mount) stillIfAway() {
	if m.watched && !m.form.HasAttribute("data-in-use") && !isInWindow(m.form) {
		m.host.finishAnimations.Invoke(m.form.Value)
	}
}

// whenDrawn calls then as soon as the form shows the whole of its view.
func (m *mount) whenDrawn(then func()) {
	if m.undrawn == nil {
		then()
	} else {
		m.undrawn = append(m.undrawn, then)
	}
}

func (m *mount) finishDrawing() {
	undrawn := m.undrawn
	m.undrawn = nil
	for _, draw := range undrawn {
		draw()
	}
}

func isInWindow(e web.Element) bool {
	box := e.Do("getBoundingClientRect")
	return box.Prop("bottom").Float() > 0 && box.Prop("top").Float() < web.Measure("innerHeight")
}

// unusable is what the style sheet hides in place. Asking the browser would lay the page out at once.
const unusable = "button[aria-disabled]:not(.listed), .idle, .idle *, .stale *"

func isShown(e web.Element) bool { return e.Prop("isConnected").Bool() && !e.Matches(unusable) }

// catchFocus keeps the keyboard in the widget when its control has gone: on another of its set,
// or on the board if it can be played, and otherwise on the status until it can.
func (m *mount) catchFocus(lost web.Element) {
	if set := lost.Closest(".pager, .counters > *, .adjust, .argument .controls, .editor, .knobs"); set.Exists() {
		if other := set.Find("button:not(" + unusable + ")"); other.Exists() && isShown(other) {
			other.FocusInPlace()
			return
		}
	}
	for _, selector := range []string{".card [name=stop], .dock [name=stop]", "[data-home]", ".card [role=status]", "[type=text]", "[role=status]"} {
		if home := m.form.Find(selector); home.Exists() {
			home.FocusInPlace()
			return
		}
	}
}
