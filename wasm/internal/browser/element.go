//go:build js && wasm

package browser

import (
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// element is an element, or any other object of the browser's. It uses dom/v2 through three concrete structs.
// The Element interface would link every method for some 150 types, at about 10 kB of download each,
// and each further struct, for events, addresses or styles, costs up to 1 kB.
type element struct{ *dom.BasicHTMLElement }

func wrap(value js.Value) element {
	parts := &struct { // in one allocation
		html    dom.BasicHTMLElement
		element dom.BasicElement
		node    dom.BasicNode
	}{node: dom.BasicNode{Value: value}}
	parts.html.BasicElement, parts.element.BasicNode = &parts.element, &parts.node
	return element{&parts.html}
}

// get, text and call reach what those structs lack, or return as an interface. As an argument, an element goes by its Value.
func (e element) get(name string) element { return wrap(e.Get(name)) }

func (e element) text(name string) string               { return e.Get(name).String() }
func (e element) call(name string, args ...any) element { return wrap(e.Call(name, args...)) }
func (e element) is(other element) bool                 { return e.Equal(other.Value) }

func global(name string) element { return wrap(js.Global().Get(name)) }

// window is not js.Global in an embedded board, where Go has a scope of its own.
func window() element { return global("window") }

// takeName reports whether the page before left this name on the window, and clears it if so.
func takeName(name string) bool {
	left := window().text("name") == name
	if left {
		window().Set("name", "")
	}
	return left
}

func document() element { return global("document") }

func documentElement() element { return document().get("documentElement") }

func (e element) exists() bool                 { return e.Truthy() }
func (e element) find(selector string) element { return e.call("querySelector", selector) }
func (e element) has(selector string) bool     { return e.find(selector).exists() }

func (e element) findAll(selector string) []element {
	list := e.call("querySelectorAll", selector)
	all := make([]element, list.Length())
	for i := range all {
		all[i] = wrap(list.Index(i))
	}
	return all
}

func (e element) closest(selector string) element { return e.call("closest", selector) }
func (e element) focus()                          { e.call("focus", map[string]any{"preventScroll": true}) }

// scrollTo scrolls no further than it takes to show the element, if there is one.
func (e element) scrollTo() {
	if e.exists() {
		e.call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

func (e element) toggle(attribute string, on bool) { e.call("toggleAttribute", attribute, on) }

// callback is a function for the browser to call, with its first argument.
func callback(run func(element)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		run(wrap(append(args, js.Undefined())[0]))
		return nil
	})
}

// on listens for as long as the page lives. dom/v2's AddEventListener would link all its kinds of event, at 50 kB.
func (e element) on(name string, listener func(event element)) {
	e.call("addEventListener", name, callback(listener))
}

// numberAmong counts from 1, and is 0 for an element that is not there.
func numberAmong(all []element, one element) int {
	for i, other := range all {
		if other.is(one) {
			return i + 1
		}
	}
	return 0
}

func location() element { return global("location") }

func inSingleFile() bool { return documentElement().Matches(".single") }

// await waits for a promise. It must not be called from an event callback.
func await(promise element) (result element, fulfilled bool) {
	settled := make(chan bool, 1)
	onSuccess := callback(func(value element) { result = value; settled <- true })
	onFailure := callback(func(cause element) { result = cause; settled <- false })
	defer onSuccess.Release()
	defer onFailure.Release()
	promise.call("then", onSuccess, onFailure)
	fulfilled = <-settled
	return result, fulfilled
}
