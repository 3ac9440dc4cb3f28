//go:build !js

package e2e

import (
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/build"
)

const positionField = ".playground [name=position]"

func player(p *tab, h hands) student { return student{p, h, ".playground"} }

func (p *tab) expectGame(position, fragment string) {
	p.t.Helper()
	p.until(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true}) && document.querySelector(%[1]s).value === %s && location.hash.endsWith(%s)`, positionField, position, fragment)
}

// paste puts text over all of a field, in one go.
func (p *tab) paste(selector, text string) {
	eval[bool](p, `(field => (field.focus(), field.select(), true))(document.querySelector(%s))`, selector)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *tab) travel(steps int) { eval[bool](p, `(history.go(%v), true)`, steps) }

// playWithTheAddress goes through a game, a new position, Back, Forward and a reload.
func playWithTheAddress(p *tab, page string) {
	s := player(p, mouse{p})
	p.open(page + url.PathEscape("1, 2, 4") + ").")
	p.expectGame("nim 1 2 4", "")
	s.choose("opponent", "person")
	s.choose("pick", "2 3")
	s.press("take")
	p.expectGame("nim 1 2 3", "nim_1_2_4/moves=c3/vs=person")

	s.write(positionField, "kayles 12")
	p.do(chromedp.KeyEvent(kb.Enter))
	s.choose("cell", "4")
	s.press("take")
	p.expectGame("kayles 4 7", "kayles_12/moves=a4-7/vs=person")
	p.travel(-1)
	p.expectGame("nim 1 2 3", "nim_1_2_4/moves=c3/vs=person")
	s.press("undo")
	p.expectGame("nim 1 2 4", "/at=0/vs=person")
	p.do(chromedp.Reload())
	p.waitFor(`html[data-engine="ready"]`)
	s.press("redo")
	p.expectGame("nim 1 2 3", "moves=c3/vs=person")
	p.travel(1)
	p.expectGame("kayles 4 7", "kayles_12/moves=a4-7/vs=person")

	s.press("analysis")
	p.waitForText(".playground .why", "The values are 1 and 2")
	s.use(".playground .source a")
	p.waitFor(`[data-step="every-game/#theorem"]:target`)
}

func TestTheAddressHoldsTheGameOffline(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.store("chapters/")
	p.host.Close()
	playWithTheAddress(p, "play/#")
}

func TestThePlaygroundAndWorksheetsInTheSingleFile(t *testing.T) {
	needBrowser(t)
	p := newTabIn(ownBrowser(t), t, newHost(t), desktop)
	file := filepath.Join(t.TempDir(), build.SingleFile)
	p.check(os.WriteFile(file, site.Files[build.SingleFile], 0o644))
	p.host.url = "file://" + filepath.ToSlash(file)
	playWithTheAddress(p, "#play/")

	mouse{p}.use(`[id="every-game/subtraction"] .elsewhere`)
	p.until(`document.querySelector(%s).checkVisibility() && document.querySelector(%[1]s).value.startsWith("subtract") && document.title.startsWith("Playground")`, positionField)
	p.open("#worksheets/count=3/seed=77")
	p.waitFor(".questions li:nth-child(3):last-child")
	p.waitForText(".solutions", "Sheet 77")
}

func TestALessonsGameGoesOnInThePlayground(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, phone, "#play")
	s.choose("pick", "3 0")
	s.press("take")
	s.expectPosition("nim 1 3 2 0")
	s.use(s.in(".elsewhere"))
	s.expectGame("nim 1 3 2 0", "nim_1_3_5_7/moves=d0,c2")

	s = player(s.tab, keyboard{s.tab})
	s.press("analysis")
	s.waitForText(".playground .verdict", "I can force a win.")
	s.press("undo")
	s.choose("seat", "2")
	s.press("begin")
	s.waitForText(".playground .verdict", "You can force a win.")
	for s.count(".playground [name=restart].main") == 0 {
		s.use(`.playground .report:not(.stale) .winning button:not([aria-disabled])`)
		s.press("take")
		s.waitFor(".playground .card > .status.right, .playground .report:not(.stale) .winning button:not([aria-disabled])")
	}
	s.waitForText(".playground .review", "No move changed who could force a win.")
	expectNoOverflow(s.tab)
}

func TestALinkThatCannotBeReadLeavesTheSavedGameAlone(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	s := player(p, mouse{p})
	p.open("play/")
	s.press("arrange")
	s.choose("cell", "8")
	s.press("add-row")
	p.expectGame("nim 9 5 7 1", "nim_9_5_7_1")
	p.waitUntilSaved()

	const markup = `<img src=x onerror="document.title='run'">`
	p.reload("play/#" + url.PathEscape(markup))
	p.waitForText(".broken-link", `"<" has no meaning in a position`)
	p.expectGame(markup, "")
	s.expectPosition("nim 9 5 7 1")
	if p.count("main img") > 0 {
		t.Error("the link's text became markup")
	}
	// Nor does a good link, until the reader plays on from it.
	p.open("play/#chomp_2x2")
	p.expectGame("chomp 2x2", "chomp_2x2")
	p.reload("play/")
	p.expectGame("nim 9 5 7 1", "nim_9_5_7_1")
}

func TestThePositionFieldFollowsTheGameAndKeepsItsCaret(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(heldPauses)
	p.open("play/#nim_3_5_7")
	s := player(p, mouse{p})
	eval[bool](p, `holding = true`)
	s.choose("pick", "0 0")
	s.press("take")
	s.use(positionField)
	eval[bool](p, `release()`)
	p.expectGame("nim 0 5 5", "moves=a0,c5")
	p.do(chromedp.KeyEvent(" 2"))
	s.expectPosition("nim 0 5 5 2")
}

func TestOneButtonCopiesTheLink(t *testing.T) {
	needBrowser(t)
	for _, clipboard := range []string{
		`{writeText: async text => { window.copied = text }}`,
		`undefined`, // as over plain HTTP
	} {
		p := newTab(t, desktop)
		p.beforeEachPage(`Object.defineProperty(navigator, "clipboard", {value: ` + clipboard + `});
			addEventListener("copy", ({target}) => window.copied = target.value.slice(target.selectionStart, target.selectionEnd))`)
		p.open("play/#wythoff%208%2013")
		player(p, mouse{p}).press("copy")
		p.waitForText("[name=copy]", "Copied")
		if copied := eval[string](p, `window.copied`); copied != p.host.url+"play/#wythoff_8_13" {
			t.Errorf("with the clipboard %s, copied %q", clipboard, copied)
		}
	}
}

func TestAThousandRowsAtTheLimit(t *testing.T) {
	needBrowser(t)
	const most = 1<<63 - 1
	rows := make([]string, 1000)
	for i := range rows {
		rows[i] = strconv.Itoa(most - 2*(i/2))
	}
	rows[998], rows[999] = "5", "3"
	p := newTab(t, phone)
	s := player(p, mouse{p})
	p.open("play/")
	p.paste(positionField, strings.Join(rows, " "))
	p.waitFor(`.numbers [value="9223372036854775807"]`)
	s.press("analysis")
	p.waitForText(".playground .why", "The 4s and the 2s are odd.")
	s.slide(".pager [type=range]", 125)
	s.write(`[name="row:998"]`, "-2")
	p.waitForText(".playground .card > .status", "It is a winning move.")
	expectNoOverflow(p)
	p.do(chromedp.KeyEvent(kb.Enter))
	p.waitForText(".playground .card > .status", "Your move.")
	p.until(`location.hash.includes("/moves=alk3,")`)
	if nodes := p.count(".playground *"); nodes > 1500 {
		t.Errorf("the playground has %d elements", nodes)
	}
}

func TestAWorksheetPrintsWithItsKeyApart(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	s := student{p, mouse{p}, ".worksheet"}
	p.open("worksheets/")
	s.choose("rules", "cap")
	s.slide(s.in("[name=count]"), 4)
	s.write(s.in("[name=seed]"), "42")
	p.until(`location.hash.endsWith("rules=plain,cap/level=2/count=4/seed=42")`)
	sheet := p.text(".papers")
	if pages, headings := p.printed(); pages != 2 || strings.Join(headings, " ") != "Nimexercises Keywithreasons" {
		t.Errorf("four exercises print on %d pages, as %q", pages, headings)
	}
	p.waitUntilSaved()
	p.do(chromedp.Reload())
	p.waitFor(`html[data-engine="ready"]`)
	if p.text(".papers") != sheet {
		t.Error("a reload changed the sheet")
	}
	s.press("another")
	p.until(`!location.hash.endsWith("seed=42")`)

	other := newTab(t, phone)
	other.open("worksheets/#edition=2/rules=plain,cap/count=4/seed=42.")
	if other.text(".papers") != sheet || p.text(".papers") == sheet {
		t.Error("a sheet should depend on its seed, and on nothing else")
	}
	other.open("teachers/")
	if pages, _ := other.printed(); pages != 1 {
		t.Errorf("the teachers' guide takes %d pages", pages)
	}
}

func TestOnlyPlayingOnFromALinkPutsTheSavedGameAway(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	s := player(p, mouse{p})
	p.open("play/")
	s.choose("opponent", "person")
	p.expectGame("nim 3 5 7", "nim_3_5_7/vs=person")
	p.waitUntilSaved()

	p.reload("play/#nim_2_2/moves=a1")
	p.expectGame("nim 1 1", "moves=a1,b1")
	s.press("analysis")
	p.waitForText(".playground .verdict", "I can force a win.")
	p.waitUntilSaved()
	p.reload("play/")
	p.expectGame("nim 3 5 7", "nim_3_5_7/vs=person")

	p.reload("play/#nim_2_2/moves=a1")
	p.expectGame("nim 1 1", "moves=a1,b1")
	s.choose("pick", "0 0")
	s.press("take")
	p.expectGame("nim 0 0", "a0,b0")
	p.waitUntilSaved()
	p.reload("play/")
	p.expectGame("nim 0 0", "a0,b0")
	s.press("resume")
	p.expectGame("nim 3 5 7", "nim_3_5_7/vs=person")
}

func TestBackReturnsToWhatWasSetUp(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	s := player(p, mouse{p})
	p.open("play/")
	s.press("arrange")
	s.write(positionField, "10 20 3")
	s.choose("game", "chomp")
	s.choose("game", "kayles")
	p.expectGame("kayles 5 8", "kayles_5_8")
	p.travel(-1)
	p.expectGame("nim 10 20 3", "nim_10_20_3")

	p.paste(positionField, "3\n1 2 3\n")
	p.waitFor(positionField + "[aria-invalid]")
	p.expectGame("3⏎1 2 3", "nim_10_20_3")
}
