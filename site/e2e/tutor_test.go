//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/site/internal/lesson"
)

func TestALostGameIsReviewedRewoundAndWonOnHints(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.open("capped-take/#theorem")
	s := student{p, keyboard{p}, "#theorem .play"}
	start := s.position().String()
	s.playOut(engine.Loss)
	p.waitForText(s.in(".status"), "move 1 gave it away")
	s.press("study")
	p.waitForText(s.in(".status"), "The remainders are")
	expectNoOverflow(p)
	s.press("rewind")
	if now := s.position().String(); now != start {
		t.Fatalf("rewound to %s, want %s", now, start)
	}
	for !s.position().Over() {
		for rung := 1; rung <= 4; rung++ {
			s.press("hint")
			p.waitForText(s.in(".status"), fmt.Sprintf("Hint %d of 4", rung))
		}
		s.press("take")
		p.waitFor(s.in(":is([name=take], .strip)"))
	}
	p.waitForText(s.in(".status"), "You win!")
}

func TestPracticeRisesComesBackAndIsKept(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.open("boutons-proof/#restore")
	p.waitUntilSaved()
	p.open("practice/")
	s := student{p, mouse{p}, ".practice"}
	answer := func(right bool) {
		losing := engine.OutcomeOf(s.position()) == engine.Loss
		s.choose("choose", map[bool]string{true: "Losing", false: "Winning"}[losing == right])
		s.expectStatus(map[bool]string{true: "right", false: "wrong"}[right])
		expectNoOverflow(p)
		s.press("another")
	}
	s.choose("rules", "misere")
	s.choose("skill", "outcome")
	missed := s.position().String()
	answer(false)
	answer(true)
	answer(true)

	p.waitUntilSaved()
	p.reload("practice/")
	p.waitForText(s.in(".kicker"), "A second go")
	if now := s.position().String(); now != missed {
		t.Fatalf("%s came back, want %s", now, missed)
	}
	answer(true)
	p.waitForText(s.in(".kicker"), "Level 2")
	s.choose("skill", "game")
	s.play()
	p.waitForText(s.in(".standing"), "3 solved")

	p.open("chapters/")
	p.waitFor(`.resume[href$="boutons-proof/#restore"]`)
}

func TestTheFinalChallengeIsWonAndKept(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.open("challenge/")
	if aids := p.count(`.duel :is([name=hint], [name=undo], [name=view], [name=opponent])`); aids > 0 {
		t.Errorf("%d aids are on offer", aids)
	}
	for _, step := range site.Appendices[slices.IndexFunc(site.Appendices, func(c *lesson.Chapter) bool { return c.Address == "challenge/" })].Steps {
		if p.shows(".laurel") {
			t.Fatalf("the challenge is called won before %s", step.ID)
		}
		s := student{p, mouse{p}, "#" + step.ID + " .duel"}
		s.press("another")
		s.complete()
	}
	p.waitUntilSaved()
	p.reload("challenge/")
	p.waitFor(".laurel")
	p.waitForText("#misere .standing", "Won 1 of 1 game")
}

func TestATermIsExplainedWhereItStands(t *testing.T) {
	needBrowser(t)
	for address, step := range map[string]string{"capped-take/#restore": "#restore", "last-stone.html#capped-take/restore": `[id="capped-take/restore"]`} {
		p := newTab(t, phone)
		p.open(address)
		mouse{p}.use(step + ` .term[popovertarget*="remainder"]`)
		p.waitFor(".gloss:popover-open")
		if text := p.text(".gloss:popover-open"); !strings.Contains(text, "whole groups") {
			t.Errorf("%s: the term says %q", address, text)
		}
		mouse{p}.use(".gloss:popover-open a")
		p.until(`document.querySelector(":target")?.id.endsWith("remainder") && document.querySelector(":target").checkVisibility()`)
	}
}
