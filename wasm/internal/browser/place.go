//go:build js && wasm

package browser

import (
	"github.com/laststone/laststone/engine/msg"
)

// keepPlace tracks the reader's way through a chapter. The style sheet unfolds
// steps up to the one that the address names; this keeps them unfolded when the
// address moves back, and shows in the header which step is in view.
// It tells the journal of both.
func keepPlace(journal *Journal) {
	pages := document().findAll(".page") // the single file has them all
	arrive := func(element) {
		page := document().find(".page:has(:target)")
		if !page.exists() {
			page = pages[0]
		}
		document().Set("title", page.GetAttribute("data-title"))
		target := document().find("main > :target")
		for reached := target; reached.exists(); reached = reached.get("previousElementSibling") {
			reached.SetAttribute("data-reached", "")
		}
		if journal.afterSlides = takeName(leftSlides); !journal.afterSlides {
			journal.arriveAt(page, target)
		}
	}
	arrive(element{})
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
	menu.on("click", func(event element) {
		if event.get("target").closest("a, button").exists() {
			menu.RemoveAttribute("open")
		}
	})
	menu.on("keydown", func(event element) {
		if event.text("key") == "Escape" {
			menu.RemoveAttribute("open")
			menu.find("summary").focus()
		}
	})
	document().on("click", func(event element) {
		if !event.get("target").closest(".place").exists() {
			menu.RemoveAttribute("open")
		}
	})
}

func offerClassroom(page, menu element) {
	if _, exists := siteRoot(); !exists { // slides need an address to add their query to
		setStyle(menu.find(`[data-classroom="present"]`), "display:none")
	}
	menu.find(`[data-classroom="present"]`).on("click", func(element) {
		// From the step in view or, at the first, from the title.
		fragment := "#" + page.find("main").ID()
		if link := menu.find("li + li [aria-current]"); link.exists() {
			fragment = link.GetAttribute("href")
		}
		location().call("assign", presentQuery+fragment)
	})
	menu.find(`[data-classroom="print"]`).on("click", func(element) {
		menu.find("summary").focus()
		window().call("print")
	})
}

func followScrolling(page, menu element, journal *Journal) {
	steps, links, marks := page.findAll(".step"), menu.findAll("li a"), page.findAll(".progress i")
	// The step in view is the one that crosses a line two fifths down the window.
	whenInView(steps, "-40% 0px -60% 0px", func(step element) {
		number := numberAmong(steps, step)
		menu.find("summary").SetInnerHTML("<span>" + msg.New("<span>Step </span>{step} of {steps}", number, len(steps)).String() + "</span>")
		for i := range steps {
			marks[i].toggle("data-passed", i < number)
			if links[i].RemoveAttribute("aria-current"); i == number-1 {
				links[i].SetAttribute("aria-current", "step")
			}
		}
		journal.see(step)
	})
}

// whenInView tells of each element as it enters the window, which margin widens or narrows.
func whenInView(all []element, margin string, tell func(element)) {
	observer := wrap(global("IntersectionObserver").New(callback(func(entries element) {
		for i := range entries.Length() {
			if entry := wrap(entries.Index(i)); entry.get("isIntersecting").exists() {
				tell(entry.get("target"))
			}
		}
	}), map[string]any{"rootMargin": margin}))
	for _, one := range all {
		observer.call("observe", one.Value)
	}
}
