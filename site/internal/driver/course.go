//go:build !js

package driver

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/site/internal/lesson"
	"github.com/laststone/laststone/site/student"
)

// PositionField is the playground's.
const PositionField = ".playground [name=position]"

// Student works the widget that a selector names.
func (p *Tab) Student(hands student.Hands, form string) student.Student {
	return student.Student{T: p.T, Page: p, Hands: hands, Form: form}
}

// Nth returns a selector for one of the matches of another, by a mark that the page never reads.
func (p *Tab) Nth(selector string, n int) string {
	mark := Eval[string](p, `document.querySelectorAll(%s)[%v].dataset.test = window.marks = (window.marks ?? "") + "i"`, selector, n)
	return fmt.Sprintf("[data-test=%q]", mark)
}

// CompleteChapter does every step in turn, and checks that each unfolds only then.
func (p *Tab) CompleteChapter(hands student.Hands, chapter *lesson.Chapter, afterStep func(id string)) {
	for i, step := range chapter.Steps {
		section := "#" + step.ID
		p.WaitFor(section)
		if p.Shows(section + " ~ .step") {
			p.T.Fatalf("a step after %s shows before its turn", step.ID)
		}
		if p.Shows(section + " .reveal") {
			p.T.Fatalf("%s gives its answer away", step.ID)
		}
		for goal := range p.Count(section + " [data-goal]") {
			p.Student(hands, p.Nth(section+" [data-goal]", goal)).Complete()
		}
		if step.Reveal != "" {
			p.WaitFor(section + " .reveal")
		}
		afterStep(step.ID)
		if i+1 < len(chapter.Steps) {
			hands.Use(section + " .continue")
		}
	}
	if open := p.Count(`[data-goal="open"]`); open > 0 || !p.Shows("#"+chapter.Steps[0].ID) {
		p.T.Errorf("at the end, %d goals are open or the first step is gone", open)
	}
}

// ExpectChapterBack expects the goals and boards of a finished chapter to be the same after it is loaded again.
func (p *Tab) ExpectChapterBack(loadAgain func()) {
	const widgets = `[...document.querySelectorAll(".widget")].map(form => form.dataset.goal + " " + form.querySelector("[data-position]")?.dataset.position)`
	before := Eval[[]string](p, widgets)
	p.WaitUntilSaved()
	loadAgain()
	p.WaitFor(`#exercises [data-goal="reached"]`)
	if after := Eval[[]string](p, widgets); !slices.Equal(before, after) {
		p.T.Errorf("on coming back the widgets are\n%q, and were\n%q", after, before)
	}
}

// ExpectGame waits for the playground to show a position, and for the end of its address.
func (p *Tab) ExpectGame(position, fragment string) {
	p.T.Helper()
	p.Until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true}) && document.querySelector(%[1]s).value === %s && location.hash.endsWith(%s)`, PositionField, position, fragment)
}

// InBoard is an element inside an embedded board.
func InBoard(id, selector string) Code {
	return Code(Script(`document.getElementById(%s).shadowRoot?.querySelector(%s)`, id, selector))
}

func (p *Tab) ClickInBoard(id, selector string) {
	p.T.Helper()
	p.Until(`%s`, InBoard(id, selector))
	p.Check(p.Protocol.ClickAt(p.pointOn(InBoard(id, selector), 0.5)))
}
