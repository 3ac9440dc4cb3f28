//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/site/internal/lesson"
	"github.com/laststone/laststone/site/student"
)

func TestALostGameIsReviewedRewoundAndWonOnHints(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("capped-take/#theorem")
	s := p.readerWith(p.Keyboard(), "#theorem .play")
	start := s.Position().String()
	s.PlayOut(engine.Loss)
	p.WaitForText(s.In(".status"), "move 1 gave it away")
	s.Press("study")
	p.WaitForText(s.In(".status"), "The remainders are")
	expectNoOverflow(p)
	s.Press("rewind")
	if now := s.Position().String(); now != start {
		t.Fatalf("rewound to %s, want %s", now, start)
	}
	for !s.Position().Over() {
		for rung := 1; rung <= 4; rung++ {
			s.Press("hint")
			p.WaitForText(s.In(".status"), fmt.Sprintf("Hint %d of 4", rung))
		}
		s.Press("take")
		p.WaitFor(s.In(student.Turn, ".strip"))
	}
	p.WaitForText(s.In(".status"), "You win!")
}

func TestPracticeRisesComesBackAndIsKept(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("boutons-proof/#restore")
	p.WaitUntilSaved()
	p.Open("practice/")
	s := p.reader(".practice")
	answer := func(right bool) {
		losing := engine.OutcomeOf(s.Position()) == engine.Loss
		s.Choose("choose", map[bool]string{true: "Losing", false: "Winning"}[losing == right])
		s.ExpectStatus(map[bool]string{true: "right", false: "wrong"}[right])
		expectNoOverflow(p)
		s.Press("another")
	}
	s.Choose("rules", "misere")
	s.Choose("skill", "outcome")
	missed := s.Position().String()
	answer(false)
	answer(true)
	answer(true)

	p.WaitUntilSaved()
	p.Reload("practice/")
	p.WaitForText(s.In(".kicker"), "A second go")
	if now := s.Position().String(); now != missed {
		t.Fatalf("%s came back, want %s", now, missed)
	}
	answer(true)
	p.WaitForText(s.In(".kicker"), "Level 2")
	s.Choose("skill", "game")
	s.Play()
	p.WaitForText(s.In(".standing"), "3 solved")

	p.Open("chapters/")
	p.WaitFor(`.resume[href$="boutons-proof/#restore"]`)
}

func TestTheFinalChallengeIsWonAndKept(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("challenge/")
	if aids := p.Count(`.duel :is([name=hint], [name=undo], [name=view], [name=opponent])`); aids > 0 {
		t.Errorf("%d aids are on offer", aids)
	}
	for _, step := range site.Appendices[slices.IndexFunc(site.Appendices, func(c *lesson.Chapter) bool { return c.Address == "challenge/" })].Steps {
		if p.Shows(".laurel") {
			t.Fatalf("the challenge is called won before %s", step.ID)
		}
		s := p.reader("#" + step.ID + " .duel")
		s.Press("another")
		s.Complete()
	}
	p.WaitUntilSaved()
	p.Reload("challenge/")
	p.WaitFor(".laurel")
	p.WaitForText("#misere .standing", "Won 1 of 1 game")
}

func TestATermIsExplainedWhereItStands(t *testing.T) {
	needBrowser(t)
	for address, step := range map[string]string{"capped-take/#restore": "#restore", "last-stone.html#capped-take/restore": `[id="capped-take/restore"]`} {
		p := newTab(t, phone)
		p.Open(address)
		p.Click(step + ` .term[popovertarget*="remainder"]`)
		p.WaitFor(".gloss:popover-open")
		if text := p.Text(".gloss:popover-open"); !strings.Contains(text, "whole groups") {
			t.Errorf("%s: the term says %q", address, text)
		}
		p.Click(".gloss:popover-open a")
		p.Until(`document.querySelector(":target")?.id.endsWith("remainder") && document.querySelector(":target").checkVisibility()`)
	}
}
