//go:build !js

package e2e

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/internal/leftover"
)

func inEachTranslation(t *testing.T, test func(*testing.T, *build.Language)) {
	needBrowser(t)
	for _, language := range site.Languages[1:] {
		t.Run(language.Code, func(t *testing.T) {
			t.Parallel()
			test(t, language)
		})
	}
}

// prefer sets the browser's languages.
func (p *tab) prefer(tags ...string) {
	p.beforeEachPage(driver.Script(`Object.defineProperty(navigator, "languages", {configurable: true, value: %s})`, tags))
}

// newTabFor is that of a reader whose browser has a language, and whose addresses start in its folder.
func newTabFor(t *testing.T, language *build.Language, s screen) *tab {
	p := newTab(t, s)
	p.prefer(language.Tag)
	p.Host.Root += language.Folder
	return p
}

func linkTo(language *build.Language) string { return fmt.Sprintf("[hreflang=%q]", language.Tag) }

// switchTo uses the switch in the header or the remote, and expects to come to an address.
func (p *tab) switchTo(language *build.Language, within, address string) {
	p.T.Helper()
	p.Click(within + " .languages summary")
	p.Click(within + " .languages " + linkTo(language))
	p.Until(`location.href === %s && document.documentElement?.lang === %s`, p.Host.Root+language.Folder+address, language.Tag)
}

func TestTheSwitchKeepsTheReadersPlace(t *testing.T) {
	needBrowser(t)
	p, english := newTab(t, screen{width: 320, height: 568}), site.Languages[0]
	p.prefer("tlh")
	for _, language := range site.Languages[1:] {
		for _, address := range []string{"", "capped-take/#set-the-cap", "search/#3%204%205", "dare/#nim_2_3_5_7"} {
			p.Open(address)
			p.switchTo(language, ".bar", address)
			p.WaitFor(`html[data-engine="ready"]`)
			if height := measure(p, ".bar", "height"); height > 50 || len(p.TooWide("html")) > 0 {
				t.Errorf("in %s%s the header is %.0f px high, or too wide", language.Folder, address, height)
			}
		}
	}
	other := site.Languages[1]
	p.Open(other.Folder + "capped-take/#set-the-cap")
	driver.Eval[bool](p, `(document.querySelector(".step").scrollIntoView({behavior: "instant"}), true)`)
	p.WaitFor(".place summary")
	p.Until(`document.querySelector(".place li [aria-current]") === document.querySelector(".place li a")`)
	p.switchTo(english, ".bar", "capped-take/#"+p.Attribute(".step", "id"))

	p.Open("play/#nim_3_4_5")
	s := p.reader(".playground")
	s.Choose("pick", "0 2")
	s.Press("take")
	p.WaitForText(".playground .status", "I took")
	p.Until(`location.hash.length > "#nim_3_4_5".length + 6`)
	position := p.Attribute(".playground .board", "data-position")
	p.switchTo(other, ".bar", "play/"+driver.Eval[string](p, `location.hash`))
	p.WaitFor(fmt.Sprintf(`[data-engine="ready"] .playground [data-position=%q]`, position))

	p.show(desktop)
	p.Open("capped-take/?present#set-the-cap")
	p.switchTo(other, ".remote", "capped-take/?present#set-the-cap")
	p.WaitFor("#set-the-cap[data-showing]")
}

func TestTheSwitchNeedsNeitherTheEngineNorScripts(t *testing.T) {
	needBrowser(t)
	p, other := newTab(t, phone), site.Languages[1]
	p.prefer("tlh")
	defer p.Host.HoldModule(t)()
	p.Visit("capped-take/#set-the-cap")
	p.switchTo(other, ".bar", "capped-take/#set-the-cap")

	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.Visit(other.Folder + "wythoff/")
	click := func(selector string) { // the usual way waits on the page's timers
		at := driver.Eval[[2]float64](p, `(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%s).getBoundingClientRect())`, selector)
		p.Check(p.Protocol.ClickAt(at[0], at[1]))
	}
	click(".bar .languages summary")
	waiting, stop := context.WithTimeout(p.ctx, driver.Patience)
	defer stop()
	navigations := chromedp.Events(waiting, page.FrameNavigated)
	click(".bar .languages " + linkTo(site.Languages[0]))
	for event, err := range navigations {
		if p.Check(err); event.Frame.URL != p.Host.Root+"wythoff/" {
			t.Errorf("without scripts, the switch leads to %s", event.Frame.URL)
		}
		return
	}
	t.Error("without scripts, the switch leads nowhere")
}

func TestTheBrowsersLanguageIsOfferedOnce(t *testing.T) {
	inEachTranslation(t, func(t *testing.T, language *build.Language) {
		p := newTab(t, upright)
		p.prefer("en-GB", language.Tag)
		if p.Open("#second"); p.Count(".language-offer") > 0 {
			t.Error("a reader who prefers English is offered another language")
		}

		p.prefer("tlh", language.Tag+"-SG", "en")
		p.Reload("#second")
		p.WaitForText(fmt.Sprintf(".language-offer[lang=%q] a", language.Tag), language.Offer())
		if measure(p, ".language-offer", "bottom") > measure(p, ".bar", "bottom") {
			t.Error("the offer reaches below the header")
		}
		// Within one load, since the fonts may come in time for one load and not for the next.
		if moved := driver.Eval[float64](p, `((offer, top) => {
			const withOffer = top();
			offer.style.display = "none";
			const without = top();
			offer.style.display = "";
			return withOffer - without;
		})(document.querySelector(".language-offer"), () => document.querySelector("#second .board").getBoundingClientRect().top + scrollY)`); moved != 0 {
			t.Errorf("the offer moves the board by %g px", moved)
		}
		p.Click(".language-offer a")
		p.Until(`location.href === %s`, p.Host.Root+language.Folder+"#second")
		if p.Open("chapters/"); p.Count(".language-offer") > 0 {
			t.Error("the offer is made again")
		}

		driver.Eval[bool](p, `(localStorage.clear(), true)`)
		p.Open("")
		p.Click(".language-offer button")
		p.WaitFor(`html[lang="en"] .bar nav`)
	})
}

func TestProgressIsSharedBetweenLanguages(t *testing.T) {
	inEachTranslation(t, func(t *testing.T, language *build.Language) {
		p := newTab(t, desktop)
		p.finishStep("#single-stones")
		p.Open(language.Folder + "#single-stones")
		p.WaitFor(`#single-stones [data-goal="reached"]`)
		p.Open(language.Folder + "#no-draws")
		p.reader("#no-draws [data-goal]").Complete()
		p.WaitUntilSaved()
		p.Open(language.Folder + "boutons-proof/#rematch")
		s := p.reader("#rematch .widget")
		s.Press("seat")
		s.Choose("pick", "3 0")
		s.Press("take")
		p.WaitUntilSaved()

		p.Open("")
		p.Click(".resume:not([hidden])")
		p.WaitFor(`html[data-engine="ready"][lang="en"] #rematch:target [data-position="nim 1 3 2 0"]`)
		p.Open(language.Folder + "chapters/")
		exported := p.export()

		elsewhere := newTab(t, desktop)
		elsewhere.Open("chapters/")
		elsewhere.chooseFile("progress.txt", exported)
		elsewhere.WaitFor(".keeping .status.right")
		elsewhere.WaitUntilSaved()
		elsewhere.expectDone("#single-stones", "#no-draws")
	})
}

// expectPreviewIn chooses a stone on the front page's board, and waits for a button in the language.
func (p *tab) expectPreviewIn(language *build.Language) {
	p.T.Helper()
	p.Click(`#play input.socket`)
	p.WaitFor("#play [name=take]:not([aria-disabled])")
	p.WaitForText("#play [name=hint]", language.Words.Format(msg.New("Hint")))
	p.Until(`%v !== document.querySelector("#play .status").textContent.includes("That would leave")`, language.Words.Translate != nil && p.Count("#play .status[lang=en]") == 0)
}

func TestAReaderStoresOnlyTheirLanguagesAndOneModule(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	var asked sync.Map
	p.Host.Before(func(_ http.ResponseWriter, r *http.Request) (answered bool) {
		asked.Store(strings.TrimPrefix(r.URL.Path, driver.SubPath), true)
		return false
	})
	// English comes second, so that its worker stands over one language that is stored and one that is not.
	order := slices.Clone(site.Languages)
	order[0], order[1] = order[1], order[0]
	for i, language := range order {
		p.store(language.Folder)
		catalogues := 0
		for name := range asked.Range {
			folder, _ := path.Split(name.(string))
			if strings.Contains(name.(string), "words-") {
				catalogues++
			} else if slices.ContainsFunc(order[i+1:], func(later *build.Language) bool { return folder == later.Folder+"chapters/" }) {
				t.Errorf("a reader of %s has downloaded %s", language.Code, name)
			}
		}
		if catalogues != max(i, 1) {
			t.Errorf("with %d languages, %d catalogues were downloaded", i+1, catalogues)
		}
	}
	if modules := p.storedModules(); modules != 1 {
		t.Errorf("the module is stored %d times", modules)
	}
	p.Host.Close()
	for _, language := range order {
		p.store(language.Folder + "wythoff/")
		p.Open(language.Folder)
		p.expectPreviewIn(language)
	}
}

func (p *tab) storedModules() int {
	return driver.Eval[int](p, `caches.keys().then(names => Promise.all(names.map(async name => (await caches.open(name)).keys())))
		.then(all => all.flat().filter(({url}) => url.endsWith(".wasm.gz")).length)`)
}

func TestOneLanguagesUpdatesLeaveAnotherWhole(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p, other := newTab(t, desktop), site.Languages[1]
	next, err := nextRelease()
	p.Check(err)
	p.store(other.Folder)
	p.store("")
	var deployed *build.Output
	// After two updates, no version in the language needs the first module.
	updateTwice := func() {
		for _, mark := range []string{"", "again"} {
			version := driver.Eval[string](p, `document.querySelector("meta[name=version]").content`)
			deployed = &build.Output{Files: map[string][]byte{}}
			for name, content := range next.Files {
				if deployed.Files[name] = content; mark != "" && (path.Base(name) == "sw.js" || path.Ext(name) == ".html") {
					deployed.Files[name] = []byte(strings.ReplaceAll(string(content), version, version+mark))
				}
			}
			p.Host.Deploy(driver.SubPath, deployed)
			if state := p.checkForUpdate(); state != "activated" {
				t.Fatalf("the update is %s", state)
			}
			p.store(strings.TrimPrefix(driver.Eval[string](p, `location.origin + location.pathname`), p.Host.Root) + "?" + mark)
		}
	}
	updateTwice()
	// Only the other language goes back, since a late check for an update would take English back too.
	mixed := &build.Output{Files: maps.Clone(deployed.Files)}
	for name, content := range site.Files {
		if strings.HasPrefix(name, other.Folder) || strings.HasPrefix(name, "assets/") {
			mixed.Files[name] = content
		}
	}
	p.Host.Deploy(driver.SubPath, mixed)
	if modules := p.storedModules(); modules != 2 {
		t.Errorf("two languages at different versions have %d modules", modules)
	}
	p.Host.InterceptModule(func(w http.ResponseWriter) bool { w.WriteHeader(http.StatusServiceUnavailable); return true })
	p.store(other.Folder)
	p.expectPreviewIn(other)
	p.Host.InterceptModule(nil)
	updateTwice()
	if modules := p.storedModules(); modules != 1 {
		t.Errorf("with both up to date, %d modules are stored", modules)
	}
}

func TestEachLanguageHasItsSingleFile(t *testing.T) {
	inEachTranslation(t, func(t *testing.T, language *build.Language) {
		p := newTab(t, desktop)
		p.finishStep("#single-stones")
		p.Open(language.Folder + build.SingleFile + "#single-stones") // on the site, it has the site's progress
		p.WaitFor(`#single-stones [data-goal="reached"]`)
		p.Host.Deploy(driver.SubPath, &build.Output{Files: map[string][]byte{build.SingleFile: site.Files[language.Folder+build.SingleFile]}})
		p.UseSingleFile()
		p.Open("")
		p.expectPreviewIn(language)
		if p.Attribute("html", "lang") != language.Tag || p.Count(".languages") > 0 {
			t.Error("the file has the wrong lang, or a switch that leads nowhere")
		}
	})
}

func TestABoardFollowsItsPagesLanguage(t *testing.T) {
	needBrowser(t)
	p, english := newTab(t, desktop), site.Languages[0]
	wanted := map[string]*build.Language{"": english, "tlh": english, "not a tag": english}
	for _, language := range site.Languages[1:] {
		// Braille is no language's usual script.
		first, _, _ := strings.Cut(language.Tag, "-")
		wanted[language.Tag], wanted[language.Tag+"-MX"], wanted[first+"-Brai"] = language, language, english
		if language.Tag == "zh-Hans" {
			wanted["zh"], wanted["zh_cn"], wanted["zh-TW"], wanted["zh-Hant"] = language, language, english, english
		}
	}
	page := fmt.Sprintf(`<!doctype html><meta charset=utf-8><link rel=icon href="data:,"><script src="%sembed.js"></script>`, p.Host.Root)
	for tag := range wanted {
		page += fmt.Sprintf(`<div lang=%q style="position: absolute; top: 0"><p><nim-board id=%q position="tactix 3x3" analysis></nim-board></div>`, tag, "in "+tag)
	}
	author := driver.NewHost(t, site)
	author.Deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": []byte(page)}})
	p.Navigate(author.URL + "/blog/")
	expect := func(id string, language *build.Language) {
		t.Helper()
		p.Until(`%s?.lang === %s && %s?.textContent === %s`, driver.InBoard(id, ".embedded"), language.Tag, driver.InBoard(id, ".elsewhere"), language.Words.Format(msg.New("Open in Last Stone")))
		p.Until(`%s?.textContent`, driver.InBoard(id, ".why")) // which the worker gives
		why := driver.Eval[string](p, `%s?.textContent ?? ""`, driver.InBoard(id, ".why:not([lang=en])"))
		if language != english && len(leftover.NewFinder(language.English, language.Words).InText(why)) > 0 {
			t.Errorf("the board %s says %q", id, why)
		}
		if link := driver.Eval[string](p, `%s.href`, driver.InBoard(id, ".elsewhere")); !strings.HasPrefix(link, p.Host.Root+language.Folder+"play/#") {
			t.Errorf("the board %s leads to %s", id, link)
		}
	}
	for tag, language := range wanted {
		expect("in "+tag, language)
	}
	driver.Eval[string](p, `document.getElementById("in tlh").lang = %s`, site.Languages[1].Tag)
	expect("in tlh", site.Languages[1])
	if modules := driver.Eval[int](p, `performance.getEntriesByType("resource").filter(({name}) => name.includes("/engine-")).length`); modules != 1 {
		t.Errorf("the module was fetched %d times", modules)
	}
}

func TestWhatIsMadeInALanguageStaysInIt(t *testing.T) {
	inEachTranslation(t, func(t *testing.T, language *build.Language) {
		p := newAuthor(t)
		p.Host.AllowMissing.Store(true)
		root := p.Host.Root + language.Folder
		p.Open(language.Folder + "play/")
		if code := p.embedCode("nim_1_2"); !strings.Contains(code, `src="`+root+"frame/#nim_1_2") {
			t.Errorf("the embed code is %s", code)
		}
		if answer := driver.Eval[string](p, `lastStone.solve("3 4 x").then(JSON.stringify, String)`); !strings.Contains(answer, " is ") {
			t.Errorf("solve answers %s", answer)
		}
		p.Visit(language.Folder + "frame/#nim_1_2")
		p.Until(`%s?.lang === %s && %s?.href.startsWith(%s)`, driver.InBoard("board", ".embedded"), language.Tag, driver.InBoard("board", ".elsewhere"), root)

		p.Visit(language.Folder + "no/such/page")
		p.Until(`document.querySelector("a").href === %s && document.documentElement?.lang === %s`, root+"chapters/", language.Tag)
		p.WaitForText("main", language.Words.Format(msg.New("There is no page at this address.")))
	})
}
