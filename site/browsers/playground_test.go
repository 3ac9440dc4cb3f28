//go:build unix

package browsers

import "testing"

const positionField = ".playground [name=position]"

func (p *tab) expectGame(position, fragment string) {
	p.t.Helper()
	p.until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true}) && document.querySelector(%[1]s).value === %s && location.hash.endsWith(%s)`, positionField, position, fragment)
}

// expectAnalysis asks for a search. The page would fall back on its own thread, but solve never does.
func expectAnalysis(p *tab, playground string) {
	p.open(playground + "tactix_4x4")
	student{p, ".playground"}.push("analysis")
	p.waitForText(".playground .verdict", "I can force a win.")
	if outcome := eval[string](p, `lastStone.solve("tactix 4x4").then(answer => answer.outcome)`); outcome != "loss" {
		p.t.Errorf("the worker's outcome is %q", outcome)
	}
	p.photograph("analysis")
}

// playWithTheAddress goes through a game, a new position, Back, a reload and Forward.
func playWithTheAddress(p *tab, playground string) {
	s := student{p, ".playground"}
	p.open(playground + "nim_3_4_5")
	p.expectGame("nim 3 4 5", "nim_3_4_5")
	s.choose("opponent", "person")
	s.choose("pick", "2 3")
	s.push("take")
	p.expectGame("nim 3 4 3", "nim_3_4_5/moves=c3/vs=person")

	p.write(positionField, "kayles 12"+enter)
	s.choose("cell", "4")
	s.push("take")
	p.expectGame("kayles 4 7", "kayles_12/moves=a4-7/vs=person")
	p.check(p.post("/back", object{}))
	p.expectGame("nim 3 4 3", "nim_3_4_5/moves=c3/vs=person")
	s.push("undo")
	p.expectGame("nim 3 4 5", "/at=0/vs=person")
	p.reload()
	s.push("redo")
	p.expectGame("nim 3 4 3", "moves=c3/vs=person")
	p.check(p.post("/forward", object{}))
	p.expectGame("kayles 4 7", "kayles_12/moves=a4-7/vs=person")
}

func TestThePlayground(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		playWithTheAddress(p, "play/#")
		expectAnalysis(p, "play/#")
	})
}

func TestThePlaygroundInTheSingleFile(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.useSingleFile()
		playWithTheAddress(p, "#play/")
		expectAnalysis(p, "#play/")
	})
}
