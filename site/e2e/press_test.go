//go:build !js

package e2e

import (
	"regexp"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

// longTap keeps a finger down until Go has worked the tap out, which a test's usual tap is too quick for.
// Straight after the click, and before any paint, it evaluates a script.
func longTap(p *tab, selector, script string) (result string) {
	x, y := p.Point(selector, 0.5)
	driver.Eval[bool](p, `(window.afterClick = new Promise(done => addEventListener("click", function after({target}) {
		if (target.matches("input, button")) (removeEventListener("click", after), done(%s)); // a label hears it first
	})), true)`, driver.Code(script))
	lift := p.BeginStroke(true, []driver.Place{{x, y}})
	p.WaitFor("[data-pressed]")
	driver.Eval[bool](p, `(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return true })()`)
	lift()
	return driver.Eval[string](p, `afterClick`)
}

func TestTheBoardIsPaintedFirstAndNothingIsLostBehindIt(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("")
	const shown = `document.querySelectorAll("#play .taken").length + " " + document.querySelector("#play [name=take]").textContent.includes("Take 5")`
	if got := longTap(p, driver.Cell("3 2").Selector, shown); got != "5 false" {
		t.Errorf("before the paint, the stones taken and whether the button says so are %q", got)
	}
	p.WaitForText("#play [name=take]", "Take 5")

	// A second act, before the first has been drawn whole.
	longTap(p, driver.Cell("2 2").Selector, `(document.querySelector('#play [value="1 1"]').click(), "")`)
	p.WaitForText("#play [name=take]", "Take 2")
	if taken, checked := p.Count("#play .taken"), p.Count(`#play [value="1 1"]:checked`); taken != 2 || checked != 1 {
		t.Errorf("%d stones are taken, and %d checked", taken, checked)
	}

	longTap(p, "#play [name=take]", `""`)
	p.WaitFor(`#play [data-position]:not([data-position="nim 1 3 5 7"])`)
	p.WaitUntilSaved()
	p.Reload("")
	if position := p.Attribute("#play [data-position]", "data-position"); position == "nim 1 3 5 7" {
		t.Errorf("the move was not saved: the board is at %s", position)
	}
}

func TestATapThatLeavesTheBoardAloneIsPaintedBeforeItIsSaved(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("challenge/#page--main")
	p.WaitUntilSaved()
	driver.Eval[bool](p, `{ const put = Storage.prototype.setItem; Storage.prototype.setItem = function (...all) { window.isStashed = true; put.apply(this, all) }; true }`)
	const state = `document.querySelector(".duel").querySelectorAll("[name=seat]").length + " " + !!window.isStashed`
	if got := longTap(p, ".duel [name=seat]", state); got != "0 false" {
		t.Errorf("before the paint, the seats on offer and whether the choice is saved are %q", got)
	}
	p.Until(`window.isStashed`)
}

func TestTheComputerDoesNotMoveUnderAFinger(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.holdPauses()
	p.Open("#play")
	p.finger().Use(driver.Cell("3 0").Selector)
	p.finger().Use("#play [name=take]")
	p.WaitFor(`#play [data-position="nim 1 3 5 0"]`)
	p.Until(`clock.held.length`)
	// The pause ends just as the finger comes down, and this listener follows Go's.
	driver.Eval[bool](p, `(window.isRedrawn = new Promise(done => addEventListener("pointerdown", () => {
		const form = document.querySelector("#play .widget"), before = form.innerHTML;
		clock.held.splice(0).forEach(end => end());
		done(form.innerHTML !== before);
	})), true)`)
	x, y := p.Point("#play [name=undo]", 0.5)
	p.BeginStroke(true, []driver.Place{{x, y}})
	if driver.Eval[bool](p, `isRedrawn`) {
		t.Error("the computer moved as the finger came down")
	}
	p.WaitFor("#play .lifted") // a finger that rests does not hold the game up
}

func TestABoardThatIsScrolledAwayStandsStill(t *testing.T) {
	needBrowser(t)
	p := newTab(t, screen{width: 390, height: 664, motion: true})
	p.holdPauses()
	p.Open("#play")
	const moving = driver.Code(`document.querySelector("#play .widget").getAnimations({subtree: true}).filter(a => a.playState !== "finished")`)
	p.finger().Use(driver.Cell("3 0").Selector)
	// Paused, they cannot end by themselves.
	driver.Eval[bool](p, `(async () => {
		document.querySelector("#play [name=take]").click();
		while (!clock.held.length || !%s.length) await new Promise(requestAnimationFrame);
		%[1]s.forEach(a => a.pause());
		scrollTo({top: document.body.scrollHeight, behavior: "instant"});
		return true;
	})()`, moving)
	p.Until(`!%s.length`, moving)
	if count := driver.Eval[int](p, `(clock.held.splice(0).forEach(end => end()), document.querySelector("#play .lifted") ? %s.length : -1)`, moving); count != 0 {
		t.Errorf("the computer's move, out of sight, has %d animations", count)
	}
}

func TestATapIsRehearsedAndNothingComesOfIt(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.beforeEachPage(`Object.defineProperty(window, "lastStoneForms", {configurable: true, set(forms) {
		const prepare = (text, ...targets) => (window.isPrepared ||= !!text, forms.prepare(text, ...targets));
		Object.defineProperty(window, "lastStoneForms", {value: {...forms, prepare}});
	}})`)
	p.Open("")
	p.Until(`window.isPrepared`)
	if p.Count("#play :is(.taken, [data-in-use])") != 0 {
		t.Error("the board shows a tap that nobody made")
	}
	p.finger().Use(driver.Cell("3 2").Selector)
	p.WaitForText("#play [name=take]", "Take 5")
}

// selectorsOf lists those of a page's style sheets, with their nesting spelt out.
func selectorsOf(p *tab) []string {
	selectors := driver.Eval[[]string](p, `(function walk(rules, outer) {
		return [...rules].flatMap(rule => {
			const own = rule.selectorText?.replaceAll("&", ":is(" + outer + ")");
			return [...(own ? [own] : []), ...walk(rule.cssRules ?? [], own ?? outer)];
		});
	})(document.styleSheets)`)
	if len(selectors) < 1000 {
		p.T.Fatalf("found only %d rules", len(selectors))
	}
	return selectors
}

func TestNoRuleMakesATapRestyleEveryPiece(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("play/")
	// Chromium keeps one list of all that any :has() can affect, and restyles it under whichever :has() a tap touches.
	afterHas := regexp.MustCompile(`:has\(.* (\*|span|label|input|b|:not\([^()]*\))(,|$)`)
	// And once it has looked for an element's siblings, it restyles their parent's whole content whenever one comes or goes.
	anySibling := regexp.MustCompile(`[+~] \*(,|$)`)
	for _, selector := range selectorsOf(p) {
		if afterHas.MatchString(selector) || anySibling.MatchString(selector) {
			t.Errorf("this should end in a class: %s", selector)
		}
	}
}
