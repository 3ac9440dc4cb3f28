//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/driver"
)

const practiceScore = ".practice .standing p"

// solve gets some exercises right at the first try, and leaves the next one on show.
func (p *tab) solve(exercises int) {
	s := p.reader(".practice")
	s.Choose("skill", "outcome")
	for range exercises {
		s.Choose("choose", map[bool]string{true: "Losing", false: "Winning"}[engine.OutcomeOf(s.Position()) == engine.Loss])
		s.Press("another")
	}
	p.WaitUntilSaved()
}

func (p *tab) expectSolved(count int) {
	p.T.Helper()
	p.Until(`document.querySelector(%s).textContent.startsWith(%s)`, practiceScore, fmt.Sprint(count, " solved"))
}

func (p *tab) importWork(facts ...string) {
	p.Open("chapters/")
	p.importFile("work.txt", version1(facts...), "Imported")
}

const twentySolved = "widget practice/#exercises/practice1 5 rules_plain;skill_sum;solved_20;level_4_0_plain_sum;pose_sum_4_nim_9_12_3_7"

func TestATapBeforeTheEngineCostsNoSavedWork(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.importWork(twentySolved, "widget challenge/#plain/duel1 5 deal_nim_1_2;first_reader;move_1_1;move_0_1;move_0_0;score_1_1",
		"widget play/#game/playground1 5 link_nim_9_9/moves=a1/vs=person", "widget #play/play1 5 first_reader;move_1_3_5_0;move_1_3_2_0")
	for _, c := range []struct{ address, control, form, kept string }{
		{"practice/", "[name=another]", ".practice", "20 solved"},
		{"challenge/", "[name=seat]", "#plain .duel", "Won 1 of 1 game"},
		{"play/", "[name=arrange]", ".playground", "leaving 1 9"},
		{"", ".socket", "#play .widget", "leaving 1 3 2 0"},
	} {
		release := p.Host.HoldModule(t)
		p.Visit(c.address)
		p.finger().Use(c.form + " " + c.control)
		release()
		p.WaitForText(".notice", "Your saved work is back.")
		p.WaitUntilSaved()
		p.WaitForText(c.form, c.kept)
	}
	p.Open("chapters/")
	if exported := p.export(); !strings.Contains(exported, "pose_sum_4_nim_9_12_3_7") || !strings.Contains(p.Text(".keeping .status"), "20 solved exercises and 1 challenge win") {
		t.Errorf("the export is %s", exported)
	}
}

func TestPracticeAddsUpAcrossTabsAndBrowsers(t *testing.T) {
	needBrowser(t)
	a := newTab(t, desktop)
	b := a.another()
	a.Open("practice/")
	a.solve(1)
	b.Open("practice/")
	b.solve(4)
	a.solve(1)
	a.expectSolved(6)
	a.Open("chapters/")
	backup := a.export()

	elsewhere := newTab(t, desktop)
	elsewhere.importWork(twentySolved)
	for range 2 {
		elsewhere.importFile("other.txt", backup, "now has 0 finished steps and 26 solved exercises")
	}
	elsewhere.Open("practice/")
	elsewhere.expectSolved(26)
	for skill, level := range map[string]string{"sum": "4 of 5", "outcome": "3 of 5"} {
		if got := elsewhere.Attribute(`.chip:has([value="`+skill+`"]) .pips`, "aria-label"); !strings.HasPrefix(got, level) {
			t.Errorf("%s is at %s, want %s", skill, got, level)
		}
	}
}

func TestStorageThatOpensLateLosesNothing(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.importWork(twentySolved, "widget #play/play1 5 first_reader;move_1_3_5_0;move_1_3_2_0")
	p.beforeEachPage(`(open => IDBFactory.prototype.open = function (...args) {
		if (!window.mended) throw new DOMException("lost", "UnknownError");
		return open.apply(this, args);
	})(IDBFactory.prototype.open)`)
	p.Open("practice/")
	s := p.reader(".practice")
	s.Press("another")
	driver.Eval[bool](p, `window.mended = true`)
	p.expectSolved(20)

	p.Open("")
	s.Form = "#play .widget"
	s.Choose("pick", "0 0")
	s.Press("take")
	driver.Eval[bool](p, `window.mended = true`)
	s.Press("bring-back")
	s.ExpectPosition("nim 1 3 2 0")
	p.WaitUntilSaved()

	p.Open("chapters/")
	p.erase()
	p.Click(`[data-keeping="undo"]`)
	p.importFile("step.txt", recordOf("#no-draws"), "now has 1 finished step. But the browser’s storage failed")
	driver.Eval[bool](p, `window.mended = true`)
	p.WaitForText(".keeping .status.right", "now has 1 finished step and 20 solved exercises.")
}

// storeVersion1 leaves a record as the first release stored it.
const storeVersion1 = `(async (name, text) => {
	const done = request => new Promise(resolve => request.onsuccess = () => resolve(request.result));
	const opening = indexedDB.open(name, 1);
	opening.onupgradeneeded = () => (opening.result.createObjectStore("contents"), opening.result.createObjectStore("info").createIndex("Parent", "Parent"));
	const db = await done(opening), bytes = new TextEncoder().encode(text), change = db.transaction(["info", "contents"], "readwrite");
	change.objectStore("contents").put(bytes, "progress-1.txt");
	change.objectStore("info").put({ModTime: 1e18, Mode: 0o600, Size: bytes.length, Parent: "."}, "progress-1.txt");
	await new Promise(resolve => change.oncomplete = resolve);
	return db.close(), true;
})(%s, %s)`

func TestProgressOutlastsMoodlesRevisions(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	root := p.Host.URL
	upload := func(resource, revision int) string {
		path := fmt.Sprintf("/pluginfile.php/%d/mod_resource/content/%d/", resource, revision)
		p.Host.Deploy(path, site)
		p.Host.Root = root + path
		return path
	}
	p.Open("chapters/")
	driver.Eval[bool](p, storeVersion1, "last-stone "+upload(70, 1), recordOf("#single-stones"))
	upload(70, 2)
	p.finishStep("#no-draws")
	upload(70, 13)
	p.expectDone("#single-stones", "#no-draws")
	p.erase()
	p.expectDone()
	p.finishStep("#no-draws")
	upload(71, 13)
	p.expectDone()

	p.beforeEachPage(`IDBFactory.prototype.databases = () => new Promise(() => {})`)
	upload(70, 14)
	p.expectDone("#no-draws")
}

func TestTheSingleFileRunsInAFrameWithNoAddress(t *testing.T) {
	needBrowser(t)
	for name, load := range map[string]string{
		"srcdoc": `frame.srcdoc = text`,
		"blob":   `frame.src = URL.createObjectURL(new Blob([text], {type: "text/html"}))`,
	} {
		t.Run(name, func(t *testing.T) {
			p := newTab(t, desktop)
			p.Host.Deploy("/outer/", &build.Output{Files: map[string][]byte{"index.html": []byte(`<link rel="icon" href="data:,"><iframe id="frame" width="1200" height="700"></iframe>`)}})
			file := p.Host.Root + build.SingleFile
			p.Host.Root = p.Host.URL + "/outer/"
			p.Visit("")
			driver.Eval[bool](p, `fetch(%s).then(answer => answer.text()).then(text => (%s, true))`, file, driver.Code(load))
			inFrame := func(selector string) string {
				return driver.Script(`frame.contentDocument.querySelector(%s)`, selector)
			}
			p.Until(`%s`, driver.Code(inFrame(`html[data-engine="ready"][data-progress="unkept"]`)))
			for _, selector := range []string{`a[href="#play/"]`, `.playground .socket`, `.playground [name=take]`} {
				p.Until(`%s?.checkVisibility()`, driver.Code(inFrame(selector)))
				driver.Eval[bool](p, `(%s.click(), true)`, driver.Code(inFrame(selector)))
			}
			p.Until(`frame.contentWindow.location.hash.startsWith("#play/nim_3_5_7/moves=a0")`)
		})
	}
}

func TestContinueFollowsTheReaderAndNotTheComputer(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	expectPlace := func(place string) {
		t.Helper()
		p.WaitUntilSaved()
		p.Open("chapters/")
		if link := p.Attribute(".resume:not([hidden])", "href"); !strings.HasSuffix(link, place) {
			t.Errorf("Continue leads to %s, want %s", link, place)
		}
	}
	p.importWork("widget #play/play1 5 first_reader;move_1_3_5_0", "place last 5 capped-take/#groups", "open capped-take/#recap 5 -")
	p.Open("")
	p.reader("#play .widget").ExpectPosition("nim 1 3 2 0")
	expectPlace("capped-take/#groups")

	p.Open("capped-take/")
	for _, step := range []string{"theorem", "groups"} {
		driver.Eval[bool](p, `(document.getElementById(%s).scrollIntoView({behavior: "instant"}), true)`, step)
		p.Until(`document.querySelector(".place [aria-current]")?.hash === %s`, "#"+step)
	}
	expectPlace("capped-take/#theorem")

	p.Open("capped-take/#exercises")
	p.Click("[rel=next]")
	p.WaitFor(`html[data-engine="ready"] [data-chapter="several-rows/"]`)
	expectPlace("several-rows/#" + site.Chapters[5].Steps[0].ID)
}
