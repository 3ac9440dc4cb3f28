//go:build !js

package e2e

import (
	"regexp"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/student"
)

// wholeChapters are played by touch in every run, and the first by every hand: one on Nim, and one on a board of part III.
var wholeChapters = []string{"", "chomp/"}

// hands are the ways to work the course. Each has a tab readied for it before the first page.
var hands = []struct {
	name    string
	screens [2]screen // by turns
	ready   func(p *tab) student.Hands
}{
	{"mouse", [2]screen{desktop, phone}, func(p *tab) student.Hands { return p.Mouse() }},
	{"touch", [2]screen{phone, phone}, func(p *tab) student.Hands {
		call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
		return p.finger()
	}},
	{"keyboard", [2]screen{phone, desktop}, func(p *tab) student.Hands {
		p.beforeEachPage(motionProbe)
		p.beforeEachPage(noStorage) // saving is a third of the work, and the other hands test it
		return p.Keyboard()
	}},
}

// The keyboard checks after every key that the focus is in view.
func TestEveryStepOfAChapter(t *testing.T) {
	needBrowser(t)
	for i, chapter := range site.Chapters {
		always := slices.Contains(wholeChapters, chapter.Address)
		for _, hand := range hands {
			if hand.name == "touch" && !always {
				continue
			}
			t.Run(chapter.File+" by "+hand.name, func(t *testing.T) {
				if !always || hand.name != "touch" && i > 0 {
					sweep(t)
				}
				t.Parallel()
				p := newTab(t, hand.screens[i%2])
				h := hand.ready(p)
				p.Open(chapter.Address)
				if hand.name == "keyboard" {
					p.Load(earsProbe)
				}
				p.CompleteChapter(h, chapter, func(string) { expectNoOverflow(p) })
				if hand.name == "keyboard" {
					expectFittingAnnouncements(p, p.Count("[data-goal]"))
					expectNothingMoved(p)
				} else {
					expectChapterCheered(p, chapter)
					p.ExpectChapterBack(func() { p.Reload(chapter.Address) })
					if p.WaitFor(".progress[data-finished]"); p.Count(".cheer:empty") != 1 {
						t.Error("the chapter is cheered again after a reload")
					}
				}
			})
		}
	}
}

var gameName = regexp.MustCompile(`(?m)^position: (?:.*(\+)|([a-z]*))`)

// samples has the first widget of each kind, and the first play of each game, that the whole chapters lack.
// A sample has controls, and a goal if its kind can.
func samples(t *testing.T) (chosen []student.Task) {
	tasks, err := student.Tasks("../..")
	if err != nil {
		t.Fatal(err)
	}
	group := func(task student.Task) string {
		if game := gameName.FindStringSubmatch(task.Spec); task.Kind == "play" {
			return "play " + game[1] + game[2]
		}
		return task.Kind
	}
	met, withGoal := map[string]bool{}, map[string]bool{}
	for _, task := range tasks {
		withGoal[task.Kind] = withGoal[task.Kind] || task.HasGoal
		met[group(task)] = met[group(task)] || task.HasGoal && slices.Contains(wholeChapters, task.Address)
	}
	for _, task := range tasks {
		if !met[group(task)] && task.HasControls && task.HasGoal == withGoal[task.Kind] {
			met[group(task)], chosen = true, append(chosen, task)
		}
	}
	return chosen
}

func TestASampleOfEachWidget(t *testing.T) {
	needBrowser(t)
	for _, hand := range hands {
		t.Run("by "+hand.name, func(t *testing.T) {
			if hand.name == "mouse" { // which most other tests use
				sweep(t)
			}
			t.Parallel()
			p := newTab(t, hand.screens[0])
			h := hand.ready(p)
			for _, task := range samples(t) {
				p.Run(task.String(), func(*testing.T) {
					if task.Kind == "playground" || task.Kind == "worksheet" || task.Kind == "dare" { // whose fragment is their state
						p.Open(task.Address)
					} else {
						p.Open(task.Address + "#" + task.Step)
					}
					listen := hand.name == "keyboard" && task.HasGoal
					if listen {
						driver.Ask[int](p, earsProbe, "transcript", `transcript.length = 0`)
					}
					p.Student(h, p.Nth("#"+task.Step+" [data-widget]", task.Place)).Complete()
					if expectNoOverflow(p); listen {
						expectFittingAnnouncements(p, 1)
						expectNothingMoved(p)
					}
				})
			}
		})
	}
}

func TestNothingIsLocked(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("")
	p.Click("#play .skip")
	p.WaitFor("#play .reveal")
	p.Click("#play .continue")
	p.WaitFor("#second")

	p.Click(".place summary")
	p.Click(`.place a[href="#no-draws"]`)
	p.WaitFor("#endings .reveal")
	p.WaitForText(".place summary", "Step 5 of")

	p.Click(".place summary")
	p.Click(`.place a[href="#play"]`)
	p.WaitForText(".place summary", "Step 1 of")
	if !p.Shows("#no-draws") || p.Shows("#exercises") {
		t.Error("going back should leave unfolded just the steps that were")
	}

	p.Click(".place summary")
	p.Click(".show-all")
	p.WaitFor("#exercises")
	p.WaitFor("#no-draws .reveal")
}

func TestLinksLeadThroughTheCourse(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, desktop)
	arriveAt := func(selector, address string) {
		href := driver.Eval[string](p, `document.querySelector(%s).href`, selector)
		if href != p.Host.Root+address {
			t.Fatalf("%s leads to %s, want %s", selector, href, address)
		}
		p.Open(address)
	}
	p.Open("")
	for _, chapter := range site.Sequence()[1:] {
		arriveAt("[rel=next]", chapter.Address)
	}
	arriveAt("[rel=prev]", "glossary/")
	arriveAt(".bar nav > a", "chapters/")
	arriveAt(`article a[href$="#restore"]`, "boutons-proof/#restore")
	p.Until(`Math.abs(document.querySelector("#restore").getBoundingClientRect().top) < 100`)
	p.WaitForText(".place summary", "Step 6 of")
}
