//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/student"
)

// stallNextWrite keeps a save's transaction open for ever, as WebKit does in its cache of pages.
const stallNextWrite = `{
	Object.defineProperty(navigator, "vendor", {value: "Apple"});
	const put = IDBObjectStore.prototype.put;
	IDBObjectStore.prototype.put = function (...args) {
		const keepOpen = () => (this.count().onsuccess = keepOpen);
		if (window.stall === "wanted") {
			window.stall = "begun";
			this.transaction.addEventListener("abort", () => (window.stall = "ended"));
			keepOpen();
		}
		return put.apply(this, args);
	};
}`

func TestATransactionThatIsOpenOnLeavingHoldsUpNoLaterSave(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(stallNextWrite)
	p.Open("#play")
	p.WaitUntilSaved()
	driver.Eval[string](p, `window.stall = "wanted"`)
	p.Click("#play [name=swap]")
	p.Until(`window.stall === "begun"`)
	driver.Eval[bool](p, `dispatchEvent(new Event("pagehide"))`)
	p.Until(`window.stall === "ended"`)
	p.WaitUntilSaved()
}

// WebKit lets a page run on for a moment before it goes into the cache.
func TestATransactionThatBeginsJustAfterLeavingIsAbortedToo(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(stallNextWrite)
	p.Open("#play")
	p.WaitUntilSaved()
	p.Load(`dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true}))`)
	p.Click("#play [name=swap]")
	p.WaitFor(`html[data-progress="unkept"]`)
	p.Load(`dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true})); dispatchEvent(new Event("focus"))`)
	p.WaitUntilSaved()
}

// holdSaves keeps every answer of the database from the page, so that it is left before any save ends.
const holdSaves = `IDBRequest.prototype.addEventListener = IDBTransaction.prototype.addEventListener = () => {}`

// neverOpenMarks leaves that database unmade, as it is for the first moments of its first use.
const neverOpenMarks = `(open => IDBFactory.prototype.open = function (name, ...rest) {
	return name.endsWith(" marks") ? Object.assign(open.call(this, "another"), {addEventListener() {}}) : open.call(this, name, ...rest);
})(IDBFactory.prototype.open)`

func TestWorkOutlivesAPageThatIsLeftBeforeItsSaveEnds(t *testing.T) {
	needBrowser(t)
	for name, root := range map[string]string{"site": "", "single file": "#"} {
		t.Run(name, func(t *testing.T) {
			own := browser
			if root != "" { // all files on disk share their storage
				own = ownBrowser(t)
			}
			p := newTabIn(own, t, driver.NewHost(t, site), upright)
			if root != "" {
				p.UseSingleFile()
			}
			sheet := map[string]string{"": "homework/#", "#": "#homework/"}[root] + threeExercises
			p.Open(sheet)
			p.waitForWork()
			p.Load(holdSaves)
			s := p.giveName("Ada")
			s.Write(s.In("[name=type]"), "5")
			next := newTabIn(own, t, p.Host, upright)
			p.close()
			p = next
			p.Open(sheet)
			if p.waitForWork(); p.Count(".homework [name=person]") != 1 {
				t.Fatal("the pupil's work went with the tab")
			}
			p.claim("Ada", "1 of 3 answered").pressWith("round", "0")
			p.expectAnswer("5")

			unmade := p.beforeEachPage(neverOpenMarks)
			p.Reload(root + "marks/")
			call(p, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: unmade})
			p.WaitFor("html[data-records-marks]")
			p.dropResults(student.HandIn("2", "1", "77", "0", "0", "5", "1", "1798702085", "Ana", "sum", "", "plain", "", "3"))
			p.WaitForText(".marks .status", "1 hand-in was added.")
			if p.openMarks(root + "marks/"); p.Count(".mark-table") != 1 {
				t.Fatal("the hand-in went with the page")
			}
			p.WaitForText(".mark-table tbody tr", "Ana") // once the worker has marked it

			p.Load(holdSaves)
			p.Click(".marks [name=discard][value=all]")
			p.Click(`.marks [name="discard:sure"]`)
			p.WaitForText(".marks .status", "1 hand-in has been erased.")
			if p.openMarks(root + "marks/"); p.Count(".mark-table") != 0 {
				t.Error("the erased hand-in is back")
			}
			p.Until(`!Object.keys(localStorage).some(name => name.includes(" unsaved "))`)
		})
	}
}

// A long tap is noted only after its paint, which here never comes.
func TestAMoveOutlivesAPageThatIsLeftBeforeItIsPainted(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.beforeEachPage(`(ask => window.requestAnimationFrame = then => window.frozen || ask(then))(requestAnimationFrame)`)
	p.holdPauses()
	p.Open("#play")
	p.Click(driver.Cell("3 2").Selector)
	p.WaitUntilSaved()
	p.Load(holdSaves + `; addEventListener("click", () => window.frozen = true, true)`)
	longTap(p, "#play [name=take]", `""`)
	p.Reload("#play")
	if position := p.Attribute("#play [data-position]", "data-position"); position != "nim 1 3 5 2" {
		t.Errorf("the board is at %s", position)
	}
}
