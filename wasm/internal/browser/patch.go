//go:build js && wasm

package browser

import (
	"strings"

	"github.com/laststone/laststone/wasm/internal/view"
)

// patch turns the form from the tree that it shows into another.
func (m *mount) patch(tree view.Node) {
	walk, addsMarkup := walker{elements: []element{m.form}}, false
	for _, patch := range view.Diff(m.drawn, tree) {
		apply(walk.to(patch.Path), patch)
		addsMarkup = addsMarkup || strings.Contains(patch.Value, ` style="`) || strings.Contains(patch.Value, "~/")
	}
	if addsMarkup {
		m.finishMarkup()
	}
	m.drawn = tree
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
