//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/build"
)

var projector = screen{width: 1280, height: 720}

// clicker has two buttons. Slides tell a hurried press from a considered one by
// the time on the event, so it keeps a clock of its own and never waits.
type clicker struct {
	*tab
	now time.Time
}

// newClicker sets the clock ahead, since an event from before its page was loaded has no time.
func newClicker(p *tab) *clicker { return &clicker{p, time.Now().Add(time.Hour)} }

func (c *clicker) pressAfter(pause time.Duration, key string) {
	c.t.Helper()
	c.now = c.now.Add(pause)
	call(c.tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: key, Timestamp: input.TimeSinceEpoch(c.now.UnixMilli()) / 1000})
}

func (c *clicker) on()   { c.pressAfter(2*time.Second, "PageDown") }
func (c *clicker) back() { c.pressAfter(2*time.Second, "PageUp") }

// expectSlide waits for a step, which must be alone on the screen and hold the focus.
func (p *tab) expectSlide(id string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf(`html[data-engine="ready"] [id=%q]:target[data-showing]`, id))
	if shown := eval[int](p, `[...document.querySelectorAll(".step")].filter(e => e.checkVisibility()).length`); shown != 1 {
		p.t.Errorf("at %s, %d steps show", id, shown)
	}
	p.until(`document.activeElement.closest(".step")?.id === %s`, id)
}

func TestSlidesHideAnswersAndLeaveProgressAlone(t *testing.T) {
	needBrowser(t)
	p := newTab(t, projector)
	m, c := mouse{p}, newClicker(p)
	p.open("boutons-proof/#restore")
	student{p, m, "#restore .move"}.complete()
	p.waitUntilSaved()
	p.waitForText(".place summary", "Step 5 of")
	m.use(".place summary")
	m.use(`[data-classroom="present"]`)
	p.expectSlide("restore")
	p.waitForText(".whereabouts", "Step 5 of 14")
	expectHidden := func(when string) {
		t.Helper()
		if p.shows("#restore .reveal") || p.count(`#restore [data-goal="reached"]`) > 0 {
			t.Fatalf("%s, an answer shows", when)
		}
	}
	expectHidden("on arrival")

	c.on()
	p.waitForText(".cue", "the answer")
	expectHidden("after one press")
	c.pressAfter(200*time.Millisecond, "PageDown")
	p.expectSlide("repair")
	student{p, m, "#repair .move"}.complete()
	p.waitFor("#repair .reveal")
	c.back()
	p.expectSlide("restore")
	expectHidden("after a hurried press")

	c.on()
	c.on()
	p.waitForText("#restore .ask .status", "Row B. It is the only row")
	if p.shows("#restore .reveal") {
		t.Error("the question's answer brought the step's with it")
	}
	m.use(`[data-remote="answer"]`)
	p.waitFor("#restore .reveal:focus")

	keyboard{p}.press(kb.Home)
	p.waitFor(".opening:focus")
	c.on()
	p.expectSlide("plan")
	c.pressAfter(time.Second, "Escape")
	p.waitFor(`html[data-engine="ready"]:not(.presenting) #plan:target`)
	p.waitFor(`#restore .move[data-goal="reached"]`)
	if p.shows("#repair") || p.count(`:is(#restore .ask, #repair .move)[data-goal="reached"]`) > 0 {
		t.Error("what was done on the slides was saved")
	}
}

func TestArrowsBelongToABoardOnlyFromTheKeyboard(t *testing.T) {
	needBrowser(t)
	p := newTab(t, projector)
	k := keyboard{p}
	p.open("boutons-proof/?present#recap")
	if card := eval[[2]float64](p, `(({height, bottom}) => [height, bottom])(document.querySelector("#recap .widget").getBoundingClientRect())`); card[0] < 500 || card[1] > 680 {
		t.Errorf("the card is %.0f px tall and ends at %.0f", card[0], card[1])
	}
	mouse{p}.use(`#recap [data-cell="1 4"]`)
	k.press(kb.ArrowLeft)
	p.expectSlide("rematch")

	k.press("a")
	k.press(kb.ArrowRight)
	p.expectSlide("recap")
	k.reach(`#recap [data-cell="1 4"]`)
	k.press(kb.ArrowLeft)
	p.waitFor(`#recap [data-cell="1 3"]:checked:focus`)
	k.press(kb.Escape)
	p.waitFor(".presenting #recap:focus:not(:has(.socket:checked))")
	k.reach("#recap .editor summary")
	k.press(kb.PageDown)
	p.waitForText(".whereabouts", "Exercise 1 of 4")

	k.press(kb.End)
	p.waitForText(".whereabouts", "Exercise 4 of 4")
	eval[bool](p, `(location.reload(), document.documentElement.dataset.engine = "gone", true)`)
	p.waitFor(`[data-engine="ready"] .exercise:last-child:focus`)
	k.press("a")
	mouse{p}.use(`[data-remote="on"]`)
	p.waitFor(`.presenting[data-engine="ready"] [data-chapter="capped-take/"] .opening:focus`)
	newClicker(p).back()
	p.waitFor(`[data-chapter="boutons-proof/"]`)
	p.expectSlide("exercises")
}

// Chapter 9 has the most text, a stepped proof, and a board inside an answer.
func TestAClickerReachesAllOfAChapterInTheSingleFile(t *testing.T) {
	needBrowser(t)
	p := newTab(t, projector)
	file := filepath.Join(t.TempDir(), build.SingleFile)
	p.check(os.WriteFile(file, site.Files[build.SingleFile], 0o644))
	p.host.url = "file://" + filepath.ToSlash(file)
	chapter, next := site.Chapters[8], site.Chapters[9]
	p.open("?present#" + chapter.Address)

	// A mark of the test's own goes on each part once its end has been on the screen.
	const parts = `main:has(> [data-showing]) :is(h2, h3, .lead > p, .rest > p:not(.onward), .reveal > *, .demonstration > p, .lines li, .ask .status, .figure > :not(.proof, .read-on), .stage)`
	main := fmt.Sprintf("[id=%q]", chapter.Address)
	total, c := p.count(parts), newClicker(p)
	for presses := 0; p.shows(main); presses++ {
		if presses == 200 {
			t.Fatalf("the clicker is stuck at %s", eval[string](p, `location.hash`))
		}
		eval[bool](p, `(async () => {
			for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
			for (const part of document.querySelectorAll(%s)) {
				const {bottom, right} = part.getBoundingClientRect();
				const inView = bottom > 0 && bottom <= part.closest(".page").querySelector(".remote").offsetTop && right <= innerWidth;
				if (inView && part.textContent && part.checkVisibility({visibilityProperty: true})) part.dataset.seen = "";
			}
			return true;
		})()`, parts)
		c.on()
	}
	if seen := p.count(main + " [data-seen]"); seen != total || total < 2*len(chapter.Steps) {
		t.Errorf("the clicker brought %d of %d parts into view", seen, total)
	}
	c.on()
	p.expectSlide(next.Address + next.Steps[0].ID)
	mouse{p}.use(`.page:has(:target) [data-remote="leave"]`)
	p.waitFor(`html:not(.presenting) .step:target`)
}

func TestLeavingSlidesKeepsTheReadersPlace(t *testing.T) {
	needBrowser(t)
	leaveSlides := func(p *tab, reading, slide, contents, want string) {
		p.open(reading)
		p.waitUntilSaved()
		p.reload(slide)
		p.waitFor(".step[data-showing]")
		newClicker(p).pressAfter(time.Second, "Escape")
		p.waitFor(`html[data-engine="ready"]:not(.presenting) .step:target`)
		p.waitUntilSaved()
		p.reload(contents)
		const shown = `[...document.querySelectorAll(".resume")].find(link => link.checkVisibility())`
		p.until(`Boolean(%s)`, code(shown))
		if got := eval[string](p, shown+".hash"); got != want {
			t.Errorf("Continue leads to %s, not %s", got, want)
		}
	}
	leaveSlides(newTab(t, projector), "boutons-proof/#restore", "boutons-proof/?present#repair", "chapters/", "#restore")

	p := newTabIn(ownBrowser(t), t, newHost(t), projector)
	file := filepath.Join(t.TempDir(), build.SingleFile)
	p.check(os.WriteFile(file, site.Files[build.SingleFile], 0o644))
	p.host.url = "file://" + filepath.ToSlash(file)
	leaveSlides(p, "#boutons-proof/restore", "?present#boutons-proof/repair", "#chapters/", "#boutons-proof/restore")
}
