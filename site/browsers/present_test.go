//go:build unix

package browsers

import "testing"

func TestSlidesTurnAndShowTheirAnswers(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.open("boutons-proof/#restore")
		p.click(".place summary")
		p.click(`[data-classroom="present"]`)
		p.waitFor(`.presenting[data-engine="ready"] #restore[data-showing]`)
		if p.shows("#restore .reveal") || p.shows(".step:not(#restore)") {
			p.t.Error("an answer or another step shows")
		}
		p.press("aa")
		p.waitFor("#restore .reveal")
		p.photograph("answered")
		p.press(arrowRight)
		p.waitFor("#repair[data-showing]")
		student{p, "#repair .move"}.complete()
		p.press(arrowLeft)
		p.waitFor("#restore[data-showing]")
		p.press(escape)
		p.waitFor(`html[data-engine="ready"]:not(.presenting) #restore:target`)
	})
}
