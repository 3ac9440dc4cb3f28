//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/widget"
)

// entry ties a widget to the present entry of the browser's history.
//
// A move rewrites the entry, and a new position starts another. So Back leads to
// the game before as it was left, and not through each move or each key typed.
type entry struct {
	prefix string // of the fragment: in the single file, the page's address
	known  string // the widget's link when the address last agreed with it
	// draft is set for an entry that holds only a position which the reader is still setting up.
	draft bool
}

// FollowAddress gives the address to the widgets that live in it, now and whenever it changes.
func (h *Host) FollowAddress() {
	follow := func(js.Value) {
		for _, anchor := range document().findAll("[data-linked]") {
			prefix := ""
			if documentElement().Matches(".single") {
				prefix = anchor.GetAttribute("data-linked")
			}
			if text, isHere := strings.CutPrefix(fragment(), prefix); isHere {
				named := wrap(document().Call("getElementById", fragment()))
				if named.exists() && !named.Equal(anchor.Value) {
					text = "" // a place on the page, such as the skip link leads to
				}
				h.mountOf(anchor.closest("main").find("[data-widget]")).readAddress(prefix, text)
			}
		}
	}
	follow(js.Undefined())
	window().on("hashchange", follow)
}

func fragment() string {
	return strings.TrimPrefix(location().Get("hash").String(), "#")
}

// readAddress saves nothing, and nor does the computer's reply: a link replaces a saved game only once the reader plays on from it.
func (m *mount) readAddress(prefix, text string) {
	if m.entry = nil; text != "" {
		m.used, m.borrowed = true, true
		m.era++
		m.become(m.widget.Update(widget.Action{Name: "link", Value: text}))
	}
	known, _ := m.widget.Link()
	if m.entry = (&entry{prefix: prefix, known: known}); text == "" {
		m.setAddress("replaceState")
	}
}

func (m *mount) writeAddress() {
	e := m.entry
	if e == nil {
		return
	}
	text, _ := m.widget.Link()
	if text == e.known || !strings.HasPrefix(fragment(), e.prefix) {
		return
	}
	method := "replaceState"
	start, played := link.Gist(text)
	if earlier, _ := link.Gist(e.known); start != earlier && m.used && !e.draft && !played {
		method, e.draft = "pushState", true
	}
	e.known, e.draft = text, e.draft && !played
	m.setAddress(method)
}

func (m *mount) setAddress(method string) {
	writeHistory(func() {
		if history := window().Get("history"); strings.HasPrefix(fragment(), m.entry.prefix) {
			history.Call(method, history.Get("state"), "", "#"+m.entry.prefix+m.entry.known)
		}
	})
}
