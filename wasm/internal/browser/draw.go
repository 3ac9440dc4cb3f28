//go:build js && wasm

package browser

import (
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/view"
)

// draw patches the form to match the widget.
func (m *mount) draw() {
	focused := wrap(m.form.Call("getRootNode").Get("activeElement"))
	hadFocus := focused.exists() && m.form.Call("contains", focused.Value).Bool()
	// A reader who has scrolled away is not pulled back.
	followFocus := hadFocus && focused.Matches(":focus-visible") && isInWindow(focused)

	inField, typed := hadFocus && focused.Matches("[type=text]"), ""
	if inField {
		typed = focused.Get("value").String()
	}

	tree := m.widget.View()
	walk, addsMarkup := walker{elements: []element{m.form}}, false
	for _, patch := range view.Diff(m.drawn, tree) {
		apply(walk.to(patch.Path), patch)
		addsMarkup = addsMarkup || strings.Contains(patch.Value, ` style="`) || strings.Contains(patch.Value, "~/")
	}
	if addsMarkup {
		m.finishMarkup()
	}
	m.drawn = tree
	// Controls show what the reader did to them; this makes them show the widget's answer.
	// A field being typed in mostly does already, and would lose its caret.
	if !inField || typed != focused.Get("defaultValue").String() {
		if m.form.Call("reset"); inField {
			focused.Call("setSelectionRange", engine.MaxLine, engine.MaxLine) // the end
		}
	}

	if hadFocus && (!isShown(focused) || focused.Matches("[role=status]")) {
		m.catchFocus()
	}
	// A longer message pushes the buttons down, and a caught focus may be far from where it was.
	if followFocus {
		m.form.find(":focus").scrollTo()
	}
}

// finishMarkup puts in the styles and the links that new markup only names.
func (m *mount) finishMarkup() {
	for _, added := range m.form.findAll(`[data-style], [href^="~/"]`) {
		if added.HasAttribute("href") {
			added.SetAttribute("href", m.host.links(m.form, added.GetAttribute("href")[2:]))
		} else {
			setStyle(added, added.GetAttribute("data-style"))
			added.RemoveAttribute("data-style")
		}
	}
}

func linkWithinSite(form element, address string) string {
	if documentElement().Matches(".single") {
		return withinOneFile(address)
	}
	return form.closest(".page").GetAttribute("data-root") + address
}

func withinOneFile(address string) string { return "#" + strings.Replace(address, "#", "", 1) }

// showReply scrolls to a question's answer, which may have appeared below the window.
func (m *mount) showReply() {
	m.form.find("fieldset + [role=status]:not(:empty)").scrollTo()
}

// scrollTo scrolls no further than it takes to show the element, if there is one.
func (e element) scrollTo() {
	if e.exists() {
		e.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

func isInWindow(e element) bool {
	box := e.Call("getBoundingClientRect")
	return box.Get("bottom").Float() > 0 && box.Get("top").Float() < window().Get("innerHeight").Float()
}

// walker finds the elements of patches. Those come in the order of the document,
// so each shares most of its path with the last, and every step saved is two calls to the browser.
type walker struct {
	path     []int
	elements []element // from the root along the path
}

func (w *walker) to(path []int) element {
	shared := 0
	for shared < min(len(path), len(w.path)) && path[shared] == w.path[shared] {
		shared++
	}
	w.path, w.elements = path, w.elements[:shared+1]
	for _, i := range path[shared:] {
		w.elements = append(w.elements, w.elements[len(w.elements)-1].child(i))
	}
	return w.elements[len(path)]
}

func apply(target element, patch view.Patch) {
	switch patch.Op {
	case view.SetAttr:
		if patch.Name == "style" {
			setStyle(target, patch.Value)
		} else {
			target.SetAttribute(patch.Name, patch.Value)
		}
	case view.RemoveAttr:
		target.RemoveAttribute(patch.Name)
	case view.SetInner:
		target.SetInnerHTML(withoutStyles(patch.Value))
	case view.Remove:
		target.child(patch.Child).Remove()
	case view.Insert:
		if next := target.child(patch.Child); next.exists() {
			next.Call("insertAdjacentHTML", "beforebegin", withoutStyles(patch.Value))
		} else {
			target.Call("insertAdjacentHTML", "beforeend", withoutStyles(patch.Value))
		}
	}
}

// A strict Content-Security-Policy refuses styles in markup, and allows them by script.
func withoutStyles(markup string) string {
	return strings.ReplaceAll(markup, ` style="`, ` data-style="`)
}

func setStyle(e element, style string) { e.Get("style").Set("cssText", style) }

func isShown(e element) bool {
	return e.Get("isConnected").Bool() && window().Call("getComputedStyle", e.Value).Get("visibility").String() == "visible"
}

// catchFocus keeps the keyboard in the widget when its control has gone: on the
// board if it can be played, and otherwise on the status until it can.
func (m *mount) catchFocus() {
	for _, selector := range []string{".card [name=stop], form > * > [name=stop]", "[data-home]", ".card [role=status]", "[type=text]", "[role=status]"} {
		if home := m.form.find(selector); home.exists() {
			home.focus()
			return
		}
	}
}
