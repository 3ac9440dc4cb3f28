//go:build !js

package e2e

import (
	_ "embed"
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

//go:embed testdata/targets.js
var targetsProbe string

var (
	smallPhone    = screen{width: 320, height: 568}
	sidewaysPhone = screen{width: 667, height: 375}
)

func coveredControls(p *tab) []string {
	return driver.Ask[[]string](p, targetsProbe, "coveredControls", `coveredControls()`)
}

func expectTapsToLand(p *tab) {
	p.T.Helper()
	for _, fault := range coveredControls(p) {
		p.T.Errorf("at %d px, %s", driver.Eval[int](p, `innerWidth`), fault)
	}
}

func TestNoControlIsUnderTheTapThatStartsAGame(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	expectClear := func() {
		t.Helper()
		p.WaitFor("[name=begin]")
		for _, s := range []screen{sidewaysPhone, desktop, phone} {
			p.show(s)
			expectTapsToLand(p)
		}
	}
	p.Open("play/#nim_3_4_5/seat=2")
	expectClear()

	// A game that is restored at the computer's turn waits.
	p.holdPauses()
	p.Open("challenge/")
	p.Click(`.duel [name=seat][value=computer]`)
	p.WaitUntilSaved()
	p.Reload("challenge/")
	expectClear()

	driver.Eval[string](p, `document.querySelector(".duel .cover").style.height = "200%%"`)
	if found := strings.Join(coveredControls(p), "\n"); !strings.Contains(found, "Give up") {
		t.Errorf("with Give up put under the overlay, the probe found only %q", found)
	}
}

func TestReadOnLeadsToTheText(t *testing.T) {
	needBrowser(t)
	p := newTab(t, sidewaysPhone)
	p.Open("boutons-proof/#restore")
	p.reader("#restore .ask").Complete()
	p.reader("#restore .move").Complete()
	for _, s := range []screen{sidewaysPhone, phone} {
		p.show(s)
		expectTapsToLand(p)
		// With the card running past the window, the button floats over it.
		driver.Eval[bool](p, `(document.querySelector("#restore .elsewhere").scrollIntoView({block: "end", behavior: "instant"}), true)`)
		at := driver.Eval[[2]float64](p, `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector("#restore .read-on").getBoundingClientRect())`)
		p.swipe(at[0], at[1], 0, 0)
		p.Until(`location.hash === "#restore" && document.activeElement.matches("#restore .rest") && document.activeElement.getBoundingClientRect().top < innerHeight / 2`)
	}
}

func TestTheFrontPagesContinueIsInViewAndCoversNothing(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("every-game/#exercises") // the longest title
	p.WaitUntilSaved()
	p.Open("")
	p.WaitFor(".resume:not([hidden])")
	for _, s := range []screen{smallPhone, {width: 360, height: 640}, phone, sidewaysPhone, {width: 896, height: 600}, desktop} {
		p.show(s)
		if !driver.Eval[bool](p, `(link => (box => link.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2)))(link.getBoundingClientRect()))(document.querySelector(".resume:not([hidden])"))`) {
			t.Errorf("at %d×%d Continue is not in the window", s.width, s.height)
		}
		for _, fault := range p.LayoutFaults() {
			t.Errorf("at %d×%d, %s", s.width, s.height, fault)
		}
		expectTapsToLand(p)
	}
	expectReflow(p)
}

func TestATapOnTheBoardStartsTheGame(t *testing.T) {
	needBrowser(t)
	p := newTab(t, sidewaysPhone)
	p.Open("#second")
	at := driver.Eval[[2]float64](p, `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector("#second .board").getBoundingClientRect())`)
	p.Check(p.Protocol.ClickAt(at[0], at[1]))
	p.WaitForText("#second .status", "I took")
}
