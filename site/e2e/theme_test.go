//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/laststone/laststone/site/internal/driver"
)

const (
	lightPaper = "rgb(250, 246, 236)"
	darkPaper  = "rgb(25, 23, 20)"
	shownMenu  = `[...document.querySelectorAll(".theme select")].find(menu => menu.checkVisibility())`
)

// expectTheme waits for the page, the browser's own bar and controls, and the switch to agree.
func (p *tab) expectTheme(choice, paper string) {
	p.T.Helper()
	p.Until(`(style => {
		const bar = [...document.querySelectorAll("[name=theme-color]")].find(meta => matchMedia(meta.media).matches);
		const asRGB = Object.assign(document.createElement("i").style, {color: bar.content}).color;
		return [`+shownMenu+`?.value, style.backgroundColor, asRGB, style.colorScheme].join() === %s;
	})(getComputedStyle(document.documentElement))`, choice+","+paper+","+paper+","+map[string]string{lightPaper: "light", darkPaper: "dark"}[paper])
}

// chooseTheme types the first letter of a choice.
func (p *tab) chooseTheme(letter string) {
	driver.Eval[bool](p, `(`+shownMenu+`.blur(), `+shownMenu+`.focus(), true)`)
	p.Type(letter)
}

func TestAThemeIsChosenBeforeTheEngineAndKeptEverywhere(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	defer p.Host.HoldModule(t)()
	p.beforeEachPage(`new MutationObserver(() => document.body && (window.firstClasses ??= [...document.documentElement.classList])).observe(document, {childList: true, subtree: true})`)
	other := p.another()
	other.Visit("chapters/")
	p.Visit("")
	p.expectTheme("system", lightPaper)
	p.chooseTheme("d")
	p.expectTheme("dark", darkPaper)
	other.expectTheme("dark", darkPaper)

	p.Visit("practice/")
	p.expectTheme("dark", darkPaper)
	if !driver.Eval[bool](p, `firstClasses.includes("dark")`) {
		t.Error("the page's body came before its theme")
	}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	p.Until(`(style => style.colorScheme === "light" && style.color === "rgb(0, 0, 0)")(getComputedStyle(document.body))`)

	p.show(screen{width: 320, height: 568, dark: true})
	p.chooseTheme("l")
	p.expectTheme("light", lightPaper)
	p.chooseTheme("a")
	p.expectTheme("system", darkPaper)
	other.expectTheme("system", lightPaper)
}

func TestTheSingleFileKeepsAThemeThroughItsPagesWithStorageBlocked(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`)
	p.Visit("last-stone.html")
	p.expectTheme("system", lightPaper)
	p.chooseTheme("d")
	p.Click(`.bar a[href="#chapters/"]`)
	p.Until(`document.querySelector(".contents").checkVisibility()`)
	p.expectTheme("dark", darkPaper)
}
