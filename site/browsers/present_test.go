//go:build unix

package browsers

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSlidesTurnAndShowTheirAnswers(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.Reload("boutons-proof/#restore")
		p.Click(".place summary")
		p.Click(`[data-classroom="present"]`)
		p.WaitFor(`.presenting[data-engine="ready"] #restore[data-showing]`)
		if p.Shows("#restore .reveal") || p.Shows(".step:not(#restore)") {
			p.T.Error("an answer or another step shows")
		}
		p.Type("aa")
		p.WaitFor("#restore .reveal")
		p.photograph("answered")
		p.Type(kb.ArrowRight)
		p.WaitFor("#repair[data-showing]")
		p.at("#repair .move").Complete()
		p.Type(kb.ArrowLeft)
		p.WaitFor("#restore[data-showing]")
		p.Type(kb.Escape)
		p.WaitFor(`html[data-engine="ready"]:not(.presenting) #restore:target`)
	})
}
