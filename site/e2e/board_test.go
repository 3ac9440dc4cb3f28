//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

func boardAt(t *testing.T, s screen, address string) reader {
	p := newTab(t, s)
	p.Open(address)
	_, step, _ := strings.Cut(address, "#")
	return p.reader("#" + step + " .figure .widget")
}

func TestAMoveByTouchAndTheReplyShownAndAnnounced(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, screen{width: 375, height: 667, motion: true}, "#play")
	s.do(chromedp.EmulateViewport(375, 667, chromedp.EmulateTouch))
	driver.Eval[bool](s, `(board => {
		new MutationObserver(() => (window.lifted ||= board.querySelectorAll(".lifted").length)).observe(board, {attributes: true, subtree: true});
		return true;
	})(document.querySelector(%s))`, s.Form)

	s.finger().Use(s.In(`[value="3 0"]`))
	s.WaitForText(s.In(".main"), "Take 7 from row D")
	s.WaitForText(s.In("[role=status]"), "That would leave 1 3 5 0")
	s.finger().Use(s.In(".main"))
	s.WaitForText(s.In("[role=status]"), "I took 3 from row C, leaving 1 3 2 0. Your move.")
	if lifted := driver.Eval[int](s, `window.lifted`); lifted != 3 {
		t.Errorf("the computer lifted %d stones before taking 3", lifted)
	}
	s.Press("undo")
	s.ExpectPosition("nim 1 3 5 7")
}

func TestAnIllegalChoiceSaysWhyAndCanBeMended(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, phone, "capped-take/#twenty-one")
	s.Choose("pick", "0 17")
	s.WaitForText(s.In(".status.wrong"), "That is 4 stones from a row, and you may take at most 3.")
	if s.Type(kb.Enter); s.Shows(s.In(".main")) {
		t.Error("an illegal choice is offered for taking")
	}
	s.ExpectPosition("nim 21 cap=3")
	s.Press("fewer")
	s.WaitForText(s.In(".main:not([aria-disabled])"), "Take 3 stones")

	s = boardAt(t, phone, "several-rows/#two-rows")
	for _, stone := range []string{"0 1", "1 2", "2 4"} {
		s.Choose("pick", stone)
	}
	s.WaitForText(s.In(".status.wrong"), "from 3 rows, and you may take from at most 2")
	s.Choose("pick", "1 2")
	s.WaitForText(s.In(".main"), "Take 2 from row A and 1 from row C")
	s.Type(kb.Escape)
	if s.Count(s.In(".board :checked")) > 0 {
		t.Error("Escape left stones chosen")
	}
}

func TestEnterConfirmsAndTheFocusComesBackToTheBoard(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, desktop, "#play")
	k := s.tab.Keyboard()
	k.Use(s.In(`[value="3 0"]`))
	k.Press(kb.Enter)
	s.ExpectPosition("nim 1 3 2 0")
	s.WaitFor(s.In(".socket:focus"))
}

func TestStonesSlideIntoBundlesAndCountsPreviewAMove(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, screen{width: 1280, height: 800, motion: true}, "boutons-proof/#shortcut")
	driver.Eval[bool](s, `(document.querySelector(%s).ontransitionrun = e => { window.slid ||= e.propertyName === "transform" && e.target.matches(".pebble") }, true)`, s.Form)
	s.Choose("view", "bundles")
	s.Until(`window.slid`)
	s.WaitFor(s.In(`.tally[aria-label="Column counts: the 4s 2, the 2s 2, the 1s 3"]`))
	s.Choose("pick", "2 6")
	s.WaitFor(s.In(`.tally[aria-label="Column counts: the 4s 2, the 2s 2, the 1s 2"]`))
}

func TestTypingKeepsItsCaretAndStaysText(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("#no-draws")
	field := "#no-draws [type=text]"
	p.Mouse().Write(field, `"><b>`+kb.Home+"12"+kb.Enter)
	p.WaitForText("#no-draws .ask .status", "Type one whole number")
	if typed := driver.Eval[string](p, `document.querySelector(%s).value`, field); typed != `12"><b>` || p.Count("#no-draws .ask b") > 0 {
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
	for _, want := range []string{`"group" "Row C, 5 stones"`, `"radio" "Take 2 from row C, leaving 3"`, `"button" "Hint"`, `"status" ""`, `"StaticText" "The last stone wins."`} {
		if !slices.Contains(heard, want) {
			t.Errorf("a screen reader would not meet %s", want)
		}
	}
}

func TestTheFocusIsCaughtWhenItsButtonGoesIdle(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("challenge/")
	s := p.reader("#plain .widget")
	driver.Eval[bool](p, `(seat => (Object.assign(seat, {name: "deal", value: "nim 0 1"}).click(), true))(document.querySelector(%s).appendChild(document.createElement("button")))`, s.Form)
	s.Use(s.In("[name=seat][value=reader]"))
	s.Choose("pick", "1 0")
	p.Keyboard().Reach(s.In("[name=another]"))
	// A click by script ends the game and leaves the focus where it is, as the computer's move would.
	driver.Eval[bool](p, `(document.querySelector(%s).click(), true)`, s.In("[name=take]"))
	p.Until(`document.querySelector(%s) && document.activeElement.matches(%s)`, s.In("[name=another].idle"), s.In(":not(.idle)"))
}
