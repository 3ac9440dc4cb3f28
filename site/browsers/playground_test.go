//go:build unix

package browsers

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

// expectAnalysis asks for a search. The page would fall back on its own thread, but solve never does.
func expectAnalysis(p *tab, playground string) {
	p.Reload(playground + "tactix_4x4")
	p.at(".playground").Press("analysis")
	p.WaitForText(".playground .verdict", "I can force a win.")
	if outcome := driver.Eval[string](p, `lastStone.solve("tactix 4x4").then(answer => answer.outcome)`); outcome != "loss" {
		p.T.Errorf("the worker's outcome is %q", outcome)
	}
	p.photograph("analysis")
}

// playWithTheAddress goes through a game, a new position, Back, a reload and Forward.
func playWithTheAddress(p *tab, playground string) {
	s := p.at(".playground")
	p.Reload(playground + "nim_3_4_5")
	p.ExpectGame("nim 3 4 5", "nim_3_4_5")
	s.Choose("opponent", "person")
	s.Choose("pick", "2 3")
	s.Press("take")
	p.ExpectGame("nim 3 4 3", "nim_3_4_5/moves=c3/vs=person")

	s.Write(driver.PositionField, "kayles 12"+kb.Enter)
	s.Choose("cell", "4")
	s.Press("take")
	p.ExpectGame("kayles 4 7", "kayles_12/moves=a4-7/vs=person")
	p.Check(p.session.post("/back", object{}))
	p.ExpectGame("nim 3 4 3", "nim_3_4_5/moves=c3/vs=person")
	s.Press("undo")
	p.ExpectGame("nim 3 4 5", "/at=0/vs=person")
	p.refresh()
	s.Press("redo")
	p.ExpectGame("nim 3 4 3", "moves=c3/vs=person")
	p.Check(p.session.post("/forward", object{}))
	p.ExpectGame("kayles 4 7", "kayles_12/moves=a4-7/vs=person")
}

func TestThePlayground(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		playWithTheAddress(p, "play/#")
		expectAnalysis(p, "play/#")
	})
}

func TestThePlaygroundInTheSingleFile(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.UseSingleFile()
		playWithTheAddress(p, "#play/")
		expectAnalysis(p, "#play/")
	})
}
