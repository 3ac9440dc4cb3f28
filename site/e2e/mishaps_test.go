//go:build !js

package e2e

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/site/internal/driver"
)

func allSteps() (steps []string) {
	for _, chapter := range site.Chapters {
		for _, step := range chapter.Steps {
			steps = append(steps, chapter.Address+"#"+step.ID)
		}
	}
	return steps
}

// A tab is frozen in the middle of its save, at each stage in turn, while another saves twice.
func TestTwoTabsAtOnceMergeWithoutLocks(t *testing.T) {
	needBrowser(t)
	first := newTab(t, desktop)
	second := first.another()
	steps := allSteps()[:3*3]
	for _, p := range []*tab{first, second} {
		p.beforeEachPage(`delete Navigator.prototype.locks`) // as over plain HTTP
		p.Open("chapters/")
	}
	for round, write := range []int{2, 4, writesInASave} {
		// Holding back the news of one transaction's end stops the save there, with no transaction open.
		driver.Eval[bool](first, `(left => {
			const writes = ["put", "delete"].map(name => [name, IDBObjectStore.prototype[name]]);
			for (const [name, write] of writes) IDBObjectStore.prototype[name] = function (...args) {
				if (--left === 0) this.transaction.addEventListener("complete", event => {
					event.stopImmediatePropagation();
					window.goOn = () => (window.goOn = null, event.target.dispatchEvent(new Event("complete")));
				});
				return write.apply(this, args);
			};
			return true;
		})(%v)`, write)
		first.chooseFile("first.txt", recordOf(steps[3*round]))
		first.Until(`window.goOn`)
		for _, step := range steps[3*round+1 : 3*round+3] {
			second.chooseFile("second.txt", recordOf(step))
			second.WaitFor(`html[data-progress="saved"]:has([data-mark="` + step + `"][data-done])`)
		}
		driver.Eval[bool](first, `window.goOn()`)
		first.WaitUntilSaved()
	}
	second.expectDone(steps...)
}

// Each tab saves one more step, then freezes inside a write of the next save, and
// is closed there. The write is a later one each time, so every stage is hit.
func TestFiftyTabsClosedInMidWrite(t *testing.T) {
	sweep(t)
	needBrowser(t)
	keeper := newTab(t, desktop)
	keeper.store("chapters/")
	steps := allSteps()
	const tabs = 50
	for i, step := range steps[:tabs] {
		p := keeper.another()
		p.Open("chapters/")
		p.importFile("step.txt", recordOf(step), "Imported")
		paused := p.pauseAtWrite(1 + i%writesInASave)
		p.chooseFile("next.txt", recordOf(fmt.Sprint("#interrupted-", i)))
		select {
		case <-paused:
		case <-time.After(driver.Patience):
			t.Fatalf("tab %d never made its write", i)
		}
		p.close()
	}
	keeper.expectDone(steps[:tabs]...)
	if keeper.Shows(".beside") {
		t.Error("a record was torn")
	}
}

func TestAFullQuotaKeepsWhatWasSaved(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	// The browser remembers how much room there was, so the quota is set before the first write.
	call(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: p.Host.URL, QuotaSize: new(200_000.0)})
	p.Open("chapters/")
	p.importFile("small.txt", recordOf("#single-stones"), "Imported")
	var many []string
	for i := range 15_000 {
		many = append(many, fmt.Sprintf("#%x", uint64(i+1)*0x9e3779b97f4a7c15))
	}
	p.importFile("large.txt", recordOf(append(many, "#no-draws")...), "storage failed")
	p.WaitForText(".notice", "not keeping your progress")
	p.WaitFor(`html[data-progress="unkept"]`)
	p.expectDone("#single-stones")
}

const noStorage = `Object.defineProperty(window, "indexedDB", {value: undefined})`

func TestWithoutStorageTheTutorialWorksAndSaysSoOnce(t *testing.T) {
	needBrowser(t)
	for name, breakage := range map[string]string{
		"missing":    noStorage,
		"blocked":    `IDBFactory.prototype.open = () => { throw new DOMException("denied", "SecurityError") }`,
		"hanging":    `IDBOpenDBRequest.prototype.addEventListener = () => {}`,
		"puts throw": `IDBObjectStore.prototype.put = () => { throw new DOMException("no", "DataCloneError") }`,
		"forbidden":  `Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("denied", "SecurityError") }})`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t, phone)
			p.beforeEachPage(breakage)
			p.Open("#single-stones")
			p.reader("#single-stones .ask").Complete()
			p.WaitForText(".notice", "not keeping your progress")
			p.WaitFor(`html[data-progress="unkept"] .unkept`)
			if p.Count(`[data-mark="#single-stones"][data-done]`) != 1 {
				t.Error("the step is not marked as done")
			}
			if name == "forbidden" && !strings.Contains(p.export(), "done #single-stones ") {
				t.Error("the step cannot be exported")
			}
			if slices.Contains([]string{"missing", "blocked"}, name) {
				p.Click("[rel=next]")
				p.WaitFor(`html[data-progress="unkept"] #one-row`)
				if notice := p.Text(".notice"); notice != "" {
					t.Errorf("the next page says it again: %s", notice)
				}
			}
		})
	}
}

func TestStorageThatIsClearedOrClosedIsOpenedAgain(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(`(begin => IDBDatabase.prototype.transaction = function (...args) { return begin.apply(window.connection = this, args) })(IDBDatabase.prototype.transaction)`)
	p.finishStep("#single-stones")
	driver.Eval[bool](p, `(connection.close(), true)`)
	driver.Eval[string](p, `location.hash = "no-draws"`)
	p.WaitFor("#no-draws:target")
	p.WaitUntilSaved()
	call(p, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: p.Host.URL, StorageTypes: "indexeddb"})
	p.reader("#no-draws .ask").Complete()
	p.WaitUntilSaved()
	if notice := p.Text(".notice"); notice != "" {
		t.Errorf("the page says %q", notice)
	}
	p.expectDone("#single-stones", "#no-draws")
}

// breakAndClick marks the page as #dying, spoils a control and clicks it. It is one script,
// since the program can die at any stage of a real click, and the reload would cut the rest short.
func (p *tab) breakAndClick(selector string, spoil driver.Code) {
	p.T.Helper()
	driver.Eval[bool](p, `(control => (document.body.id = "dying", %s, control.click(), true))(document.querySelector(%s))`, spoil, selector)
}

func TestADeadProgramRestartsWithThePlaceKept(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.mayDie.Store(true)
	p.finishStep("#single-stones")
	// A form whose directive cannot be read makes the program panic.
	p.breakAndClick("#endings .socket", `control.form.dataset.spec = "broken"`)
	p.WaitFor(`html[data-engine="ready"] body:not(#dying) #single-stones:target [data-goal="reached"]`)
	p.Click("#endings .socket")
	p.WaitForText("#endings .status", "That would leave")
}

func TestAnExceptionThroughTheProgramRestartsIt(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.mayDie.Store(true)
	p.Open("#play")
	p.breakAndClick("#play .socket", `Object.defineProperty(control, "value", {get() { throw new Error("planted") }})`)
	p.WaitFor(`html[data-engine="ready"] body:not(#dying)`)
	p.expectPreview("That would leave")
}

// leaveAtTransaction does what WebKit does to a page that is left, and comes back to, in mid-save.
const leaveAtTransaction = `{
	Object.defineProperty(navigator, "vendor", {value: "Apple"});
	const begin = IDBDatabase.prototype.transaction;
	IDBDatabase.prototype.transaction = function (...args) {
		if (--window.untilLeaving === 0) queueMicrotask(() => dispatchEvent(new Event("pagehide")));
		return begin.apply(this, args);
	};
}`

func TestASaveAbortedAtAnyStageIsMadeAgain(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(leaveAtTransaction)
	p.Open("#play")
	p.WaitUntilSaved()
	stages := 0
	for ; driver.Eval[bool](p, `!(window.untilLeaving > 0)`); stages++ {
		driver.Eval[bool](p, `(window.untilLeaving = %v, document.querySelector("#play [name=swap]").click(), true)`, stages+1)
		p.WaitUntilSaved()
	}
	if stages < 8 || p.Shows(".notice:not(:empty)") {
		t.Errorf("a save had %d stages, and the notice is %q", stages, driver.Eval[string](p, `document.querySelector(".notice").textContent`))
	}
}

func TestAProgramThatAlwaysDiesDoesNotLoop(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.mayDie.Store(true)
	p.beforeEachPage(`window.IntersectionObserver = undefined; sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1`)
	p.Visit("")
	p.WaitFor(`html[data-engine="failed"]`)
	if loads := driver.Eval[string](p, `sessionStorage.loads`); loads != "3" {
		t.Errorf("the page loaded %s times, want 3", loads)
	}
	expectEssay(p)
}

// writesInASave is the number of IndexedDB puts and deletes that a save makes at least.
const writesInASave = 8

// pauseAtWrite stops the page in its debugger just after it issues so many more writes.
func (p *tab) pauseAtWrite(count int) <-chan struct{} {
	paused := make(chan struct{})
	p.Check(chromedp.Listen(p.ctx, func(event any) {
		if _, isPause := event.(*debugger.EventPaused); isPause {
			close(paused)
		}
	}))
	call(p, debugger.Enable, debugger.EnableParams{})
	driver.Eval[bool](p, `(left => ["put", "delete"].every(name => {
		const write = IDBObjectStore.prototype[name];
		return IDBObjectStore.prototype[name] = function (...args) {
			const request = write.apply(this, args);
			if (--left === 0) debugger;
			return request;
		};
	}))(%v)`, count)
	return paused
}

// recordOf writes a progress file from the description in docs/progress.md.
func recordOf(doneSteps ...string) string {
	var facts []string
	for _, step := range doneSteps {
		facts = append(facts, "done "+step+" 1 -")
	}
	return version1(facts...)
}

func version1(facts ...string) string {
	sum := fnv.New32a()
	sum.Write([]byte(strings.Join(facts, " ")))
	return fmt.Sprintf("last-stone-progress 1\n%s\nend %08x\n", strings.Join(facts, "\n"), sum.Sum32())
}
