//go:build !js

package e2e

import (
	"testing"

	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/driver"
)

// meddle does to a page what extensions and translators do. Each element that it adds is marked data-foreign.
const meddle = `(form => {
	const foreign = (tag, className) => Object.assign(document.createElement(tag), className && {className});
	const add = element => (element.dataset.foreign = "", element);
	for (const parent of [form, ...form.querySelectorAll("div, .stones, .stone")]) {
		for (const child of [...parent.children]) child.before(add(foreign(child.localName === "input" ? "div" : child.localName, "helper")));
		parent.append(add(foreign("grammar-check")));
	}
	const texts = document.createTreeWalker(form, NodeFilter.SHOW_TEXT), all = [];
	while (texts.nextNode()) all.push(texts.currentNode);
	for (const text of all) {
		const font = foreign("font");
		text.replaceWith(font);
		font.append(text);
	}
	document.adoptedStyleSheets = [(sheet => (sheet.replaceSync("[data-foreign] { display: none !important }"), sheet))(new CSSStyleSheet())];
	return form.querySelectorAll("[data-foreign]").length;
})(document.querySelector("#play .widget"))`

// ownMarkup is the front page's game without what was added to it, or the attributes that hold styles.
const ownMarkup = `(form => {
	form.querySelectorAll("[data-foreign]").forEach(element => element.remove());
	form.querySelectorAll("font").forEach(font => font.replaceWith(...font.childNodes));
	return [...form.querySelectorAll("*")].map(e => e.tagName + " " + e.getAttributeNames().filter(name => !/^(data--|style)/.test(name)).sort().map(name => name + "=" + e.getAttribute(name))).join("\n") + form.textContent;
})(document.querySelector("#play .widget").cloneNode(true))`

func TestWhatAnExtensionAddsTakesNoPatches(t *testing.T) {
	needBrowser(t)
	plain, p := newTab(t, desktop), newTab(t, desktop)
	plain.Open("")
	p.Open("")
	// A board that was left alone must not pay for the check, which reads each child's tag.
	driver.Eval[bool](plain, `(Object.defineProperty(Element.prototype, "localName", {get() { throw new Error("checked") }}), true)`)
	both := func(act func(s reader)) {
		t.Helper()
		act(plain.reader("#play .widget"))
		act(p.reader("#play .widget"))
		if got, want := driver.Eval[string](p, ownMarkup), driver.Eval[string](plain, ownMarkup); got != want {
			t.Fatalf("the board is\n%s\nand should be\n%s", got, want)
		}
	}
	added := driver.Eval[int](p, meddle)
	both(func(s reader) { s.Choose("pick", "3 2") })
	both(func(s reader) { s.Choose("pick", "2 1") })
	if left := p.Count(`[data-foreign]:is([class=helper], :not([class])):empty`); left < added*9/10 {
		t.Errorf("%d of the %d added elements are left as they were", left, added)
	}

	// Neither a twin nor a wrapper can be told from the board's own, so that part is drawn afresh.
	driver.Eval[bool](p, `(form => {
		const stone = form.querySelector(".stone.taken"), main = form.querySelector(".main");
		stone.before(Object.assign(stone.cloneNode(), {hidden: true}));
		main.before(document.createElement("span"));
		main.previousElementSibling.append(main);
		return true;
	})(document.querySelector("#play .widget"))`)
	both(func(s reader) { s.Choose("pick", "1 0") })
	driver.Eval[int](p, meddle)
	both(func(s reader) { s.Press("hint") })
	both(func(s reader) {
		s.Choose("pick", "3 0")
		s.Press("take")
		s.WaitForText("#play .status", "I took")
		s.Press("undo") // since the reply is left to chance
	})
}

func TestTheSingleFileBearsWhatAnExtensionPutsFirst(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open(build.SingleFile)
	driver.Eval[bool](p, `(document.head.prepend(document.createElement("script")), document.body.prepend(document.createElement("div")), true)`)
	if !p.Shows("#play .pebble") {
		t.Error("the front page has gone")
	}
	if outcome := driver.Eval[string](p, `lastStone.solve("1 2 3").then(a => a.outcome)`); outcome != "loss" {
		t.Errorf("the worker calls 1 2 3 a %s", outcome)
	}
}
