//go:build unix

package browsers

import (
	"fmt"
	"slices"
	"testing"
)

func (p *tab) waitUntilSaved() { p.waitFor(`html[data-progress="saved"]`) }

func TestAChapterIsPlayedThroughAndKept(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.open("")
		steps := site.Chapters[0].Steps
		for i, step := range steps {
			section := "#" + step.ID
			p.waitFor(section)
			if p.shows(section+" ~ .step") || p.shows(section+" .reveal") {
				p.t.Fatalf("at %s, its answer or a later step shows too soon", step.ID)
			}
			for goal := range p.count(section + " [data-goal]") {
				// A mark of the test's own names the form; the page never reads it.
				name := fmt.Sprintf("%s-%d", step.ID, goal)
				eval[string](p, `document.querySelectorAll(%s)[%s].dataset.test = %s`, section+" [data-goal]", goal, name)
				student{p, fmt.Sprintf("[data-test=%q]", name)}.complete()
			}
			if step.Reveal != "" {
				p.waitFor(section + " .reveal")
			}
			p.photograph(step.ID)
			if i+1 < len(steps) {
				p.click(section + " .continue")
			}
		}

		const widgets = `[...document.querySelectorAll(".widget")].map(form => form.dataset.goal + " " + form.querySelector("[data-position]")?.dataset.position)`
		before := eval[[]string](p, widgets)
		p.waitUntilSaved()
		// Firefox fills in a reloaded page's controls by itself, so a reload and a new visit differ.
		for _, comeBack := range []func(){p.reload, func() { p.open("") }} {
			comeBack()
			p.waitFor(`#exercises [data-goal="reached"]`)
			if after := eval[[]string](p, widgets); !slices.Equal(before, after) || p.count(`[data-goal="open"]`) > 0 {
				p.t.Errorf("on coming back the widgets are\n%q, and were\n%q", after, before)
			}
		}
	})
}

func TestAnotherChapterIsPlayedOffline(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.open("")
		p.waitFor(`html[data-offline="ready"]`)
		p.host.Close()

		p.open("boutons-proof/#restore")
		student{p, "#restore .move"}.complete()
		p.waitUntilSaved()
		p.open("boutons-proof/")
		p.waitFor(`#restore .move[data-goal="reached"]`)
		expectAnalysis(p, "play/#")
	})
}

// A save starts 40 ms after its tap, and so with these pauses while the page is being left.
func TestLeavingInMidSaveShutsNoPageOut(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		for pause := range 8 {
			p.open("")
			p.waitUntilSaved()
			eval[bool](p, `(setTimeout(() => {
				document.querySelector("#play [name=swap]").click();
				setTimeout(() => location.assign("chapters/"), %s);
			}), true)`, 5*pause)
			p.waitFor(`html[data-progress="saved"] .contents`)
		}
	})
}

func TestTheSingleFileIsPlayedFromDiskAndKeepsProgress(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.useSingleFile()
		p.open("#boutons-proof/restore")
		p.until(`Math.abs(document.querySelector(":target").getBoundingClientRect().top) < 100`)
		student{p, ":target .move"}.complete()
		p.waitUntilSaved()

		p.open("")
		p.click("#play .resume:not([hidden])")
		p.waitFor(`[id="boutons-proof/restore"]:target .move[data-goal="reached"]`)
		p.photograph("resumed")
		p.click(".page:has(:target) .brand")
		student{p, "#play .play"}.complete()
	})
}

func TestABoardIsPlayedByKeys(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.open("")
		p.click(`#play [data-cell="1 0"]`)
		p.waitForText("#play .status", "That would leave 1 0 5 7")
		p.press(arrowDown + arrowLeft + arrowLeft)
		p.waitForText("#play .status", "That would leave 1 3 2 7")
		p.press(enter)
		p.waitForText("#play .status", "I took")
	})
}
