//go:build !js

package e2e

import (
	_ "embed"
	"strings"
	"testing"
)

//go:embed testdata/targets.js
var targetsProbe string

var (
	smallPhone    = screen{width: 320, height: 568}
	sidewaysPhone = screen{width: 667, height: 375}
)

func coveredControls(p *tab) []string {
	return ask[[]string](p, targetsProbe, "coveredControls", `coveredControls()`)
}

func expectTapsToLand(p *tab) {
	p.t.Helper()
	for _, fault := range coveredControls(p) {
		p.t.Errorf("at %d px, %s", eval[int](p, `innerWidth`), fault)
	}
}

func TestNoControlIsUnderTheTapThatStartsAGame(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	expectClear := func() {
		t.Helper()
		p.waitFor("[name=begin]")
		for _, s := range []screen{sidewaysPhone, desktop, phone} {
			p.show(s)
			expectTapsToLand(p)
		}
	}
	p.open("play/#nim_3_4_5/seat=2")
	expectClear()

	// A game that is restored at the computer's turn waits.
	p.beforeEachPage(holdTheComputer)
	p.open("challenge/")
	mouse{p}.use(`.duel [name=seat][value=computer]`)
	p.waitUntilSaved()
	p.reload("challenge/")
	expectClear()

	eval[string](p, `document.querySelector(".duel .standing").style.position = "static"`)
	if found := strings.Join(coveredControls(p), "\n"); !strings.Contains(found, "Give up") {
		t.Errorf("with Give up put under the overlay, the probe found only %q", found)
	}
}

func TestReadOnLeadsToTheText(t *testing.T) {
	needBrowser(t)
	p := newTab(t, sidewaysPhone)
	p.open("boutons-proof/#restore")
	student{p, mouse{p}, "#restore .ask"}.complete()
	student{p, mouse{p}, "#restore .move"}.complete()
	for _, s := range []screen{sidewaysPhone, phone} {
		p.show(s)
		expectTapsToLand(p)
		// With the card running past the window, the button floats over it.
		eval[bool](p, `(document.querySelector("#restore .elsewhere").scrollIntoView({block: "end", behavior: "instant"}), true)`)
		at := eval[[2]float64](p, `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector("#restore .read-on").getBoundingClientRect())`)
		p.swipe(at[0], at[1], 0, 0)
		p.until(`location.hash === "#restore" && document.activeElement.matches("#restore .rest") && document.activeElement.getBoundingClientRect().top < innerHeight / 2`)
	}
}

func TestTheFrontPagesContinueIsInViewAndCoversNothing(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.open("every-game/#exercises") // the longest title
	p.waitUntilSaved()
	p.open("")
	p.waitFor(".resume:not([hidden])")
	for _, s := range []screen{smallPhone, {width: 360, height: 640}, phone, sidewaysPhone, {width: 896, height: 600}, desktop} {
		p.show(s)
		if !eval[bool](p, `(link => (box => link.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 2)))(link.getBoundingClientRect()))(document.querySelector(".resume:not([hidden])"))`) {
			t.Errorf("at %d×%d Continue is not in the window", s.width, s.height)
		}
		for _, fault := range ask[[]string](p, layoutProbe, "layoutFaults", `layoutFaults()`) {
			t.Errorf("at %d×%d, %s", s.width, s.height, fault)
		}
		expectTapsToLand(p)
	}
	expectReflow(p)
}
