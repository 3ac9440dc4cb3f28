//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/laststone/laststone/site/internal/lesson"
)

// completeChapter does every step in turn, and checks that each unfolds only then.
func completeChapter(p *tab, h hands, chapter *lesson.Chapter) {
	for i, step := range chapter.Steps {
		section := "#" + step.ID
		p.waitFor(section)
		if p.shows(section + " ~ .step") {
			p.t.Fatalf("a step after %s shows before its turn", step.ID)
		}
		if step.Reveal != "" && p.shows(section+" .reveal") {
			p.t.Fatalf("%s gives its answer away", step.ID)
		}
		for goal := range p.count(section + " [data-goal]") {
			// A mark of the test's own names the form; the page never reads it.
			name := fmt.Sprintf("%s-%d", step.ID, goal)
			eval[string](p, `document.querySelectorAll(%s)[%v].dataset.test = %s`, section+" [data-goal]", goal, name)
			student{p, h, fmt.Sprintf("[data-test=%q]", name)}.complete()
		}
		if step.Reveal != "" {
			p.waitFor(section + " .reveal")
		}
		expectNoOverflow(p)
		if i+1 < len(chapter.Steps) {
			h.use(section + " .continue")
		}
	}
	if open := p.count(`[data-goal="open"]`); open > 0 || !p.shows("#"+chapter.Steps[0].ID) {
		p.t.Errorf("at the end, %d goals are open or the first step is gone", open)
	}
}

func expectAllBackAfterAReload(p *tab, chapter *lesson.Chapter) {
	const boards = `[...document.querySelectorAll(".widget")].map(form => form.dataset.goal + " " + form.querySelector("[data-position]")?.dataset.position)`
	before := eval[[]string](p, boards)
	p.waitUntilSaved()
	p.reload(chapter.Address)
	p.waitFor("#exercises")
	if after := eval[[]string](p, boards); !slices.Equal(before, after) {
		p.t.Errorf("after a reload the widgets are\n%q, and were\n%q", after, before)
	}
}

func TestEveryStepOfEveryChapterByMouse(t *testing.T) {
	needBrowser(t)
	for i, chapter := range site.Chapters {
		t.Run(chapter.File, func(t *testing.T) {
			t.Parallel()
			p := newTab(t, []screen{desktop, phone}[i%2])
			p.open(chapter.Address)
			completeChapter(p, mouse{p}, chapter)
			expectAllBackAfterAReload(p, chapter)
		})
	}
}

func TestNothingIsLocked(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	m := mouse{p}
	p.open("")
	m.use("#play .skip")
	p.waitFor("#play .reveal")
	m.use("#play .continue")
	p.waitFor("#second")

	m.use(".place summary")
	m.use(`.place a[href="#no-draws"]`)
	p.waitFor("#endings .reveal")
	p.waitForText(".place summary", "Step 5 of")

	m.use(".place summary")
	m.use(`.place a[href="#play"]`)
	p.waitForText(".place summary", "Step 1 of")
	if !p.shows("#no-draws") || p.shows("#exercises") {
		t.Error("going back should leave unfolded just the steps that were")
	}

	m.use(".place summary")
	m.use(".show-all")
	p.waitFor("#exercises")
	p.waitFor("#no-draws .reveal")
}

func TestLinksLeadThroughTheCourse(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	arriveAt := func(selector, address string) {
		href := eval[string](p, `document.querySelector(%s).href`, selector)
		if href != p.host.url+address {
			t.Fatalf("%s leads to %s, want %s", selector, href, address)
		}
		p.open(address)
	}
	p.open("")
	for _, chapter := range site.Pages()[1:] {
		arriveAt("[rel=next]", chapter.Address)
	}
	arriveAt("[rel=prev]", "glossary/")
	arriveAt(".bar nav > a", "chapters/")
	arriveAt(`article a[href$="#restore"]`, "boutons-proof/#restore")
	p.until(`Math.abs(document.querySelector("#restore").getBoundingClientRect().top) < 100`)
	p.waitForText(".place summary", "Step 5 of")
}
