//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/student"
)

func (s reader) expectButtons(want string) {
	s.tab.T.Helper()
	names := driver.Eval[[]string](s, `[...document.querySelectorAll(%s)].filter(e => e.checkVisibility({visibilityProperty: true})).map(e => e.name)`, s.In("button"))
	if slices.Sort(names); strings.Join(names, " ") != want {
		s.tab.T.Errorf("the buttons on show are %v, want %s", names, want)
	}
}

func TestAControlShowsOnlyWhileItCanBeUsedAndNothingMoves(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.holdPauses()
	release := p.Host.HoldModule(t)
	p.Visit("")
	s := p.reader("#play .widget")
	places := func() string {
		return driver.Eval[string](p, `[...document.querySelectorAll(%s)].map(e => [e.offsetLeft, e.offsetTop]).join(" ")`, s.In(".board", ".controls", ".tools", ".tool"))
	}
	p.WaitFor(s.In(".board"))
	first := places()
	expect := func(buttons string) {
		t.Helper()
		if s.expectButtons(buttons); places() != first {
			t.Errorf("with %s the controls are at %s, and at first were at %s", buttons, places(), first)
		}
	}
	expect("hint swap")
	s.Choose("pick", "3 1")
	expect("cancel fewer hint more swap take")
	release()
	p.WaitForText(s.In(".main"), "Take 6 from row D")
	k := p.Keyboard()
	k.Use(s.In("[name=more]"))
	expect("cancel fewer hint swap take")
	p.WaitFor(s.In("[name=fewer]:focus"))
	k.Use(s.In("[name=take]"))
	expect("restart swap undo")
	k.Use(s.In("[name=undo]"))
	expect("hint swap")
	p.WaitFor(s.In(student.Turn + ":focus"))
	k.Use(s.In("[name=hint]"))
	s.ExpectStatus("hint")
	expect("hint swap")
}

func TestAReplyThatRepeatsIsAnnouncedAndSeenAgain(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("#no-draws")
	p.Load(earsProbe)
	p.Mouse().Write("#no-draws [type=text]", "5"+kb.Enter+kb.Enter+kb.Enter)
	p.WaitForText("#no-draws .ask .status", "Once more: Not 5.")
	p.WaitFor("#no-draws .again")
	if heard := driver.Eval[int](p, `transcript.filter(said => said.Words?.includes("Not 5.")).length`); heard != 3 {
		t.Errorf("three wrong answers had %d announcements", heard)
	}
}

func TestTheRuleAndTheChaptersNumberShowOnce(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	for address, words := range map[string]string{"": "from one row", "play/": "from one row", "hidden-order/": "Chapter 3"} {
		p.Open(address)
		if times := driver.Eval[int](p, `[...document.querySelectorAll(".top p, main p")].filter(e => getComputedStyle(e).clipPath === "none" && !e.closest(".front .opening") && e.checkVisibility() && e.textContent.includes(%s)).length`, words); times != 1 {
			t.Errorf("%q shows %q %d times", address, words, times)
		}
	}
}
