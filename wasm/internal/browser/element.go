//go:build js && wasm

// Package browser is all that touches the page: it mounts widgets, turns events
// into actions and trees into changes, and keeps the reader's place.
package browser

import (
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// element uses dom/v2 through its concrete structs. Its Element interface would
// link every method for some 150 types, at about 10 kB of download each.
type element struct{ *dom.BasicHTMLElement }

func wrap(value js.Value) element {
	return element{&dom.BasicHTMLElement{BasicElement: &dom.BasicElement{BasicNode: &dom.BasicNode{Value: value}}}}
}

// window is not js.Global in an embedded board, where Go has a scope of its own.
func window() element { return wrap(js.Global().Get("window")) }

// takeName reports whether the page before left this name on the window, and clears it if so.
func takeName(name string) bool {
	left := window().Get("name").String() == name
	if left {
		window().Set("name", "")
	}
	return left
}

func document() element { return wrap(js.Global().Get("document")) }

func documentElement() element { return wrap(document().Get("documentElement")) }

func (e element) exists() bool { return e.Truthy() }

func (e element) find(selector string) element { return wrap(e.Call("querySelector", selector)) }

func (e element) findAll(selector string) []element {
	list := e.Call("querySelectorAll", selector)
	all := make([]element, list.Length())
	for i := range all {
		all[i] = wrap(list.Index(i))
	}
	return all
}

func (e element) closest(selector string) element { return wrap(e.Call("closest", selector)) }

func (e element) child(i int) element { return wrap(e.Get("children").Index(i)) }

func (e element) focus() { e.Call("focus", map[string]any{"preventScroll": true}) }

// scrollTo scrolls no further than it takes to show the element, if there is one.
func (e element) scrollTo() {
	if e.exists() {
		e.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

func (e element) toggle(attribute string, on bool) { e.Call("toggleAttribute", attribute, on) }

// on listens for as long as the page lives. dom/v2's AddEventListener would link
// all its kinds of event, at 50 kB.
func (e element) on(name string, listener func(event js.Value)) {
	e.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		listener(args[0])
		return nil
	}))
}

// numberAmong counts from 1, and is 0 for an element that is not there.
func numberAmong(all []element, one element) int {
	for i, other := range all {
		if other.Equal(one.Value) {
			return i + 1
		}
	}
	return 0
}

func location() js.Value { return js.Global().Get("location") }

// await waits for a promise. It must not be called from an event callback.
func await(promise js.Value) (result js.Value, fulfilled bool) {
	settled := make(chan struct{})
	settle := func(success bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, fulfilled = args[0], success
			close(settled)
			return nil
		})
	}
	onSuccess, onFailure := settle(true), settle(false)
	defer onSuccess.Release()
	defer onFailure.Release()
	promise.Call("then", onSuccess, onFailure)
	<-settled
	return result, fulfilled
}
