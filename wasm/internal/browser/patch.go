//go:build js && wasm

package browser

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/view"
)

// plan is the way from the tree that a form shows to another.
type plan struct {
	from, to view.Node
	patches  []view.Patch
	targets  []web.Element
	// urgent, if set, has been taken out of the patches, and is painted a frame before them.
	urgent *readyBatch
}

func (m *mount) patch(p plan) {
	if m.finishDrawing(); p.from != m.drawn { // a preview has come or gone
		p = m.plan(p.to)
	}
	if p.urgent != nil {
		m.applyBatch(p.urgent)
		m.undrawn = []func(){}
		web.AfterPaint(m.finishDrawing)
	}
	m.whenDrawn(func() {
		var all batch
		for i, patch := range p.patches {
			all.add(p.targets[i], patch)
		}
		m.applyBatch(m.host.handOver(&all))
	})
	m.drawn = p.to
}

func (m *mount) applyBatch(b *readyBatch) {
	if b.apply.Invoke(); b.addsLinks {
		m.finishLinks()
	}
}

// boardFirst puts off what follows the board or a worksheet's desk, since laying that out takes as long again.
// It puts off the board's unseen attributes too, since a browser restyles an element for some of them.
func (m *mount) boardFirst(p plan) plan {
	end := len(p.targets)
	for i, target := range p.targets {
		if isSeen(p.patches[i]) && target.Closest(".stage, .desk").Exists() {
			end = i + 1
		}
	}
	var urgent batch
	later := plan{from: p.from, to: p.to}
	for i, patch := range p.patches {
		if i < end && isSeen(patch) {
			urgent.add(p.targets[i], patch)
		} else {
			later.patches, later.targets = append(later.patches, patch), append(later.targets, p.targets[i])
		}
	}
	if urgent.targets == nil {
		return p
	}
	later.urgent = m.host.handOver(&urgent)
	return later
}

func isSeen(patch view.Patch) bool { return !slices.Contains(unseenAttributes, patch.Name) }

var unseenAttributes = []string{"aria-label", "aria-disabled", "data-home", "data-awaits", "data-position", "tabindex"}

// batch is patches as site/static/forms.js takes them, all in one call.
type batch struct {
	words     []string
	targets   []any
	addsLinks bool
}

// readyBatch has been read by the browser, markup and all, and only waits for the word.
type readyBatch struct {
	apply     js.Value
	addsLinks bool
}

var opWords = [...]string{view.SetAttr: "set", view.RemoveAttr: "unset", view.SetInner: "replaceChildren", view.InsertBefore: "before", view.Append: "append", view.Remove: "remove"}

func (b *batch) add(target web.Element, patch view.Patch) {
	// A zero byte parts the words, so one that was typed becomes what a parser would make of it.
	b.words = append(b.words, opWords[patch.Op], patch.Name, strings.ReplaceAll(patch.Value, "\x00", "\uFFFD"))
	b.targets = append(b.targets, target.Value)
	b.addsLinks = b.addsLinks || strings.Contains(patch.Value, "~/")
}

func (h *Host) handOver(b *batch) *readyBatch {
	return &readyBatch{h.preparePatches.Invoke(append([]any{strings.Join(b.words, "\x00")}, b.targets...)...), b.addsLinks}
}

// plan finds the element of each patch. Where something else has changed the form
// so that one cannot be found, the content around it is drawn afresh.
func (m *mount) plan(tree view.Node) plan {
	m.finishDrawing()
	// One count spares most taps all checking.
	meddled := m.form.Do("getElementsByTagName", "*").Length() != m.drawn.Size()
	for drawn := m.drawn; ; {
		walk := walker{levels: []level{{element: m.form, node: drawn}}, meddled: meddled}
		patches, targets := view.Diff(drawn, tree), []web.Element(nil)
		for _, patch := range patches {
			if !walk.to(patch.Path) {
				break
			}
			targets = append(targets, walk.levels[len(patch.Path)].element)
		}
		if len(targets) == len(patches) {
			return plan{from: m.drawn, to: tree, patches: patches, targets: targets}
		}
		drawn = drawn.Forget(walk.path[:len(walk.levels)-1])
	}
}

// walker finds the elements of patches. Those come in the order of the document,
// so each shares most of its path with the last, and every step saved is a call to the browser.
type walker struct {
	path   []int
	levels []level // from the root along the path
	// meddled is set if the form holds elements that were not drawn, an extension's or a translator's.
	meddled bool
}

type level struct {
	element  web.Element
	node     view.Node
	children js.Value
	places   []int // of the node's children among those, in a form that was meddled with
}

// to stops, and returns false, at an element whose children it cannot tell apart.
func (w *walker) to(path []int) bool {
	shared := 0
	for shared < min(len(path), len(w.path)) && path[shared] == w.path[shared] {
		shared++
	}
	w.path, w.levels = path, w.levels[:shared+1]
	for _, i := range path[shared:] {
		parent, place := &w.levels[len(w.levels)-1], i
		if parent.children.IsUndefined() {
			if parent.children = parent.element.Get("children"); w.meddled {
				parent.places = parent.node.Locate(looksOf(parent.children))
			}
		}
		if w.meddled {
			if parent.places == nil {
				return false
			}
			place = parent.places[i]
		}
		w.levels = append(w.levels, level{element: web.Wrap(parent.children.Index(place)), node: parent.node.Child(i)})
	}
	return true
}

func looksOf(elements js.Value) []view.Look {
	looks := make([]view.Look, elements.Length())
	for i := range looks {
		e := web.Wrap(elements.Index(i))
		looks[i] = view.Look{Tag: e.Text("localName"), Class: e.GetAttribute("class")}
	}
	return looks
}

// finishLinks puts in the links that new markup only names. One to a chapter that the course leaves out stays text.
func (m *mount) finishLinks() {
	for _, added := range m.form.FindAll(`[href^="~/"]`) {
		address := added.GetAttribute("href")[2:]
		if page, _, _ := strings.Cut(address, "#"); strings.Contains(" "+m.host.leftOut, " "+page+"#") {
			added.RemoveAttribute("href")
		} else {
			added.SetAttribute("href", m.host.links(m.form, address))
		}
	}
}

// linkWithinSite turns an address from the root of the site into one that works from a form.
func linkWithinSite(form web.Element, address string) string {
	if web.InSingleFile() {
		return withinOneFile(address)
	}
	return form.Closest(".page").GetAttribute("data-root") + address
}

func withinOneFile(address string) string { return "#" + strings.Replace(address, "#", "", 1) }
