//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func boardAt(t *testing.T, s screen, address string) student {
	p := newTab(t, s)
	p.open(address)
	_, step, _ := strings.Cut(address, "#")
	return student{p, mouse{p}, "#" + step + " .figure .widget"}
}

func (s student) expectPosition(want string) {
	s.t.Helper()
	s.until(`document.querySelector(%s).dataset.position === %s`, s.in(".board"), want)
}

func TestAMoveByTouchAndTheReplyShownAndAnnounced(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, screen{width: 375, height: 667, motion: true}, "#play")
	s.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateTouch))
	eval[bool](s.tab, `(board => {
		new MutationObserver(() => (window.lifted ||= board.querySelectorAll(".lifted").length)).observe(board, {attributes: true, subtree: true});
		return true;
	})(document.querySelector(%s))`, s.form)

	s.tap(s.in(`[value="3 0"]`))
	s.waitForText(s.in(".main"), "Take 7 from row D")
	s.waitForText(s.in("[role=status]"), "That would leave 1 3 5 0")
	s.tap(s.in(".main"))
	s.waitForText(s.in("[role=status]"), "I took 3 from row C, leaving 1 3 2 0. Your move.")
	if lifted := eval[int](s.tab, `window.lifted`); lifted != 3 {
		t.Errorf("the computer lifted %d stones before taking 3", lifted)
	}
	s.press("undo")
	s.expectPosition("nim 1 3 5 7")
}

func TestAnIllegalChoiceSaysWhyAndCanBeMended(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, phone, "capped-take/#twenty-one")
	s.choose("pick", "0 17")
	s.waitForText(s.in(".status.wrong"), "That is 4 stones from a row, and you may take at most 3.")
	s.press("take")
	s.expectPosition("nim 21 cap=3")
	s.press("fewer")
	s.waitForText(s.in(".main:not([aria-disabled])"), "Take 3 stones")

	s = boardAt(t, phone, "several-rows/#two-rows")
	for _, stone := range []string{"0 1", "1 2", "2 4"} {
		s.choose("pick", stone)
	}
	s.waitForText(s.in(".status.wrong"), "from 3 rows, and you may take from at most 2")
	s.choose("pick", "1 2")
	s.waitForText(s.in(".main"), "Take 2 from row A and 1 from row C")
	s.do(chromedp.KeyEvent(kb.Escape))
	if s.count(s.in(".board :checked")) > 0 {
		t.Error("Escape left stones chosen")
	}
}

func TestEnterConfirmsAndTheFocusComesBackToTheBoard(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, desktop, "#play")
	k := keyboard{s.tab}
	k.use(s.in(`[value="3 0"]`))
	k.press(kb.Enter)
	s.expectPosition("nim 1 3 2 0")
	s.waitFor(s.in(".socket:focus"))
}

func TestStonesSlideIntoBundlesAndCountsPreviewAMove(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, screen{width: 1280, height: 800, motion: true}, "boutons-proof/#shortcut")
	eval[bool](s.tab, `(document.querySelector(%s).ontransitionrun = e => { window.slid ||= e.propertyName === "transform" && e.target.matches(".pebble") }, true)`, s.form)
	s.choose("view", "bundles")
	s.until(`window.slid`)
	s.waitFor(s.in(`.tally[aria-label="Column counts: the 4s 2, the 2s 2, the 1s 3"]`))
	s.choose("pick", "2 6")
	s.waitFor(s.in(`.tally[aria-label="Column counts: the 4s 2, the 2s 2, the 1s 2"]`))
}

func TestTypingKeepsItsCaretAndStaysText(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.open("#no-draws")
	field := "#no-draws [type=text]"
	mouse{p}.write(field, `"><b>`+kb.Home+"12"+kb.Enter)
	p.waitForText("#no-draws .ask .status", "Type one whole number")
	if typed := eval[string](p, `document.querySelector(%s).value`, field); typed != `12"><b>` || p.count("#no-draws .ask b") > 0 {
		t.Errorf("the field holds %q", typed)
	}
}

func TestTheBoardIsInTheAccessibilityTree(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, phone, "#play")
	var heard []string
	for _, node := range call(s.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored && node.Role != nil && node.Name != nil {
			heard = append(heard, string(node.Role.Value)+" "+string(node.Name.Value))
		}
	}
	for _, want := range []string{`"group" "Row C, 5 stones"`, `"radio" "Take 2 from row C, leaving 3"`, `"button" "Take the stones"`, `"status" ""`} {
		if !slices.Contains(heard, want) {
			t.Errorf("a screen reader would not meet %s", want)
		}
	}
}

func TestTheFocusIsCaughtWhenItsButtonGoesIdle(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.open("challenge/")
	s := student{p, mouse{p}, "#plain .widget"}
	eval[bool](p, `(seat => (Object.assign(seat, {name: "deal", value: "nim 0 1"}).click(), true))(document.querySelector(%s).appendChild(document.createElement("button")))`, s.form)
	s.use(s.in("[name=seat][value=reader]"))
	s.choose("pick", "1 0")
	keyboard{p}.reach(s.in("[name=another]"))
	// A click by script ends the game and leaves the focus where it is, as the computer's move would.
	eval[bool](p, `(document.querySelector(%s).click(), true)`, s.in("[name=take]"))
	p.until(`document.querySelector(%s) && document.activeElement.matches(%s)`, s.in("[name=another].idle"), s.in(":not(.idle)"))
}
