//go:build !js

package e2e

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/student"
)

// These are windows: what a browser's own bars leave of each screen.
var (
	laptop   = screen{width: 1366, height: 650}
	sideways = screen{width: 667, height: 375}
	monitor  = screen{width: 1920, height: 950}
	upright  = screen{width: 390, height: 664}
)

func onEachScreen(t *testing.T, test func(t *testing.T, s screen)) {
	needBrowser(t)
	for _, s := range []screen{laptop, sideways, monitor, upright} {
		t.Run(fmt.Sprintf("%dx%d", s.width, s.height), func(t *testing.T) {
			t.Parallel()
			test(t, s)
		})
	}
}

// Chapter 8 has the tallest boards, and the proof with a false line.
func TestTheHardestStepsFitOneScreen(t *testing.T) {
	onEachScreen(t, func(t *testing.T, s screen) {
		p := newTab(t, s)
		for _, id := range []string{"trust", "hunt", "map", "always", "false-line"} {
			p.Open("recipe-breaks/#" + id)
			p.ExpectStepFits(id, "by a link to "+id)
		}
		objector := p.Student(p.Watcher(driver.Figure("false-line")), driver.Figure("false-line"))
		objector.Press("object")
		objector.ExpectStatus("wrong")
	})
}

func TestEveryStepFitsOneScreenOnArrival(t *testing.T) {
	sweep(t)
	onEachScreen(t, func(t *testing.T, s screen) {
		p := newTab(t, s)
		for _, chapter := range site.Chapters {
			p.Run(chapter.File, func(*testing.T) { p.ExpectChapterFits(chapter) })
		}
	})
}

// The student chooses, answers wrongly, asks for hints, steps through proofs and plays to the end.
func TestTheReplyToEveryActIsInView(t *testing.T) {
	sweep(t)
	tasks, err := student.Tasks("../..")
	if err != nil {
		t.Fatal(err)
	}
	tasks = slices.DeleteFunc(tasks, func(task student.Task) bool {
		return task.Kind == "worksheet" || !task.HasControls || !task.HasGoal && !slices.Contains([]string{"playground", "practice"}, task.Kind)
	})
	onEachScreen(t, func(t *testing.T, s screen) {
		p := newTab(t, s)
		for _, task := range tasks {
			p.Run(task.String(), func(*testing.T) {
				form := comeTo(p, task)
				watcher := p.Watcher(form)
				worker := p.Student(watcher, form)
				if hint := worker.In("[name=hint]"); p.Shows(hint) {
					p.Watcher(form).Use(hint)
					comeTo(p, task)
				}
				worker.Complete()
				watcher.Look("at the end")
			})
		}
	})
}

// comeTo goes where a reader starts a task, and expects its board to fit there. It returns a selector for the widget.
func comeTo(p *tab, task student.Task) (form string) {
	if task.Kind == "playground" || task.Kind == "practice" { // which are their pages
		p.Open(task.Address)
	} else {
		p.Open(task.Address + "#" + task.Step)
	}
	form = fmt.Sprintf("[data-task=%q]", task.String())
	driver.Eval[bool](p, `(form => {
		form.dataset.task = %s;
		// No link leads to an exercise, or to a widget that follows the figure, so the reader scrolls there.
		(form.closest(".exercise") ?? (form.closest(".rest, .lead") && form) ?? form.closest(":target"))?.scrollIntoView({behavior: "instant"});
		return true;
	})(document.querySelectorAll(%s)[%v])`, task.String(), "#"+task.Step+" [data-widget]", task.Place)
	if task.Kind != "ask" {
		p.ExpectFit(form, "on coming to it")
	}
	return form
}

func TestTheFitProbeFindsEachKindOfFault(t *testing.T) {
	needBrowser(t)
	p := newTab(t, sideways)
	p.Open("#play")
	form := driver.Figure("play")
	p.reader(form).Choose("pick", "0 0") // which shows the button
	for _, c := range []struct{ part, style, fault string }{
		{".board", "translate: 0 100vh", "the board ends"},
		{".board", "translate: -50vw", "the board lies under the reply"},
		{".status", "translate: 0 -100vh", "the reply starts"},
		{".controls", "translate: 0 100vh", "the button ends"},
	} {
		driver.Eval[string](p, `document.querySelector(%s).style.cssText = %s`, form+" "+c.part, c.style)
		if found := strings.Join(p.Misfits(form), "\n"); !strings.Contains(found, c.fault) {
			t.Errorf("with %s on %s, the probe found only %q", c.style, c.part, found)
		}
		driver.Eval[string](p, `document.querySelector(%s).style.cssText = ""`, form+" "+c.part)
	}
	driver.Eval[string](p, `document.querySelector("#play .lead > :last-child").style.cssText = "height: 100vh"`)
	if p.HiddenText(form) == 0 {
		t.Error("the probe misses a text that runs under the reply")
	}
	driver.Eval[string](p, `document.querySelector("#play .lead > :last-child").style.cssText = ""`)
	p.show(upright)
	driver.Eval[string](p, `document.querySelector("#play .lead").style.cssText = document.querySelector("#play .status").style.cssText = "height: 100vh"`)
	if found := p.Misfits(form); len(found) != 2 {
		t.Errorf("with a late figure that is too tall, the probe found %q", found)
	}
}

func TestTheFirstBoardFillsItsHalf(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("")
	if width := driver.Eval[float64](p, `document.querySelector("#play .board").offsetWidth`); width < 0.47*float64(desktop.width) {
		t.Errorf("the board is %.0f px wide, in a window of %d", width, desktop.width)
	}
}

func TestUprightAReplyIsHeldOnlyWhileItsWidgetIsInUse(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("boutons-proof/#repair")
	form := driver.Figure("repair")
	if len(p.Unseen(form, "reply")) == 0 {
		t.Fatal("this step's reply should begin below the window")
	}
	p.Student(p.Watcher(form), form).Choose("pick", "0 2")
	p.Open("boutons-proof/#plan")
	p.WaitFor(form + ":not([data-in-use])")
	p.Open("boutons-proof/#repair")
	if len(p.Unseen(form, "reply")) == 0 {
		t.Error("on coming back, the reply still lies over the board")
	}
}

func TestUprightTheFirstReplyDoesNotCoverTheBoard(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("several-rows/#late-choice")
	form := driver.Figure("late-choice")
	if len(p.Unseen(form, "reply")) == 0 {
		t.Fatal("this step's reply should begin below the window")
	}
	driver.Eval[bool](p, `(document.querySelector(%s).click(), true)`, form+" .board :is(button, input)")
	p.WaitFor(form + "[data-in-use]")
	p.Until(`document.querySelector(%s).getBoundingClientRect().bottom <= document.querySelector(%s).getBoundingClientRect().top`, form+" .board", form+" .status")
}

func TestOnASmallPhoneANewGameIsClearOfTheDock(t *testing.T) {
	needBrowser(t)
	p := newTab(t, screen{width: 320, height: 568})
	p.Open("#play")
	form := driver.Figure("play")
	const stone = " input.socket:not([aria-disabled])"
	for p.Count(form+stone) > 0 {
		driver.Eval[bool](p, `(document.querySelector(%s).click(), document.querySelector(%s).click(), true)`, form+stone, form+" [name=take]")
		p.WaitFor(form + stone + ", " + form + " .dock [name=restart]")
	}
	p.WaitFor("#play .read-on")
	driver.Eval[bool](p, `(document.querySelector(%s).click(), true)`, form+" .dock [name=restart]")
	p.WaitFor(form + ` [data-position="nim 1 3 5 7"]`)
	p.Until(`document.querySelector(%s).getBoundingClientRect().bottom <= document.querySelector(%s).getBoundingClientRect().top + 1`, form+" .board", form+" .dock")
}

func TestUprightACounterexampleIsScrolledIntoView(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("boutons-proof/#every-move-proof")
	form := driver.Figure("every-move-proof")
	driver.Eval[bool](p, `(document.querySelector(%s).scrollIntoView({behavior: "instant"}), true)`, form+" .dock")
	if len(p.Unseen(form, "board")) == 0 {
		t.Fatal("the board should be above the window")
	}
	p.reader(form).Use(form + ` .offer[value="shorter/0"]`)
	if faults := append(p.Unseen(form, "board"), p.Unseen(form, "reply")...); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestUprightAHuntKeepsItsRowsClearOfTheDock(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("disguises/#nimble-hunt")
	form := driver.Figure("nimble-hunt")
	for _, control := range []string{`[type=checkbox][value="0"]`, `[type=checkbox][value="1"]`, `[type=checkbox][value="2"]`, ".main"} {
		p.reader(form).Use(form + " .dock " + control)
	}
	p.WaitFor(form + `[data-goal="reached"]`)
	p.Until(`document.querySelector(%s).getBoundingClientRect().bottom <= document.querySelector(%s).getBoundingClientRect().top + 1`, form+" .hidden-rows", form+" .dock")
}

func TestUprightALongStripIsWhollyInView(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("play/")
	for _, game := range []string{"nimble_1_20_31", "dollar_3_8_13_15_22", "turtles_" + strings.Repeat("HTTH", 8)} {
		p.ShowGame(game)
		if outside := driver.Eval[int](p, `[...document.querySelectorAll(".field input")].map(tile => tile.getBoundingClientRect())
			.filter(box => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight || box.width < 23.5).length`); outside > 0 || p.Count(".field input") < 23 {
			t.Errorf("%s: %d of %d tiles are out of view or too small", game, outside, p.Count(".field input"))
		}
	}
}

// measure gives one side or size of an element's box, such as "top" or "height".
func measure(p *tab, selector, side string) float64 {
	return driver.Eval[float64](p, `document.querySelector(%s).getBoundingClientRect()[%s]`, selector, side)
}

// Those under 24 px have the whole height of the window, less their rule.
func TestSidewaysTheLargestBoardsKeepTheirTargets(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, sideways)
	for address, least := range map[string]float64{
		"capped-take/#theorem": 24, "capped-take/#every-move": 24, "wythoff/#recap": 24,
		"several-rows/#theorem": 22, "three-players/#modulo-three": 22, "wythoff/#theorem": 22,
	} {
		p.Open(address)
		if width := measure(p, ":target > .figure :is(input.socket, .chess input)", "width"); width < least-0.1 {
			t.Errorf("%s has targets of %.1f px, want %.0f", address, width, least)
		}
	}
}

func TestSidewaysTheSquaresOfValuesShareTheFiguresWidth(t *testing.T) {
	needBrowser(t)
	p := newTab(t, sideways)
	p.Open("every-game/#cap")
	if width := measure(p, "#cap .worth", "width"); width < 30 {
		t.Errorf("a square is %.0f px wide, want 30", width)
	}
}

func TestALongHintLeavesItsButtonUnderTheFinger(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("losing-positions/#one-row")
	form := driver.Figure("one-row")
	before, tallest := measure(p, form+" .dock", "height"), 0.0
	for range 2 {
		p.Student(p.Watcher(form), form).Press("hint")
		tallest = max(tallest, measure(p, form+" .hint", "height"))
		if now := measure(p, form+" .dock", "height"); math.Abs(now-before) > 1 {
			t.Errorf("a hint moves its button by %.0f px", now-before)
		}
	}
	if tallest < 60 {
		t.Errorf("the tallest hint has %.0f px, so none has three lines", tallest)
	}
}

func TestUprightTheReplyLeavesEveryGameOfASumInView(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("every-game/#mixture")
	form := driver.Figure("mixture")
	p.Watcher(form).Use(form + " .summand .tile:last-child input")
	if faults := p.Unseen(form, "board"); len(faults) > 0 {
		t.Error(faults)
	}
}

func TestThePlaygroundUsesItsRoom(t *testing.T) {
	needBrowser(t)
	p := newTab(t, laptop)
	p.Open("play/#hackenbush_0-1_1-2")
	p.WaitFor(".playground .garden")
	p.ExpectFit(".playground", "with Hackenbush")
	if height := measure(p, ".playground .garden", "height"); height < float64(laptop.height)/2 {
		t.Errorf("the garden is %.0f px high, in a window of %d", height, laptop.height)
	}
	p.show(upright)
	if gap := measure(p, ".desk", "top") - measure(p, ".playground .dock", "bottom"); gap > 32 {
		t.Errorf("upright, %.0f px lie between the dock and the desk", gap)
	}
}

func TestAWinOnOneRowHasRoom(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("play/#nim_5")
	p.WaitForText(".playground .label b", "5")
	s := p.reader(".playground")
	s.Choose("pick", "0 0")
	s.Press("take")
	p.WaitFor(".ending")
	if height := measure(p, ".ending", "height"); height < 110 {
		t.Errorf("the win is %.0f px high", height)
	}
}
