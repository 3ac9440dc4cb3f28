//go:build !js

package e2e

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/internal/lesson"
)

// textBlock is the width of A4 and the height of Letter, less the margins: the least that a page holds.
var textBlock = screen{width: 665, height: 935, dark: true}

var (
	pdfPage  = regexp.MustCompile(`/Type /Page\b`)
	pdfTitle = regexp.MustCompile(`/Title (?:\((.*)\)|<FEFF(\w+)>)\n/Dest`)
	notAWord = regexp.MustCompile(`<.*?>|&\w+;|[^A-Za-z]`)
)

// printed prints to PDF, and reads back its length and, from its outline, its headings.
func (p *tab) printed() (pages int, headings []string) {
	pdf := call(p, page.PrintToPDF, page.PrintToPDFParams{GenerateTaggedPDF: new(true), GenerateDocumentOutline: new(true)}).Data
	for _, title := range pdfTitle.FindAllSubmatch(pdf, -1) {
		var wide []uint16
		for digits := range slices.Chunk(title[2], 4) {
			unit, _ := strconv.ParseUint(string(digits), 16, 16)
			wide = append(wide, uint16(unit))
		}
		headings = append(headings, letters(string(title[1])+string(utf16.Decode(wide))))
	}
	return len(pdfPage.FindAll(pdf, -1)), headings
}

func letters(markup string) string { return notAWord.ReplaceAllString(markup, "") }

// expectHandout prints, and expects a chapter's title and steps, and no other chapter's.
func (p *tab) expectHandout(chapter *lesson.Chapter) {
	p.T.Helper()
	pages, headings := p.printed()
	want := []string{chapter.Title}
	exercises := 0
	for _, step := range chapter.Steps {
		want, exercises = append(want, string(step.Title)), exercises+len(step.Exercises)
	}
	for _, title := range want {
		if !slices.Contains(headings, letters(title)) {
			p.T.Errorf("%s: %q was not printed", chapter.File, title)
		}
	}
	if len(headings) != len(want)+exercises || pages < 2 || pages > len(chapter.Steps)*2/3 {
		p.T.Errorf("%s: %d pages, with the headings %s", chapter.File, pages, strings.Join(headings, ", "))
	}
}

func TestAChapterPrintsWholeHoweverItIsShown(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("")
	p.expectHandout(site.Chapters[0])

	p.Open(site.Chapters[12].Address + "?present#stalks")
	p.expectHandout(site.Chapters[12])

	p.UseSingleFile()
	p.Open("?present#boutons-proof/restore")
	p.expectHandout(site.Chapters[3])
}

func TestAHandoutShowsEachPositionAsItBegan(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("boutons-proof/#repair")
	p.reader("#repair .move").Complete()
	const boards = `[...document.querySelectorAll("#repair .board")].map(board => board.dataset.position).join(", ")`
	played := driver.Eval[string](p, boards)
	// The browser's dialogue cannot be worked from here, so the menu's request is only noted.
	driver.Eval[bool](p, `(print = () => window.asked = true, addEventListener("beforeprint", () => window.onPaper = `+boards+`), true)`)
	p.Click(".place summary")
	p.Click(`[data-classroom="print"]`)
	p.Until(`window.asked`)

	p.expectHandout(site.Chapters[3])
	if got, want := driver.Eval[string](p, `window.onPaper`), "3 4 5, 2 5 14, 7 9 11 13"; strings.ReplaceAll(got, "nim ", "") != want {
		t.Errorf("the handout has %s, want %s", got, want)
	}
	if after := driver.Eval[string](p, boards); after != played {
		t.Errorf("printing changed the board from %s to %s", played, after)
	}
}

func TestNoFigureCanBeCutOnPaper(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, textBlock)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print", Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	// The single file lays out every chapter for the price of one start.
	p.Open(build.SingleFile)
	for _, chapter := range site.Chapters {
		faults := driver.Eval[[]string](p, `(address => {
			location.hash = address || "page--main";
			const all = selector => [...document.querySelector(":target").querySelectorAll(selector)];
			const name = fault => e => e.closest(".step")?.id + " " + (e.className || e.localName) + " " + fault;
			const shows = e => e.checkVisibility({visibilityProperty: true});
			const whole = all(".widget, .statement, .exercise, .wide");
			return [
				...all("h1, .step, .reveal, .widget, .lines .here, .ask .chip").filter(e => !shows(e)).map(name("is hidden")),
				...all(".widget button:not(.swatch), summary, [type=range], .skip, .onward").filter(shows).map(name("is of no use")),
				...whole.filter(e => getComputedStyle(e).breakInside !== "avoid").map(name("may be cut")),
				...whole.filter(e => e.offsetHeight > 0.7 * innerHeight).map(name("is too tall")),
				...all(".widget, .display, .step").filter(e => e.scrollWidth > e.clientWidth + 1).map(name("is too wide")),
				...all("h2").filter(e => getComputedStyle(e).color !== "rgb(0, 0, 0)").map(name("is not black")),
			];
		})(%s)`, chapter.Address)
		if len(faults) > 0 {
			t.Errorf("%s: %q", chapter.File, faults)
		}
	}
}

// A slide along a line is a move of the game, but a slider is a control.
var ofTheScreen = regexp.MustCompile(`(?i).{0,40}\b(tap|press|click|type|drag|scroll|sliders?|buttons?|switch to|for hints|the \w+ view)\b.{0,40}`)

func TestNothingOnPaperSpeaksOfTheControls(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, textBlock)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.Open(build.SingleFile)
	addresses := []string{"worksheets/rules=plain,cap,rows,misere/count=30/level=5", "glossary/"}
	for _, chapter := range site.Chapters {
		addresses = append(addresses, cmp.Or(chapter.Address, "page--main"))
	}
	for _, address := range addresses {
		driver.Eval[string](p, `location.hash = %s`, address)
		if strings.HasPrefix(address, "worksheets") {
			p.WaitForText(".masthead", "Level 5")
		}
		words := driver.Eval[string](p, `(dispatchEvent(new Event("beforeprint")), document.body.innerText)`)
		driver.Eval[bool](p, `dispatchEvent(new Event("afterprint"))`)
		if found := ofTheScreen.FindAllString(words, -1); found != nil || len(words) < 2000 {
			t.Errorf("%s, in %d bytes: %q", address, len(words), found)
		}
	}
}
