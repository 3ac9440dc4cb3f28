//go:build !js

package e2e

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func (p *tab) waitUntilSaved() { p.waitFor(`html[data-progress="saved"]`) }

// finishStep opens a step, and completes its one widget with a goal, and waits for the save.
func (p *tab) finishStep(address string) {
	p.open(address)
	_, id, _ := strings.Cut(address, "#")
	student{p, mouse{p}, "#" + id + " [data-goal]"}.complete()
	p.waitUntilSaved()
}

// expectDone checks the ticks in the contents, leaving out steps that have nothing to do.
func (p *tab) expectDone(want ...string) {
	p.t.Helper()
	p.reload("chapters/")
	p.until(`document.querySelectorAll("[data-done]").length >= %v`, len(want))
	done := eval[[]string](p, `[...document.querySelectorAll("[data-done]")].map(e => e.dataset.mark)`)
	if !slices.Equal(done, want) {
		p.t.Errorf("done: %q, want %q", done, want)
	}
}

func TestProgressIsBackAfterABrowserRestart(t *testing.T) {
	needBrowser(t)
	h, profile := newHost(t), t.TempDir()
	session := func(use func(p *tab)) {
		ctx, stop, err := startBrowser(browserPath, chromedp.UserDataDir(profile))
		if err != nil {
			t.Fatal(err)
		}
		defer stop()
		use(newTabIn(ctx, t, h, desktop))
		if err := chromedp.Cancel(ctx); err != nil {
			t.Fatal(err)
		}
	}
	session(func(p *tab) {
		p.finishStep("#single-stones")
		p.open("boutons-proof/#rematch")
		s := student{p, mouse{p}, "#rematch .widget"}
		s.choose("view", "bundles")
		s.press("seat")
		s.choose("pick", "3 0")
		s.press("take")
		p.waitUntilSaved() // perhaps with the computer's reply still to come
	})
	session(func(p *tab) {
		p.open("")
		p.waitForText("#single-stones .status", "Yes.")
		mouse{p}.use(".resume:not([hidden])")
		p.waitFor(`html[data-engine="ready"] #rematch:target .bundles[data-position="nim 1 3 2 0"]`)
		s := student{p, mouse{p}, "#rematch .widget"}
		s.press("undo")
		s.expectPosition("nim 1 3 5 7")
		p.expectDone("#single-stones")
		p.waitForText("article .score", "1 done")
	})
}

func TestTwoCopiesKeepTheirOwnProgress(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.finishStep("#single-stones")
	outer := p.host.url
	p.host.deploy(subPath+"inner/", site)
	p.host.url += "inner/"
	p.expectDone()
	p.erase()
	p.host.url = outer
	p.expectDone("#single-stones")
}

func TestPersistenceIsAskedForOnceAndARefusalExplained(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(`navigator.storage.persist = async () => !(sessionStorage.asked = (sessionStorage.asked ?? "") + "!")`)
	for i, address := range []string{"#single-stones", "#no-draws", "losing-positions/#one-row", "hidden-order/#clues"} {
		p.finishStep(address)
		if asked := eval[string](p, `sessionStorage.asked ?? ""`); asked != map[bool]string{true: "!"}[i >= 2] {
			t.Fatalf("after %d steps, asked %d times", i+1, len(asked))
		}
		if i == 2 {
			p.waitForText("#one-row .keeping-advice", "Home Screen")
			if !strings.Contains(p.export(), "done #no-draws ") { // by the advice's own button, which comes first
				t.Error("the advice's export lacks a step")
			}
			p.waitUntilSaved()
		} else if p.count(".keeping-advice") > 0 {
			t.Errorf("after %d steps, the refusal is mentioned", i+1)
		}
	}
}

func (p *tab) erase() {
	mouse{p}.use(`[data-keeping="ask"]`)
	mouse{p}.use(`[data-keeping="erase"]`)
	p.waitForText(".keeping .status", "has been erased")
}

func (p *tab) chooseFile(name, content string) {
	path := filepath.Join(p.t.TempDir(), name)
	p.check(os.WriteFile(path, []byte(content), 0o644))
	p.chooseFileAt(path)
}

func (p *tab) chooseFileAt(path string) {
	p.do(chromedp.SetUploadFiles(chromedp.CSS(`[data-keeping="import"]`), []string{path}))
}

func (p *tab) importFile(name, content, reply string) {
	p.t.Helper()
	p.chooseFile(name, content)
	p.waitForText(".keeping .status", reply)
}

// The folder for downloads is the whole browser's.
var downloading sync.Mutex

func (p *tab) export() string {
	downloading.Lock()
	defer downloading.Unlock()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder, EventsEnabled: new(true)})
	p.check(err)
	downloads := chromedp.BrowserEvents(p.ctx, cdpbrowser.DownloadProgress)
	mouse{p}.use(`[data-keeping="export"]`)
	for event, err := range downloads {
		if p.check(err); event.State == cdpbrowser.DownloadProgressStateCompleted {
			break
		}
	}
	files, _ := filepath.Glob(filepath.Join(folder, "last-stone-progress-20??-??-??.txt"))
	if len(files) != 1 {
		p.t.Fatalf("downloaded %v", files)
	}
	content, err := os.ReadFile(files[0])
	p.check(err)
	return string(content)
}

func TestExportEraseAndImport(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.open("chapters/")
	mouse{p}.use(`[data-keeping="export"]`)
	p.waitForText(".keeping .status", "no progress to export")

	p.finishStep("#no-draws")
	p.open("chapters/")
	exported := p.export()
	mouse{p}.use(`[data-keeping="ask"]`)
	mouse{p}.use(`[data-keeping="keep"]`)
	p.expectDone("#no-draws")
	p.erase()

	p.finishStep("#single-stones")
	p.open("chapters/")
	p.importFile("photo.png", "\x89PNG", "not a Last Stone progress file. Nothing was changed.")
	p.importFile("cut.txt", exported[:len(exported)/2], "cut short")
	p.importFile("huge.txt", exported+strings.Repeat(" ", 1<<20), "over 1 MB")
	p.expectDone("#single-stones")
	p.importFile("ATT0001.dat", "\ufeff"+strings.ReplaceAll(exported, "\n", "\r\n"), "Imported 1 finished step")
	p.expectDone("#single-stones", "#no-draws")

	// A browser's translator wraps each text in elements of its own.
	eval[bool](p, `(document.querySelectorAll("button[data-keeping]").forEach(b => b.innerHTML = "<font><font>" + b.innerHTML + "</font></font>"), true)`)
	p.erase()
	mouse{p}.use(`[data-keeping="undo"]`)
	p.waitForText(".keeping .status", "is back")
	if exported = p.export(); !strings.Contains(exported, "done #single-stones ") {
		t.Errorf("after undoing the erasing, the export is %s", exported)
	}
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		var wide []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + exported)) {
			wide = order.AppendUint16(wide, unit)
		}
		p.erase()
		p.importFile("notepad.txt", string(wide), "Imported 2 finished steps")
	}
	p.expectDone("#single-stones", "#no-draws")
}

// Whatever was finished in version 1 must still show as finished, widget by widget.
func TestTheVersion1SampleOpensInThePage(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	sample, err := os.ReadFile("../../wasm/internal/progress/testdata/version-1.txt")
	p.check(err)
	p.open("chapters/")
	p.importFile("sample.txt", string(sample), "Imported")
	for address, words := range map[string]string{
		"#play":                          "I took 3 from row C, leaving 1 3 2 0",
		"#no-draws":                      "Yes.",
		"losing-positions/#unequal-rows": "That leaves 3 3",
		"losing-positions/#grid":         "1 1 is losing",
		"losing-positions/#tree":         "0 2 2 is two equal rows",
		"hidden-order/#bundles":          "5 loose stones",
		"boutons-proof/#every-move":      "Line 2 of 5. Take any move at all. It changes one row and no other. Row B goes from 11 to 7.",
		"boutons-proof/#sixteen":         "2 of 16 moves tried",
		"capped-take/#set-the-cap":       "21 is 3 groups of 7",
		"several-rows/#build":            "In the 4s the count is 2",
	} {
		p.open(address)
		_, id, _ := strings.Cut(address, "#")
		p.waitForText("#"+id, words)
	}
}

func TestPracticeAndGamesOfEveryVersionOpenInThePage(t *testing.T) {
	needBrowser(t)
	for name, expected := range map[string][][2]string{
		"version-1-practice.txt": {{"practice/", "5 solved"}, {"practice/", "Level 3"}, {"challenge/", "Won 1 of 1 game"}, {"play/", "leaving 1 5 7"}},
		"version-2.txt":          {{"practice/", "6 solved"}, {"practice/", "Level 3 · A second go"}, {"challenge/", "Won 2 of 2 games"}, {"play/", "nim 3 5 71 move"}, {"", "Bring back"}},
	} {
		p := newTab(t, desktop)
		sample, err := os.ReadFile("../../wasm/internal/progress/testdata/" + name)
		p.check(err)
		p.open("chapters/")
		p.importFile(name, string(sample), "Imported")
		for i, page := range expected {
			if i == 0 || page[0] != expected[i-1][0] {
				p.open(page[0])
			}
			p.waitForText("main", page[1])
		}
	}
}
