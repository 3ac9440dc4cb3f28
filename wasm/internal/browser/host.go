//go:build js && wasm

package browser

import (
	"slices"
	"syscall/js"
	"time"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/encoder"
	"github.com/laststone/laststone/wasm/internal/browser/inbox"
	"github.com/laststone/laststone/wasm/internal/browser/share"
	"github.com/laststone/laststone/wasm/internal/browser/shelf"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets"
)

// mount is a widget at work in the form that the builder drew for it.
type mount struct {
	host   *Host
	form   web.Element
	root   web.Element    // the document, or a shadow root
	fresh  widgets.Widget // as its directive has it
	widget widgets.Widget
	// drawn is what the form shows: its view, or a preview of a stroke.
	view, drawn view.Node
	// undrawn, unless nil, is what waits for the board to be painted.
	undrawn []func()
	text    string // the widget as it is saved
	used    bool   // by the reader, since the page was loaded
	watched bool   // for leaving the window
	// saved and work are what the journal last read or wrote of it.
	saved string
	work  progress.Work
	// era tells the pauses that are running from those of a state since replaced.
	era int
	// job is what the worker is doing for the widget, until dropJob is called.
	job     string
	dropJob func()
	// entry is set for a widget that lives in the page's address.
	entry *entry
	shelf *shelf.Shelf     // for one that keeps records of its own
	codes *encoder.Encoder // for a worksheet
}

type Host struct {
	mounts []*mount
	think  web.Element // see site/static/thinker.js
	// These three come from site/static/forms.js.
	preparePatches, finishAnimations, stopListening web.Element
	pressed                                         *press // until the tap comes
	// links turns an address from the root of the site into one that works from a form.
	links func(form web.Element, address string) string
	// leftOut lists the chapters that this build of the course lacks, each as its address and #.
	leftOut string
	// tell, if set, is given each event of a widget.
	tell     func(*ui.Event)
	listener js.Func
	// changed, if set, is told of each action that alters a widget's saved state or goal.
	changed func(m *mount, byReader bool)
}

// mountAll brings to life every widget under root, with one set of listeners for all.
func mountAll(root, think, forms web.Element) *Host {
	h := &Host{think: think, preparePatches: forms.Prop("prepare"), finishAnimations: forms.Prop("finishAnimations"), links: linkWithinSite}
	if page := root.Find("[data-left-out]"); page.Exists() {
		h.leftOut = page.GetAttribute("data-left-out")
	}
	h.listener = web.Callback(h.handle)
	h.stopListening = forms.Do("listen", root.Value, h.listener)
	return h
}

// unmount stops all that the widgets are doing, and lets go of them.
func (h *Host) unmount() {
	h.stopListening.Invoke()
	h.listener.Release()
	h.pressed = nil
	for _, m := range h.mounts {
		if m.era++; m.dropJob != nil {
			m.dropJob()
		}
	}
}

// mountOf starts a widget when it is first needed, so that a page costs nothing up front.
func (h *Host) mountOf(form web.Element) *mount {
	if m := h.started(form); m != nil {
		return m
	}
	w, err := widgets.New(form.GetAttribute("data-widget"), form.GetAttribute("data-spec"))
	if err != nil {
		panic(err) // the builder drew this form from the same directive
	}
	m := &mount{host: h, form: form, root: form.Do("getRootNode")}
	m.codes = encoder.For(form, func() { m.draw(m.plan(m.widget.View())) })
	w = w.At(func() ui.Site { return share.Site(h.links(form, ""), m.codes) })
	m.fresh, m.widget, m.view, m.text = w, w, w.View(), w.Saved()
	m.drawn = m.view
	h.mounts = append(h.mounts, m)
	if form.Matches(inbox.Form) {
		inbox.Listen(form, m.receive, m.finishDrawing)
	}
	if name := w.Shelf(); name != "" {
		m.shelf = shelf.Open(name, storage(name), func(records ui.Records) {
			m.finishDrawing()
			m.become(m.widget.WithRecords(records), nil)
		})
	}
	return m
}

// prepare starts the widgets of a step that has come into view, so that the first tap need not.
func (h *Host) prepare(step web.Element) {
	for i, form := range step.FindAll("[data-widget]") {
		if h.started(form) == nil {
			time.AfterFunc(time.Duration(i+1)*20*time.Millisecond, func() { h.mountOf(form) })
		}
	}
}

func (h *Host) started(form web.Element) *mount {
	for _, m := range h.mounts {
		if m.form.Is(form) {
			return m
		}
	}
	return nil
}

func (h *Host) handle(event web.Element) {
	switch event.Text("type") {
	case "stroke":
		h.followStroke(event)
		return
	case "pointerdown":
		h.anticipate(event)
		return
	case "click":
		if p := h.anticipated(event); p != nil {
			if p.use.isButton {
				event.Do("preventDefault")
			}
			p.use.carryOut(p.change)
			return
		}
		if button := event.Prop("target").Closest(".read-on"); button.Exists() {
			scrollPastCard(button.Closest(".step"))
		}
	}
	if u, ok := h.read(event); ok {
		u.carryOut(nil)
	}
}

// scrollPastCard goes to the text that doing a step has earned.
func scrollPastCard(step web.Element) {
	rest := step.Find(".rest")
	rest.FocusInPlace()
	rest.Do("scrollIntoView")
}

// act does the few things that are the browser's to do, and sends the widget the rest.
// The change that they make is nil unless it has been worked out.
func (m *mount) act(c *change, actions ...action.Action) {
	m.finishDrawing()
	m.used = true
	first := m.markInUse()
	switch actions[0].Verb {
	case action.Print:
		m.codes.Print()
	case action.Copy:
		m.copy(actions[0].Text)
	case action.Receive:
		inbox.Pasted(m.form, m.receive)
	case action.Dare:
		share.Dare(actions[0].Text, func(address string) string { return m.host.links(m.form, address) }, notify)
	default:
		if c == nil {
			c = m.changeBy(true, actions...)
		}
		if m.report(c, true); first {
			m.whenDrawn(m.uncoverStage)
		}
	}
}

// earlyAction is what the reader did to a widget as it was built, while the engine was on its way.
type earlyAction struct {
	mount  *mount
	action action.Action
}

// readAll must come before any widget is redrawn, which replaces the controls that the events name.
func (h *Host) readAll(events web.Element) (early []earlyAction) {
	for i := range events.Length() {
		if event := web.Wrap(events.Index(i)); event.Text("type") == "stroke" {
			m, preview := h.preview(event)
			for _, a := range preview.Actions {
				early = append(early, earlyAction{m, a})
			}
		} else if u, ok := h.read(event); ok {
			early = append(early, earlyAction{u.mount, u.action})
		}
	}
	return early
}

// play carries out the actions that still mean what they did, and reports whether all did.
func (h *Host) play(early []earlyAction) (all bool) {
	fitting := slices.DeleteFunc(slices.Clone(early), func(e earlyAction) bool { return !e.mount.widget.Fits(e.action, e.mount.fresh) })
	for _, e := range fitting {
		e.mount.act(nil, e.action)
	}
	return len(fitting) == len(early)
}

func (m *mount) send(a action.Action) {
	m.finishDrawing()
	m.report(m.changeBy(false, a), false)
}

// receive sends what the reader has brought, which is owed a reply.
func (m *mount) receive(a action.Action) {
	m.finishDrawing()
	m.report(m.changeBy(true, a), true)
}

// report makes a change, and tells the host of it.
func (m *mount) report(c *change, byReader bool) {
	text, reached := m.text, m.widget.Reached()
	m.apply(c)
	if m.host.changed != nil && (m.text != text || m.widget.Reached() != reached) {
		m.whenDrawn(func() { m.host.changed(m, byReader) })
	}
}

func (m *mount) become(w widgets.Widget, effects []ui.Effect) { m.apply(m.changeTo(w, effects, false)) }

func (m *mount) apply(c *change) {
	m.widget, m.text = c.widget, c.text
	m.draw(c.plan)
	if m.pursue(); m.codes != nil {
		m.whenDrawn(m.codes.Follow)
	}
	m.writeAddressSoon()
	for _, effect := range c.effects {
		switch era := m.era; {
		case effect.Write != nil:
			m.shelf.Write(effect.Write)
		case effect.Download != nil:
			web.Download(effect.Download.Name, effect.Download.Type, effect.Download.Text)
		case effect.Event == nil:
			m.host.afterPause(effect.After, func() {
				if m.era == era {
					m.send(effect.Action)
				}
			})
		case m.host.tell != nil:
			m.host.tell(effect.Event)
		}
	}
}

// afterPause uses the page's timer, with a label by which the tests' clock tells a widget's pause from other delays.
// A pause that ends under a finger runs on a little, so that the tap is on what the reader saw.
func (h *Host) afterPause(pause time.Duration, then func()) {
	web.Later("setTimeout", func() {
		if p := h.pressed; p != nil && time.Since(p.began) < longestTap {
			web.Later("setTimeout", then, longestTap.Milliseconds())
		} else {
			then()
		}
	}, pause.Milliseconds(), "pause")
}
