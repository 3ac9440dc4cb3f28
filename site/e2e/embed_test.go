//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/site/internal/build"
)

// hostPage has styles that would wreck a board, the globals of another Go program, and a strict policy.
const hostPage = `<!doctype html><meta charset=utf-8><link rel=icon href="data:,">
<meta http-equiv=Content-Security-Policy content="default-src 'none'; img-src data:; style-src 'nonce-n'; script-src 'nonce-n' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:">
<style nonce=n>
	html { font-size: 62.5%% } body { font: italic 40px cursive; color: red; letter-spacing: 5px; --ink: red; --tint: red }
	p, button, div, span { color: red !important } #gap { height: 3000px }
</style>
<script nonce=n>
	window.Go = window.fs = "the host's";
	window.heard = [];
	for (const name of ["move", "end", "error"]) addEventListener("nim-" + name, e => heard.push(e.target.id + " " + name + " " + JSON.stringify(e.detail, Object.keys(e.detail).sort())));
	addEventListener("DOMContentLoaded", () => window.globals = Object.keys(window));
</script>
<script nonce=n src="%sembed.js"></script>
<form id=own class="widget status">The host's</form><div id=gap></div>
<nim-board id=plain position="1 2"></nim-board>
<nim-board id=hard position="tactix 4x4" first=computer analysis theme=dark></nim-board>
<nim-board id=bad position="<b>3</b>"></nim-board>`

func inBoard(id, selector string) code {
	return code(script(`document.getElementById(%s).shadowRoot.querySelector(%s)`, id, selector))
}

func (p *tab) clickIn(id, selector string) {
	p.t.Helper()
	p.until(`%s`, inBoard(id, selector))
	at := eval[[2]float64](p, `(element => {
		element.scrollIntoView({block: "center", behavior: "instant"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(%s)`, inBoard(id, selector))
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func TestBoardsInAnotherPage(t *testing.T) {
	needBrowser(t)
	for _, origin := range []string{"same", "another"} {
		t.Run(origin, func(t *testing.T) {
			t.Parallel()
			p := newTab(t, desktop)
			p.allowServiceWorker()
			author := p.host
			if origin == "another" {
				author = newHost(t)
			}
			author.deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.host.url)}})
			p.do(chromedp.Navigate(author.URL + "/blog/"))
			const fetched = `performance.getEntriesByType("resource").map(entry => entry.name.split("/").pop().split("-")[0])`
			const ownStyle = `(style => [...style].map(name => style.getPropertyValue(name)).join())(getComputedStyle(own))`
			before := eval[string](p, ownStyle)
			if names := eval[[]string](p, `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(`+fetched+`))))`); len(names) != 1 {
				t.Errorf("with no board in view, the page fetched %q", names)
			}

			eval[bool](p, `(plain.scrollIntoView(), true)`)
			p.clickIn("plain", `[value="1 1"]`)
			p.clickIn("plain", "[name=take]")
			p.until(`heard.length >= 2 && %s`, inBoard("plain", "[name=take]"))
			p.clickIn("plain", "[name=pick]")
			p.clickIn("plain", "[name=take]")
			p.until(`heard.some(line => line.includes(" end "))`)
			heard := eval[[]string](p, `heard.filter(line => line.startsWith("plain"))`)
			if len(heard) != 4 || heard[0] != `plain move {"by":"reader","from":"nim 1 2","position":"nim 1 1","seat":1}` || !strings.Contains(heard[1], `"by":"computer"`) ||
				heard[3] != `plain end {"position":"nim 0 0","seat":1,"winner":"reader"}` {
				t.Errorf("the page heard %q", heard)
			}

			p.clickIn("hard", "[name=begin]")
			p.until(`%s?.textContent === "You can force a win." && %s`, inBoard("hard", ".verdict"), inBoard("hard", ".winning button:not([aria-disabled])"))
			if ink := eval[string](p, `getComputedStyle(%s).color`, inBoard("hard", ".verdict")); ink != "rgb(238, 231, 217)" {
				t.Errorf("the dark board's ink is %s", ink)
			}
			eval[bool](p, `(bad.scrollIntoView(), true)`)
			p.until(`%s?.textContent.includes('"<" has no meaning') && heard.some(line => line.startsWith("bad error"))`, inBoard("bad", "[role=alert]"))
			eval[bool](p, `(bad.setAttribute("position", "chomp 2x3"), hard.remove(), true)`)
			p.until(`%s`, inBoard("bad", ".chocolate"))

			look := eval[string](p, `(style => [style.fontSize, style.fontStyle, style.letterSpacing, style.color].join())(getComputedStyle(%s))`, inBoard("bad", ".status"))
			if look != "15.04px,normal,normal,rgb(38, 34, 29)" || eval[string](p, ownStyle) != before {
				t.Errorf("styles have leaked: a board's words are %s", look)
			}
			if names := eval[[]string](p, fetched); !slices.Equal(names, []string{"embed.js", "embed", "engine"}) {
				t.Errorf("the page fetched %q", names)
			}
			left := eval[string](p, `(async () => JSON.stringify([Go, fs, Object.keys(window).filter(name => name !== "globals" && !globals.includes(name)),
				localStorage.length + sessionStorage.length, document.cookie, await indexedDB.databases(), await caches.keys(), await navigator.serviceWorker.getRegistrations()]))()`)
			if left != `["the host's","the host's",[],0,"",[],[],[]]` {
				t.Errorf("the host page is left with %s", left)
			}
		})
	}
}

func TestEmbeddedBoardsSayThatTheEngineFailedAndCanBeRetried(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.mayDie.Store(true)
	p.host.deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.host.url)}})
	p.host.interceptModule(func(w http.ResponseWriter) bool { w.WriteHeader(http.StatusServiceUnavailable); return true })
	p.do(chromedp.Navigate(p.host.URL + "/blog/"))
	expectNotice := func(id, words string) {
		t.Helper()
		p.until(`%s?.textContent.includes(%s) && heard.some(line => line.startsWith(%s + " error") && line.includes(%[2]s))`, inBoard(id, "[role=alert]"), words, id)
	}
	expectPlay := func(id string) {
		t.Helper()
		p.clickIn(id, `[value="1 1"]`)
		p.until(`%s.textContent.includes("That would leave 1 1")`, inBoard(id, ".status"))
	}
	eval[bool](p, `(hard.remove(), plain.scrollIntoView(), true)`)
	expectNotice("plain", "503")
	expectNotice("bad", "503")
	p.host.onModule.Store(nil)
	eval[bool](p, `(bad.setAttribute("position", "2 2"), true)`)
	p.clickIn("bad", "[role=alert] button")
	p.clickIn("plain", "[role=alert] button")
	expectPlay("plain")

	// A form that is new to the program, and whose directive cannot be read, makes it panic.
	eval[bool](p, `(form => (form.dataset.spec = "broken", form.replaceWith(form.cloneNode(true)), true))(%s)`, inBoard("plain", "form"))
	p.clickIn("plain", "[name=take]")
	expectNotice("plain", "stopped")
	expectNotice("bad", "stopped")
	p.clickIn("plain", "[role=alert] button")
	expectPlay("plain")
	eval[bool](p, `(bad.setAttribute("position", "1 2"), true)`)
	expectPlay("bad")
}

func TestTheEmbeddingPagesExampleWorksOffline(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.store("chapters/")
	p.host.Close()
	p.open("embedding/")
	eval[string](p, `document.querySelector("nim-board").id = "first"`)
	p.clickIn("first", `[value="0 1"]`)
	p.until(`%s.textContent.includes("That would leave 1 4 5")`, inBoard("first", ".status"))
}
