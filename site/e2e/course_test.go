//go:build !js

package e2e

import (
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

func TestEveryStepOfEveryChapterByMouse(t *testing.T) {
	needBrowser(t)
	for i, chapter := range site.Chapters {
		t.Run(chapter.File, func(t *testing.T) {
			t.Parallel()
			p := newTab(t, []screen{desktop, phone}[i%2])
			p.Open(chapter.Address)
			p.CompleteChapter(p.Mouse(), chapter, func(string) { expectNoOverflow(p) })
			p.ExpectChapterBack(func() { p.Reload(chapter.Address) })
		})
	}
}

func TestNothingIsLocked(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("")
	p.Click("#play .skip")
	p.WaitFor("#play .reveal")
	p.Click("#play .continue")
	p.WaitFor("#second")

	p.Click(".place summary")
	p.Click(`.place a[href="#no-draws"]`)
	p.WaitFor("#endings .reveal")
	p.WaitForText(".place summary", "Step 5 of")

	p.Click(".place summary")
	p.Click(`.place a[href="#play"]`)
	p.WaitForText(".place summary", "Step 1 of")
	if !p.Shows("#no-draws") || p.Shows("#exercises") {
		t.Error("going back should leave unfolded just the steps that were")
	}

	p.Click(".place summary")
	p.Click(".show-all")
	p.WaitFor("#exercises")
	p.WaitFor("#no-draws .reveal")
}

func TestLinksLeadThroughTheCourse(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	arriveAt := func(selector, address string) {
		href := driver.Eval[string](p, `document.querySelector(%s).href`, selector)
		if href != p.Host.Root+address {
			t.Fatalf("%s leads to %s, want %s", selector, href, address)
		}
		p.Open(address)
	}
	p.Open("")
	for _, chapter := range site.Pages()[1:] {
		arriveAt("[rel=next]", chapter.Address)
	}
	arriveAt("[rel=prev]", "glossary/")
	arriveAt(".bar nav > a", "chapters/")
	arriveAt(`article a[href$="#restore"]`, "boutons-proof/#restore")
	p.Until(`Math.abs(document.querySelector("#restore").getBoundingClientRect().top) < 100`)
	p.WaitForText(".place summary", "Step 5 of")
}
