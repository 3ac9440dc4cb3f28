//go:build unix

package browsers

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

func TestAChapterIsPlayedThroughAndKept(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.Reload("")
		p.CompleteChapter(p.Mouse(), site.Chapters[0], p.photograph)
		// Firefox fills in a reloaded page's controls by itself, so a reload and a new visit differ.
		p.ExpectChapterBack(p.refresh)
		p.ExpectChapterBack(func() { p.Reload("") })
	})
}

func TestAnotherChapterIsPlayedOffline(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.Reload("")
		p.WaitFor(`html[data-offline="ready"]`)
		p.Host.Close()

		p.Reload("boutons-proof/#restore")
		p.at("#restore .move").Complete()
		p.WaitUntilSaved()
		p.Reload("boutons-proof/")
		p.WaitFor(`#restore .move[data-goal="reached"]`)
		expectAnalysis(p, "play/#")
	})
}

// A save starts 40 ms after its tap, and so with these pauses while the page is being left.
func TestLeavingInMidSaveShutsNoPageOut(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		for pause := range 8 {
			p.Reload("")
			p.WaitUntilSaved()
			driver.Eval[bool](p, `(setTimeout(() => {
				document.querySelector("#play [name=swap]").click();
				setTimeout(() => location.assign("chapters/"), %v);
			}), true)`, 5*pause)
			p.WaitFor(`html[data-progress="saved"] .contents`)
		}
	})
}

func TestTheSingleFileIsPlayedFromDiskAndKeepsProgress(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.UseSingleFile()
		p.Reload("#boutons-proof/restore")
		p.Until(`Math.abs(document.querySelector(":target").getBoundingClientRect().top) < 100`)
		p.at(":target .move").Complete()
		p.WaitUntilSaved()

		p.Reload("")
		p.Click("#play .resume:not([hidden])")
		p.WaitFor(`[id="boutons-proof/restore"]:target .move[data-goal="reached"]`)
		p.photograph("resumed")
		p.Click(".page:has(:target) .brand")
		p.at("#play .play").Complete()
	})
}

func TestABoardIsPlayedByKeys(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.Reload("")
		p.Click(`#play [data-cell="1 0"]`)
		p.WaitForText("#play .status", "That would leave 1 0 5 7")
		p.Type(kb.ArrowDown + kb.ArrowLeft + kb.ArrowLeft)
		p.WaitForText("#play .status", "That would leave 1 3 2 7")
		p.Type(kb.Enter)
		p.WaitForText("#play .status", "I took")
	})
}
