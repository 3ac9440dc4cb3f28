//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/site/internal/driver"
)

// geometry is the place of every box that the engine could move.
const geometry = `JSON.stringify([...document.querySelectorAll(".step, .widget, .widget *, .colophon")].map(e => e.getBoundingClientRect()))`

func TestPagesAreWholeBeforeTheEngineAndDoNotShift(t *testing.T) {
	needBrowser(t)
	for _, chapter := range site.Chapters {
		t.Run(chapter.File, func(t *testing.T) {
			if !slices.Contains(wholeChapters, chapter.Address) {
				sweep(t)
			}
			p := newTab(t, phone)
			release := p.Host.HoldModule(t)
			p.Visit(chapter.Address + "#exercises")
			p.WaitFor(`html[data-engine="loading"] #exercises .widget`)
			p.WaitFor(".step :is(.pebble, .tile)")
			before := driver.Eval[string](p, geometry)
			release()
			p.WaitFor(`html[data-engine="ready"]`)
			if driver.Eval[string](p, geometry) != before {
				t.Error("something moved when the engine arrived")
			}
			shifts := driver.Eval[int](p, `(observer => (observer.observe({type: "layout-shift", buffered: true}), observer.takeRecords().length))(new PerformanceObserver(() => {}))`)
			if shifts > 0 {
				t.Errorf("the browser counted %d layout shifts", shifts)
			}
		})
	}
}

func TestASlowFirstVisitAsksForNoTextFont(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.beforeEachPage(`Object.defineProperty(PerformanceResourceTiming.prototype, "requestStart", {value: -1000})`)
	const textFonts = `performance.getEntriesByType("resource").filter(entry => /assets.(text|bold|italic|sans|signs)-/.test(entry.name)).length`
	p.Open("")
	if asked := driver.Eval[int](p, textFonts); asked > 0 {
		t.Errorf("%d fonts shared the line with the engine", asked)
	}
	p.Click(".bar nav > a")
	p.Until(`location.pathname.endsWith("chapters/") && ` + textFonts + ` === 6`)
}

func TestAnEarlyChoiceShowsAtOnceAndIsPlayedLater(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	release := p.Host.HoldModule(t)
	p.Visit("")
	s := p.reader("#play .widget")
	s.Choose("pick", "2 3")
	s.Choose("pick", "3 0")
	s.Choose("pick", "3 0")
	p.Until(`[...document.querySelectorAll("#play .pebble")].filter(e => getComputedStyle(e).opacity === "0").length === 7`)
	s.Press("take")
	p.WaitFor(`html[data-engine="loading"] #play .waiting`)
	s.Use("#play .skip")
	p.WaitFor("#play .reveal")

	release()
	s.ExpectPosition("nim 1 3 2 0")
	if p.Shows(".waiting") {
		t.Error("the board still says that it is waiting")
	}
}

func TestAFailedEngineSaysSoAndCanBeRetried(t *testing.T) {
	needBrowser(t)
	for cause, answer := range map[string]func(http.ResponseWriter){
		"503":         func(w http.ResponseWriter) { w.WriteHeader(http.StatusServiceUnavailable) },
		"WebAssembly": func(w http.ResponseWriter) { w.Write([]byte("<html>Sign in to this network")) },
	} {
		p := newTab(t, phone)
		p.Host.InterceptModule(func(w http.ResponseWriter) bool { answer(w); return true })
		p.Visit("")
		p.WaitFor(`html[data-engine="failed"] .engine-failed`)
		p.WaitForText(".engine-failed", cause)
		expectEssay(p)
		if driver.Eval[string](p, `lastStone.solve("1").then(() => "answered", () => "refused")`) != "refused" {
			t.Error("solve answered without an engine")
		}

		p.Host.InterceptModule(nil)
		p.Click("[data-retry]")
		p.WaitFor(`html[data-engine="ready"]`)
		p.reader("#play .widget").Choose("pick", "0 0")
		p.WaitForText("#play .main", "Take 1 from row A")
		if p.Shows(".engine-failed") {
			t.Error("the notice outlasts the failure")
		}
	}
}

func expectEssay(p *tab) {
	p.T.Helper()
	if hidden := driver.Eval[int](p, `[...document.querySelectorAll(".step, .reveal, .step .board, .here")].filter(e => !e.checkVisibility({visibilityProperty: true})).length`); hidden > 0 || !p.Shows(".board") {
		p.T.Errorf("%d parts of the text are hidden", hidden)
	}
}

func TestWithoutScriptsAChapterIsAnEssay(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.Visit("boutons-proof/")
	if p.Count("html[data-engine]") > 0 {
		t.Fatal("scripts ran")
	}
	expectEssay(p)
}

func TestAHostThatInflatesTheModule(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Host.InterceptModule(func(w http.ResponseWriter) bool {
		w.Header().Set("Content-Encoding", "gzip")
		return false
	})
	p.store("")
	p.Host.Close()
	p.Open("chapters/")
	if outcome := driver.Eval[string](p, `lastStone.solve("1 2 3").then(a => a.outcome)`); outcome != "loss" {
		t.Errorf("1 2 3 is a %s", outcome)
	}
}

func TestSolveInThePageEqualsTheCommand(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	tallStalk := "hackenbush 0"
	for point := range 1000 {
		tallStalk += fmt.Sprint("-", point+1)
	}
	p.Visit("chapters/") // solve itself waits for the engine
	for _, text := range []string{
		"３, ４, ５", "6 7 12 14 rows=2", "9223372036854775807 5 cap=3 misère", "1 1 1 2 rows=2 cap=1", "1,000", "",
		"900000 900001 900003 900007 rows=2 cap=1", // as deep as search goes
		"kayles 1000000000000000000", "wythoff 40 5 + chomp 3x4", "1 2 4 players=3", "tactix 4x4", tallStalk,
	} {
		line, _ := engine.SolveJSON(text)
		var want map[string]any
		p.Check(json.Unmarshal([]byte(line), &want))
		if got := driver.Eval[map[string]any](p, `lastStone.solve(%s)`, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
