//go:build js && wasm

package browser

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/browser/slides"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/say"
)

// keepPlace tracks the reader's way through a chapter. The style sheet unfolds
// steps up to the one that the address names; this keeps them unfolded when the
// address moves back, and shows in the header which step is in view.
// It tells the journal of both.
func keepPlace(journal *Journal) {
	pages := web.Document().FindAll(".page") // the single file has them all
	arrive := func(web.Element) {
		page := web.Document().Find(".page:has(:target)")
		if !page.Exists() {
			page = pages[0]
		}
		web.Document().Set("title", page.GetAttribute("data-title"))
		target := web.Document().Find("main > :target")
		for reached := target; reached.Exists(); reached = reached.Prop("previousElementSibling") {
			reached.SetAttribute("data-reached", "")
		}
		if journal.afterSlides = web.TakeName(slides.Left); !journal.afterSlides {
			journal.arriveAt(page, target)
		}
	}
	arrive(web.Element{})
	web.Window().On("hashchange", arrive)
	journal.noteFound(web.Element{})
	web.Window().On("beforematch", journal.noteFound)
	for _, page := range pages {
		if menu := page.Find(".place"); menu.Exists() {
			closeWhenDone(menu)
			offerClassroom(page, menu)
			followScrolling(page, menu, journal)
		}
	}
}

func closeWhenDone(menu web.Element) {
	menu.On("click", func(event web.Element) {
		if event.Prop("target").Closest("a, button").Exists() {
			menu.RemoveAttribute("open")
		}
	})
	menu.On("keydown", func(event web.Element) {
		if event.Text("key") == "Escape" {
			menu.RemoveAttribute("open")
			menu.Find("summary").FocusInPlace()
		}
	})
	closeFromOutside := web.Callback(func(event web.Element) {
		if !event.Prop("target").Closest(".place").Exists() {
			menu.RemoveAttribute("open")
		}
	})
	// Only while it is open, so that a tap on a board does not pay for it.
	listen := func(web.Element) {
		web.Document().Do(say.Either(menu.HasAttribute("open"), "addEventListener", "removeEventListener"), "click", closeFromOutside)
	}
	listen(menu)
	menu.On("toggle", listen)
}

func offerClassroom(page, menu web.Element) {
	if _, exists := siteRoot(); !exists { // slides need an address to add their query to
		menu.Find(`[data-classroom="present"]`).Get("style").Set("display", "none")
	}
	menu.Find(`[data-classroom="present"]`).On("click", func(web.Element) {
		// From the step in view or, at the first, from the title.
		fragment := "#" + page.Find("main").ID()
		if link := menu.Find("li + li [aria-current]"); link.Exists() {
			fragment = link.GetAttribute("href")
		}
		web.Location().Do("assign", slides.Query+fragment)
	})
	for _, button := range page.FindAll(`[data-classroom="print"]`) {
		button.On("click", func(web.Element) {
			if button.Closest(".place").Exists() { // which closes
				menu.Find("summary").FocusInPlace()
			}
			web.Window().Do("print")
		})
	}
}

func followScrolling(page, menu web.Element, journal *Journal) {
	steps, links, marks := page.FindAll(".step"), menu.FindAll("li a"), page.FindAll(".progress i")
	// The step in view is the one that crosses a line two fifths down the window.
	onCrossing(steps, "-40% 0px -60% 0px", true, func(step web.Element) {
		number := web.NumberAmong(steps, step)
		where := msg.New("<span>Step </span>{step} of {steps}", number, len(steps))
		menu.Find("summary").MarkLanguage(where).SetInnerHTML("<span>" + where.String() + "</span>")
		for i := range steps {
			marks[i].Toggle("data-here", i == number-1)
			if links[i].RemoveAttribute("aria-current"); i == number-1 {
				links[i].SetAttribute("aria-current", "step")
			}
		}
		journal.see(step)
	})
}

// onCrossing tells of each element as it enters the window, or else as it leaves. The margin widens or narrows the window.
func onCrossing(all []web.Element, margin string, entering bool, tell func(web.Element)) {
	observer := web.Wrap(web.Global("IntersectionObserver").New(web.Callback(func(entries web.Element) {
		for i := range entries.Length() {
			if entry := web.Wrap(entries.Index(i)); entry.Prop("isIntersecting").Exists() == entering {
				tell(entry.Prop("target"))
			}
		}
	}), map[string]any{"rootMargin": margin}))
	for _, one := range all {
		observer.Do("observe", one.Value)
	}
}

// coveredSlack is the height, in pixels, of a stage's foot that holds nothing to touch.
const coveredSlack = 32

// markInUse has the style sheet hold the widget's reply in the window, until the reader scrolls the widget away.
// After that the reply would only cover its board on the way back.
// It reports whether the widget was at rest.
func (m *mount) markInUse() (first bool) {
	first = !m.form.HasAttribute("data-in-use")
	if m.form.Toggle("data-in-use", true); !m.watched {
		m.watched = true
		onCrossing([]web.Element{m.form}, "0px", false, func(form web.Element) {
			form.Toggle("data-in-use", false)
			m.stillIfAway()
		})
	}
	return first
}

// uncoverStage scrolls the stage clear of a dock that has just come up over it.
func (m *mount) uncoverStage() {
	if m.covered() > coveredSlack {
		m.form.Find(".stage").ScrollTo()
	}
}

// covered is how many pixels of the stage's height lie under the dock.
func (m *mount) covered() float64 {
	stage, dock := m.form.Find(".stage"), m.form.Find(".dock")
	if !stage.Exists() || !dock.Exists() || !isInWindow(dock) {
		return 0
	}
	under, over := stage.Do("getBoundingClientRect"), dock.Do("getBoundingClientRect")
	if beside := over.Prop("right").Float() <= under.Prop("left").Float() || under.Prop("right").Float() <= over.Prop("left").Float(); beside {
		return 0
	}
	return under.Prop("bottom").Float() - over.Prop("top").Float()
}
