//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/site/internal/build"
)

const practiceScore = ".practice .standing p"

// solve gets some exercises right at the first try, and leaves the next one on show.
func (p *tab) solve(exercises int) {
	s := student{p, mouse{p}, ".practice"}
	s.choose("skill", "outcome")
	for range exercises {
		s.choose("choose", map[bool]string{true: "Losing", false: "Winning"}[engine.OutcomeOf(s.position()) == engine.Loss])
		s.press("another")
	}
	p.waitUntilSaved()
}

func (p *tab) expectSolved(count int) {
	p.t.Helper()
	p.until(`document.querySelector(%s).textContent.startsWith(%s)`, practiceScore, fmt.Sprint(count, " solved"))
}

func (p *tab) importWork(facts ...string) {
	p.open("chapters/")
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
		release := p.host.holdModule(t)
		p.visit(c.address)
		p.tap(c.form + " " + c.control)
		release()
		p.waitForText(".notice", "Your saved work is back.")
		p.waitUntilSaved()
		p.waitForText(c.form, c.kept)
	}
	p.open("chapters/")
	if exported := p.export(); !strings.Contains(exported, "pose_sum_4_nim_9_12_3_7") || !strings.Contains(p.text(".keeping .status"), "20 solved exercises and 1 challenge win") {
		t.Errorf("the export is %s", exported)
	}
}

func TestPracticeAddsUpAcrossTabsAndBrowsers(t *testing.T) {
	needBrowser(t)
	a := newTab(t, desktop)
	b := a.another()
	a.open("practice/")
	a.solve(1)
	b.open("practice/")
	b.solve(4)
	a.solve(1)
	a.expectSolved(6)
	a.open("chapters/")
	backup := a.export()

	elsewhere := newTab(t, desktop)
	elsewhere.importWork(twentySolved)
	for range 2 {
		elsewhere.importFile("other.txt", backup, "now has 0 finished steps and 26 solved exercises")
	}
	elsewhere.open("practice/")
	elsewhere.expectSolved(26)
	for skill, level := range map[string]string{"sum": "4 of 5", "outcome": "3 of 5"} {
		if got := elsewhere.attribute(`.chip:has([value="`+skill+`"]) .pips`, "aria-label"); !strings.HasPrefix(got, level) {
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
	p.open("practice/")
	s := student{p, mouse{p}, ".practice"}
	s.press("another")
	eval[bool](p, `window.mended = true`)
	p.expectSolved(20)

	p.open("")
	s.form = "#play .widget"
	s.choose("pick", "0 0")
	s.press("take")
	eval[bool](p, `window.mended = true`)
	s.press("bring-back")
	s.expectPosition("nim 1 3 2 0")
	p.waitUntilSaved()

	p.open("chapters/")
	p.erase()
	mouse{p}.use(`[data-keeping="undo"]`)
	p.importFile("step.txt", recordOf("#no-draws"), "now has 1 finished step. But the browser’s storage failed")
	eval[bool](p, `window.mended = true`)
	p.waitForText(".keeping .status.right", "now has 1 finished step and 20 solved exercises.")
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
	root := p.host.URL
	upload := func(resource, revision int) string {
		path := fmt.Sprintf("/pluginfile.php/%d/mod_resource/content/%d/", resource, revision)
		p.host.deploy(path, site)
		p.host.url = root + path
		return path
	}
	p.open("chapters/")
	eval[bool](p, storeVersion1, "last-stone "+upload(70, 1), recordOf("#single-stones"))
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
			p.host.deploy("/outer/", &build.Output{Files: map[string][]byte{"index.html": []byte(`<link rel="icon" href="data:,"><iframe id="frame" width="1200" height="700"></iframe>`)}})
			file := p.host.url + build.SingleFile
			p.host.url = p.host.URL + "/outer/"
			p.visit("")
			eval[bool](p, `fetch(%s).then(answer => answer.text()).then(text => (%s, true))`, file, code(load))
			inFrame := func(selector string) string { return script(`frame.contentDocument.querySelector(%s)`, selector) }
			p.until(`%s`, code(inFrame(`html[data-engine="ready"][data-progress="unkept"]`)))
			for _, selector := range []string{`a[href="#play/"]`, `.playground .socket`, `.playground [name=take]`} {
				p.until(`%s?.checkVisibility()`, code(inFrame(selector)))
				eval[bool](p, `(%s.click(), true)`, code(inFrame(selector)))
			}
			p.until(`frame.contentWindow.location.hash.startsWith("#play/nim_3_5_7/moves=a0")`)
		})
	}
}

func TestContinueFollowsTheReaderAndNotTheComputer(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	expectPlace := func(place string) {
		t.Helper()
		p.waitUntilSaved()
		p.open("chapters/")
		if link := p.attribute(".resume:not([hidden])", "href"); !strings.HasSuffix(link, place) {
			t.Errorf("Continue leads to %s, want %s", link, place)
		}
	}
	p.importWork("widget #play/play1 5 first_reader;move_1_3_5_0", "place last 5 capped-take/#groups", "open capped-take/#recap 5 -")
	p.open("")
	student{p, mouse{p}, "#play .widget"}.expectPosition("nim 1 3 2 0")
	expectPlace("capped-take/#groups")

	p.open("capped-take/")
	for _, step := range []string{"theorem", "groups"} {
		eval[bool](p, `(document.getElementById(%s).scrollIntoView({behavior: "instant"}), true)`, step)
		p.until(`document.querySelector(".place [aria-current]")?.hash === %s`, "#"+step)
	}
	expectPlace("capped-take/#theorem")

	p.open("capped-take/#exercises")
	mouse{p}.use("[rel=next]")
	p.waitFor(`html[data-engine="ready"] [data-chapter="several-rows/"]`)
	expectPlace("several-rows/#" + site.Chapters[5].Steps[0].ID)
}
