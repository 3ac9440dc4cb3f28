//go:build js && wasm

package browser

import (
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/web"
)

// use is the reader's use of a control. It is read before the widget is redrawn, which may replace the control.
type use struct {
	mount    *mount
	action   action.Action
	isButton bool
	// countsOnce is set for the main button, which changes its job under the finger, and for one that makes way for a dare.
	countsOnce bool
	// showAnswer, if set, scrolls to an answer that is apart from the control.
	showAnswer func(*mount)
}

var answers = []struct {
	control string
	show    func(*mount)
}{
	{"html:not(.presenting) main .dock :is([name=restart], [name=swap], [name=another])", (*mount).uncoverStage},
	{"html:not(.presenting) main .heading *", func(m *mount) { m.form.Find(".stage").ScrollTo() }},
	{"html:not(.presenting) :is(.prove, .unmask) .dock *", (*mount).showStageWithDock},
	{"[data-new-screen]", func(*mount) { web.Window().Do("scrollTo", map[string]any{"top": 0, "behavior": "instant"}) }},
	{"[name=assign]", func(m *mount) { m.form.Find(".assigning").ScrollTo() }},
	{".value-cells :not(:focus-visible)", func(m *mount) { m.form.Find(".row-mex").ScrollTo() }},
}

// useOf reads the action from the control's name and value.
func (h *Host) useOf(control web.Element) use {
	u := use{
		mount:      h.mountOf(control.Closest("[data-widget]")),
		action:     action.Read(control.GetAttribute("name"), control.Text("value")),
		isButton:   control.Matches("button"),
		countsOnce: control.Matches("[type=submit], [name=dare]"),
	}
	if u.action.Verb == action.Name {
		u.action.Which = web.Wrap(web.Global("Object").Invoke(u.action.Text)).Do("normalize").String()
	}
	for _, answer := range answers {
		if control.Matches(answer.control) {
			u.showAnswer = answer.show
		}
	}
	return u
}

// isDoubled reports whether a click is the second of a double tap that counts once.
func (u use) isDoubled(click web.Element) bool {
	return u.countsOnce && click.Prop("detail").Int() == 2
}

// carryOut acts, and then brings the answer into view.
func (u use) carryOut(c *change) {
	m := u.mount
	m.act(c, u.action)
	m.whenDrawn(func() {
		m.form.Find("fieldset + [role=status]:not(:empty)").ScrollTo() // a question's
		if u.showAnswer != nil {
			u.showAnswer(m)
		}
	})
}

// showStageWithDock is for a dock whose controls are answered on the board.
func (m *mount) showStageWithDock() {
	if !m.form.Has(".stage") || m.form.Prop("offsetHeight").Float() >= web.Measure("innerHeight") {
		return
	}
	if m.form.Find(".stage").Do("getBoundingClientRect").Prop("top").Float() < 0 {
		m.form.ScrollTo()
	} else if hidden := m.covered(); hidden > 0 {
		web.Window().Do("scrollBy", 0, hidden)
	}
}
