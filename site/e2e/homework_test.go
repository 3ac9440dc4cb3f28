//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

// The exercises of this sheet are a nim-sum, who wins, and a move.
const threeExercises = "edition=2/skills=sum,outcome,move/rules=plain/level=2/count=3/seed=1"

func (p *tab) pupil() reader { return p.reader(".homework") }

func (r reader) pressWith(name, value string) {
	r.Use(r.In(fmt.Sprintf("[name=%s][value=%q]", name, value)))
}

func (p *tab) giveName(name string) reader {
	s := p.pupil()
	s.Write(s.In("[name=name]"), name)
	s.Press("begin")
	return s
}

// claim goes back to a pupil's work, of which the page must say how far it is.
func (p *tab) claim(name, state string) reader {
	s := p.giveName(name)
	p.WaitForText(s.In("[name=resume]"), state)
	s.Press("resume")
	return s
}

func (p *tab) waitForWork() { p.WaitFor(`html[data-records-homework="saved"]`) }

func (p *tab) expectAnswer(want string) {
	p.T.Helper()
	p.Until(`document.querySelector(".homework [name=type]")?.value === %s`, want)
}

func (p *tab) handIn() (text string) {
	s := p.pupil()
	if p.Shows(s.In(".pager")) {
		s.Use(s.In(".pager [aria-live]"))
	}
	s.Press("hand-in")
	p.WaitFor(s.In("textarea"))
	return p.Text(s.In("textarea"))
}

func TestPupilsShareATabletAndFindTheirOwnWork(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.Open("homework/#" + threeExercises)
	s := p.giveName("Zoë")
	s.Write(s.In("[name=type]"), "11")
	s.Press("swap")

	// The accent comes apart from its letter. A double tap on Start opens nothing, whatever comes to lie under the finger.
	s.Use(s.In("[name=name]"))
	p.Load(`document.execCommand("insertText", false, "zoe\u0308")`)
	s.Press("begin")
	p.WaitFor(s.In("[name=resume]"))
	p.Load(`document.querySelector("[name=resume]").dispatchEvent(new PointerEvent("click", {detail: 2, bubbles: true, cancelable: true}))`)
	s.Press("another")
	p.WaitForText(s.In(".owner"), "Zoë (2)")
	p.expectAnswer("")
	s.Write(s.In("[name=type]"), "22")
	s.pressWith("round", "1")
	p.waitForWork()

	p.Reload("homework/#" + threeExercises)
	s = p.claim("Zoë", "1 of 3 answered")
	p.WaitForText(s.In(".pager"), "2 of 3")
	s.pressWith("round", "0")
	p.expectAnswer("11")
	s.Use(s.In(".pager [aria-live]"))
	s.Press("erase")
	s.pressWith("erase", "yes")
	p.WaitForText(s.In(".status"), "is erased")
	p.waitForWork()

	p.Reload("homework/#" + threeExercises)
	if p.WaitForText(s.In(".begun"), "Zoë (2)"); p.Count(s.In("[name=person]")) != 1 {
		t.Errorf("after erasing, these have begun: %s", p.Text(s.In(".begun")))
	}
	p.claim("Zoë", "1 of 3 answered").pressWith("round", "0")
	p.expectAnswer("22")
}

func TestTwoTabsAnswersAddUpAndProgressIsApart(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("homework/#" + threeExercises)
	s := p.giveName("Ada")
	p.waitForWork()
	other := p.another()
	other.Open("homework/#" + threeExercises)
	o := other.claim("Ada", "0 of 3")
	o.pressWith("round", "1")
	o.Choose("choose", "Losing")
	other.waitForWork()
	s.Write(s.In("[name=type]"), "5")
	p.waitForWork()
	s.pressWith("round", "1")
	p.WaitFor(s.In(`[value="Losing"]:checked`))
	text := p.handIn()
	p.waitForWork()

	other.Open("chapters/")
	other.Click(`[data-keeping="export"]`)
	other.WaitForText(".keeping .status", "no progress to export")
	other.erase()
	other.Open("homework/#" + threeExercises)
	other.claim("Ada", "Handed in")
	if other.WaitFor(o.In("textarea")); other.Text(o.In("textarea")) != text || other.Count(o.In(".exercise-list .given")) != 2 {
		t.Errorf("%q came back as %q", text, other.Text(o.In(".screen")))
	}
}

func TestHomeworkIsDoneByStrokesOfflineAndFromDisk(t *testing.T) {
	needBrowser(t)
	for name, cutOff := range map[string]func(p *tab) (address string){
		"offline":   func(p *tab) string { p.store("worksheets/"); p.Host.Close(); return "homework/" },
		"from disk": func(p *tab) string { p.UseSingleFile(); return "#homework/" },
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t, upright)
			address, s := cutOff(p), p.pupil()
			p.Open(address)
			s.Write(s.In("[name=type]"), "https://example.org/homework/#skills=move/level=1/count=1/seed=1")
			s.Press("read")
			p.giveName("李明")
			p.Stroke(true, "Let go to take", driver.On{Selector: s.In(`[value="2 0"]`)}, driver.On{Selector: s.In(`[value="2 1"]`)})
			p.WaitForText(s.In(".status"), "Saved: your move leaves")
			text := p.handIn()
			p.waitForWork()

			p.Reload(address)
			p.Click(s.In(".begun a"))
			p.claim("李明", "Handed in")
			p.Load(`navigator.clipboard.writeText = async (text) => window.copied = text`)
			s.Press("copy")
			p.Until(`window.copied?.trim().split(/\s+/).join() === %s`, strings.Join(strings.Fields(text), ","))
		})
	}
}

func TestWithoutStorageHomeworkSaysSoAndCanBeHandedIn(t *testing.T) {
	needBrowser(t)
	p := newTab(t, upright)
	p.beforeEachPage(`(put => IDBObjectStore.prototype.put = function (...args) {
		if (window.full) throw new DOMException("", "QuotaExceededError");
		return put.apply(this, args);
	})(IDBObjectStore.prototype.put)`)
	p.Open("homework/#" + threeExercises)
	s := p.giveName("Ada")
	p.waitForWork()
	p.Load(`window.full = true`)
	s.Write(s.In("[name=type]"), "5")
	p.WaitForText(s.In("[role=alert]"), "not keeping your work")
	p.handIn()

	p.Load(`window.full = false; dispatchEvent(new Event("focus"))`)
	if p.waitForWork(); p.Shows(s.In("[role=alert]")) {
		t.Error("the warning stays when storage has recovered")
	}
	p.Reload("homework/#" + threeExercises)
	p.claim("Ada", "Handed in")

	p.beforeEachPage(noStorage)
	p.Reload("homework/#" + threeExercises)
	p.WaitForText(s.In("[role=alert]"), "not keeping your work")
	if p.giveName("Bo"); !strings.Contains(p.handIn(), "Bo") {
		t.Error("the text has no name")
	}
}

func TestALinkForPupilsHasAnAddressThatTheyCanOpenOrSaysSo(t *testing.T) {
	needBrowser(t)
	const settings = "exercises=own/reasons=now/" + threeExercises
	p := newTab(t, desktop)
	set := func(address, want string, warned bool) {
		t.Helper()
		p.Reload(address + threeExercises)
		s := p.reader(".worksheet")
		if !p.Shows(s.In(".assigning")) {
			s.Press("assign")
			s.Choose("exercises", "own")
			s.Choose("reasons", "now")
			p.WaitUntilSaved()
		}
		p.Load(`navigator.clipboard.writeText = async (text) => window.copied = text`)
		s.pressWith("copy", "homework")
		p.Until(`window.copied === %s`, want+settings)
		if p.WaitForText(s.In(".questions .address"), want+settings); p.Shows(s.In(".assigning .wrong")) != warned {
			t.Errorf("the panel says: %s", p.Text(s.In(".assigning")))
		}
	}
	const noAddress = `addEventListener("DOMContentLoaded", () => {
		if (!location.search) return;
		document.querySelector("[rel=canonical]")?.remove();
		document.documentElement.dataset.site &&= "";
	})`
	p.beforeEachPage(noAddress)
	set("worksheets/#", "https://example.org/homework/#", false)
	set("worksheets/?bare#", p.Host.Root+"homework/#", true)
	p.UseSingleFile()
	set("#worksheets/", "https://example.org/homework/#", false)
	set("?bare#worksheets/", "last-stone.html#homework/", true)
}

// Thirty exercises have every kind.
func TestEveryKindOfHomeworkFitsOneScreen(t *testing.T) {
	needBrowser(t)
	const sheet = "homework/#edition=2/skills=binary,sum,hidden,outcome,move,values,sum-value/rules=plain,cap,rows,misere,values,nimble,staircase,dollar,turtles/level=%d/count=30/seed=1"
	sizes, levels := []screen{upright, sideways, laptop}, []int{4, 5, 3, 1}
	if testing.Short() {
		sizes, levels = sizes[:1], levels[:1]
	}
	for _, size := range sizes {
		p := newTab(t, size)
		for _, level := range levels {
			p.Reload(fmt.Sprintf(sheet, level))
			p.giveName("Ada")
			for i := range 30 {
				p.WaitForText(".homework .pager", fmt.Sprint(i+1, " of 30"))
				p.Load(`document.querySelector(".homework :is(.stage [data-home], .options input)")?.click()`)
				when := fmt.Sprintf("at %dx%d, in exercise %d of level %d", size.width, size.height, i+1, level)
				expectOnFirstScreen(p, ".homework :is(.whose, .stage, legend, .dock > .asked, .dock .main, .status)", when)
				if p.Count(".homework .dock legend, .homework .dock > .asked") != 1 {
					t.Errorf("%s, the question has gone", when)
				}
				if driver.Eval[bool](p, `(([stage, dock]) => stage.bottom > dock.top + 1 && stage.left < dock.right)(
					[...document.querySelectorAll(".homework :is(.stage, .dock)")].map(part => part.getBoundingClientRect()))`) {
					t.Errorf("%s, the question lies over the board", when)
				}
				p.Load(`document.querySelector(".homework .pager > :last-child").click()`)
			}
		}
	}
}

func TestEachScreenOfHomeworkIsAccessibleAndWorksByKeys(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, upright)
	check := func() {
		t.Helper()
		expectNoAxeFindings(p, upright)
		if p.show(upright); len(p.LayoutFaults()) > 0 {
			t.Error(p.LayoutFaults())
		}
	}
	p.Open("homework/#reasons=now/" + threeExercises)
	s := p.readerWith(p.Keyboard(), ".homework")
	for _, act := range []func(){
		func() { s.Write(s.In("[name=name]"), "Ada") },
		func() { s.Press("begin") },
		func() { s.Write(s.In("[name=type]"), "1"); s.Press("check") },
		func() { s.Use(s.In(".dock .main")); s.Choose("choose", "Losing") },
		func() { s.Press("check"); s.Use(s.In(".dock .main")); s.Choose("pick", "0 0") },
		func() { s.Press("take"); s.Use(s.In(".dock .main")) },
		func() { s.Press("hand-in") },
		func() { s.Press("erase") },
		func() { s.Press("swap"); s.Press("person") },
	} {
		act()
		check()
	}
	p.Open("worksheets/")
	p.reader(".worksheet").Press("assign")
	check()
}
