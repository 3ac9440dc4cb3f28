//go:build js && wasm

package browser

import (
	"syscall/js"

	"github.com/laststone/laststone/engine/msg"
)

const presentQuery = "?present"

// slideshow shows one slide at a time: a chapter's title, a step or an exercise.
type slideshow struct {
	host   *Host
	slides []element // of every chapter, in the single file
	at     int
	remote element // the bar of the slide's chapter
	fitter fitter
	// warned is when, in milliseconds, going on last met a hidden answer, or 0 if that warning has lapsed.
	warned float64
	// typing is set while a control is being worked from the keyboard, and so needs its keys.
	typing bool
	// addressLags is set while the browser refuses to have the slide written in its history.
	addressLags bool
}

// present runs the page as slides; docs/classroom.md describes them.
func present(host *Host, earlyEvents element) {
	s := &slideshow{host: host, slides: document().findAll(".chapter > .opening, .step:not(:has(> .exercises)), .exercises > .exercise")}
	if !inSingleFile() { // where links change only the fragment
		for _, link := range document().findAll(".step a, [data-beyond]") {
			link.Set("search", presentQuery)
		}
	}
	documentElement().toggle("data-slideshow", true)
	if !s.followAddress() {
		return
	}
	host.changed = func(*mount) { s.noteAnswers() }
	host.play(host.readAll(earlyEvents))
	printAfresh(host)
	s.fitter.watch()
	s.listen()
	window().on("hashchange", func(element) {
		if !s.addressLags {
			s.followAddress()
		}
	})
}

func (s *slideshow) slide() element { return s.slides[s.at] }

// placeOf is what the address names for a slide: its step, or else its chapter.
func placeOf(slide element) element { return slide.closest(".step, main") }

func (s *slideshow) fragment() string { return "#" + placeOf(s.slide()).ID() }

// followAddress shows the slide that the address names. A page with none is left to be read.
func (s *slideshow) followAddress() (found bool) {
	place := document().find("main")
	if target := document().find("main:target, main :target"); target.exists() {
		place = placeOf(target)
	}
	// An exercise has no address, so the history entry holds its place among the slides.
	at, kept := -1, global("history").Get("state")
	for i, slide := range s.slides {
		if placeOf(slide).is(place) && (at < 0 || kept.Truthy() && kept.Get("slide").Equal(js.ValueOf(i))) {
			at = i
		}
	}
	if at < 0 {
		leave(location().text("hash"))
	} else if at != s.at || !s.slides[at].HasAttribute("data-showing") {
		s.show(at)
	}
	return at >= 0
}

// leftSlides, as the window's name, tells the next page that the reader has not gone to its step.
const leftSlides = "last-stone-left-slides"

func leave(fragment string) {
	window().Set("name", leftSlides)
	location().call("replace", location().text("pathname")+fragment)
}

// goTo replaces the address, so that the browser's Back button is not spent on slides.
func (s *slideshow) goTo(at int) {
	if s.at = at; !s.addressLags {
		s.addressLags = true
		writeHistory(func() {
			location().call("replace", s.fragment())
			global("history").call("replaceState", map[string]any{"slide": s.at}, "")
			s.addressLags = false
		})
	}
	s.show(at)
}

// turn goes one slide on or back, into another chapter if need be.
func (s *slideshow) turn(by int, way string) {
	if at := s.at + by; at >= 0 && at < len(s.slides) {
		s.goTo(at)
	} else if link := s.remote.find(`[data-beyond="` + way + `"]`); link.exists() {
		keepFullScreen()
		location().call("replace", link.text("href"))
	} else if by > 0 {
		s.cue(msg.New("That was the last slide."))
	}
}

// goToEnd goes as far as the chapter does, on or back.
func (s *slideshow) goToEnd(by int) {
	at, chapter := s.at, s.slide().closest("main")
	for at+by >= 0 && at+by < len(s.slides) && s.slides[at+by].closest("main").is(chapter) {
		at += by
	}
	s.goTo(at)
}

func (s *slideshow) show(at int) {
	for _, shown := range document().findAll("[data-showing]") {
		shown.RemoveAttribute("data-showing")
	}
	if gloss := openGloss(); gloss.exists() {
		gloss.call("hidePopover")
	}
	slide, page := s.slides[at], s.slides[at].closest(".page")
	s.at, s.remote, s.typing = at, page.find(".remote"), false
	slide.toggle("data-showing", true)
	placeOf(slide).toggle("data-showing", true)
	document().Set("title", page.GetAttribute("data-title"))

	where, steps := page.find(".opening .kicker").TextContent(), page.findAll(".step")
	number := numberAmong(steps, placeOf(slide))
	if number > 0 {
		where = msg.New("Step {step} of {steps}", number, len(steps)).String()
	}
	if exercises := placeOf(slide).findAll(".exercise"); slide.Matches(".exercise") {
		where = msg.New("{place} · Exercise {exercise} of {exercises}", where, numberAmong(exercises, slide), len(exercises)).String()
	}
	s.remote.find(".whereabouts").SetTextContent(where)
	for i, mark := range page.findAll(".progress i") {
		mark.toggle("data-passed", i < number)
	}
	s.noteAnswers()
	s.fitter.begin(slide, s.remote)
	slide.focus()
}

// openGloss wraps its selector in :is(), which a browser with no popovers forgives.
func openGloss() element { return document().find(":is(:popover-open)") }
