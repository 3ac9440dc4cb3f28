//go:build js && wasm

package browser

import (
	"syscall/js"

	"github.com/laststone/laststone/engine/msg"
)

// KeepPlace tracks the reader's way through a chapter. The style sheet unfolds
// steps up to the one that the address names; this keeps them unfolded when the
// address moves back, and shows in the header which step is in view.
// It tells the journal of both.
func KeepPlace(journal *Journal) {
	pages := document().findAll(".page") // the single file has them all
	arrive := func(js.Value) {
		page := document().find(".page:has(:target)")
		if !page.exists() {
			page = pages[0]
		}
		document().Set("title", page.GetAttribute("data-title"))
		target := document().find("main > :target")
		for reached := target; reached.exists(); reached = wrap(reached.Get("previousElementSibling")) {
			reached.SetAttribute("data-reached", "")
		}
		if journal.afterSlides = takeName(leftSlides); !journal.afterSlides {
			journal.arriveAt(page, target)
		}
	}
	arrive(js.Undefined())
	window().on("hashchange", arrive)
	for _, page := range pages {
		if menu := page.find(".place"); menu.exists() {
			closeWhenDone(menu)
			offerClassroom(page, menu)
			followScrolling(page, menu, journal)
		}
	}
}

func closeWhenDone(menu element) {
	menu.on("click", func(event js.Value) {
		if wrap(event.Get("target")).closest("a, button").exists() {
			menu.RemoveAttribute("open")
		}
	})
	menu.on("keydown", func(event js.Value) {
		if event.Get("key").String() == "Escape" {
			menu.RemoveAttribute("open")
			menu.find("summary").focus()
		}
	})
	document().on("click", func(event js.Value) {
		if !wrap(event.Get("target")).closest(".place").exists() {
			menu.RemoveAttribute("open")
		}
	})
}

func offerClassroom(page, menu element) {
	if _, exists := siteRoot(); !exists { // slides need an address to add their query to
		menu.find(`[data-classroom="present"]`).Get("style").Set("display", "none")
	}
	menu.find(`[data-classroom="present"]`).on("click", func(js.Value) {
		// From the step in view or, at the first, from the title.
		fragment := "#" + page.find("main").GetAttribute("id")
		if link := menu.find("li + li [aria-current]"); link.exists() {
			fragment = link.GetAttribute("href")
		}
		location().Call("assign", presentQuery+fragment)
	})
	menu.find(`[data-classroom="print"]`).on("click", func(js.Value) {
		menu.find("summary").focus()
		js.Global().Call("print")
	})
}

func followScrolling(page, menu element, journal *Journal) {
	steps, links, marks := page.findAll(".step"), menu.findAll("li a"), page.findAll(".progress i")
	showPlace := func(current int) {
		menu.find("summary").SetInnerHTML("<span>" + msg.New("<span>Step </span>{step} of {steps}", current+1, len(steps)).String() + "</span>")
		for i := range steps {
			marks[i].toggle("data-passed", i <= current)
			if links[i].RemoveAttribute("aria-current"); i == current {
				links[i].SetAttribute("aria-current", "step")
			}
		}
	}
	// The step in view is the one that crosses a line two fifths down the window.
	observer := js.Global().Get("IntersectionObserver").New(js.FuncOf(func(_ js.Value, args []js.Value) any {
		for i := range args[0].Length() {
			entry := args[0].Index(i)
			for number, step := range steps {
				if entry.Get("isIntersecting").Bool() && step.Equal(entry.Get("target")) {
					showPlace(number)
					journal.see(step)
				}
			}
		}
		return nil
	}), map[string]any{"rootMargin": "-40% 0px -60% 0px"})
	for _, step := range steps {
		observer.Call("observe", step.Value)
	}
}
