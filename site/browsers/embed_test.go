//go:build unix

package browsers

import (
	"fmt"
	"testing"
)

const hostPage = `<!doctype html><meta charset=utf-8><link rel=icon href="data:,">
<meta http-equiv=Content-Security-Policy content="default-src 'none'; img-src data:; script-src 'nonce-n' 'wasm-unsafe-eval'; worker-src blob:">
<script nonce=n>addEventListener("nim-end", event => document.title = "won by the " + event.detail.winner)</script>
<script nonce=n src="%sembed.js"></script>
<nim-board id=plain position="1 2"></nim-board>
<nim-board id=hard position="tactix 4x4" first=computer analysis theme=dark></nim-board>`

const inBoard = `document.getElementById(%s).shadowRoot?.querySelector(%s)`

func (p *tab) clickIn(id, selector string) {
	p.t.Helper()
	p.until(inBoard, id, selector)
	p.clickAt(eval[[2]int](p, aim+"("+inBoard+")", id, selector))
}

func TestBoardsInAPageOfAnotherOrigin(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		p.navigate(newHost(p.t, map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.host.url)}).url)
		p.clickIn("plain", `[value="1 1"]`)
		p.clickIn("plain", "[name=take]")
		p.until(inBoard+`.textContent.includes("I took")`, "plain", ".status")
		p.clickIn("plain", "[name=pick]")
		p.clickIn("plain", "[name=take]")
		p.until(`document.title === "won by the reader"`)

		p.clickIn("hard", "[name=begin]")
		p.until(inBoard, "hard", ".winning button:not([aria-disabled])")
		p.until(inBoard+`?.textContent === "You can force a win."`, "hard", ".verdict")
		p.photograph("boards")
	})
}
