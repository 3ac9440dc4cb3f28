//go:build !js

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/site/internal/driver"
)

func expectNoOverflow(p *tab) {
	p.T.Helper()
	if wide := p.TooWide("html, .display, .widget"); len(wide) > 0 {
		p.T.Errorf("at %d px, too wide: %v", driver.Eval[int](p, `innerWidth`), wide)
	}
}

// expectReflow tries the narrowest window, and then the browser's default font size doubled.
func expectReflow(p *tab) {
	p.T.Helper()
	for _, c := range []struct{ width, fontSize int64 }{{320, 16}, {desktop.width, 32}, {phone.width, 32}} {
		p.setDefaultFontSize(c.fontSize)
		p.do(chromedp.EmulateViewport(c.width, desktop.height))
		for _, fault := range p.LayoutFaults() {
			p.T.Errorf("at %d px with text of %d px, %s", c.width, c.fontSize, fault)
		}
	}
	p.setDefaultFontSize(16)
}

func (p *tab) setDefaultFontSize(pixels int64) {
	call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels, Fixed: pixels * 13 / 16}})
}

func TestTheLayoutProbeFindsEachKindOfFault(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("")
	for fault, style := range map[string]string{
		"too wide":         "position: relative; left: 50vw",
		"cut off":          "min-height: 0; height: 2px; overflow: hidden",
		"out of its frame": "translate: 0 -100vh",
		"overlap":          "margin-top: -2em",
	} {
		driver.Eval[string](p, `document.querySelector("#play .status").style.cssText = %s`, style)
		if found := strings.Join(p.LayoutFaults(), "\n"); !strings.Contains(found, fault) {
			t.Errorf("with %s, the probe found only %q", style, found)
		}
	}
	driver.Eval[string](p, `(document.querySelector("#play .status").style.cssText = "", document.querySelector("#play h2").style.cssText = "min-width: 200vw")`)
	if wide := p.TooWide("html"); len(wide) == 0 {
		p.T.Error("a heading twice as wide as the window was not found")
	}
}

func expectLargeControls(p *tab, address string) {
	small := driver.Eval[[]string](p, `[...document.querySelectorAll(".widget :is(button, input, summary):not(.socket[aria-disabled]), .bar a, .onward a, .skip")].filter(control => {
		const board = control.closest(".board");
		if (control.matches(".socket") && (!board.matches(".rows") || /\b([89]|1[0-5])\b/.test(board.dataset.position))) {
			// A row that does not fit needs another way to choose: by one stone, or in a proof, none.
			return !control.form.querySelector(".adjust, .lines");
		}
		const box = control.getBoundingClientRect();
		// Nor do the map's nine squares or the wide boards of part III, which get the 24 px of WCAG AA.
		const wide = control.matches(".swatch, [name^=cell], [data-spec*=wythoff] [name=paint]");
		return control.checkVisibility() && Math.min(box.width, box.height) < (wide ? 24 : 43.95);
	}).map(control => control.closest(".step")?.id + " " + control.name)`)
	if len(small) > 0 {
		p.T.Errorf("%s: too small: %v", address, small)
	}
}

func TestTheFrontPageIsPlayableWithoutScrolling(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("")
	for _, s := range []screen{{width: 320, height: 568}, phone, desktop, {width: 1920, height: 1080}} {
		p.show(s)
		if bottom := driver.Eval[float64](p, `document.querySelector("#play .main").getBoundingClientRect().bottom + scrollY`); bottom > float64(s.height) {
			t.Errorf("at %d×%d the main button ends at %.0f", s.width, s.height, bottom)
		}
	}
}

func TestTheFontsLoadAndDarkIsDark(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.Open("hidden-order/")
	if loaded := driver.Eval[int](p, `Promise.all(document.querySelector("[data-fonts]").dataset.fonts.split(" ").map(font => new FontFace("probe", "url(" + font + ")").load())).then(all => all.length)`); loaded != 7 {
		t.Errorf("%d fonts loaded, want 7", loaded)
	}
	const red = `parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4))`
	light := driver.Eval[int](p, red)
	p.show(screen{width: 1280, height: 800, dark: true})
	if dark := driver.Eval[int](p, red); light < 200 || dark > 60 {
		t.Errorf("the page's red level is %d in light and %d in dark", light, dark)
	}
}
