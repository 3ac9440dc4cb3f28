//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func expectNoOverflow(p *tab) {
	p.t.Helper()
	if wide := eval[[]string](p, `[...document.querySelectorAll("html, .display, .widget")].filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.closest(".step")?.id ?? "the page")`); len(wide) > 0 {
		p.t.Errorf("at %d px, too wide: %v", eval[int](p, `innerWidth`), wide)
	}
}

func TestNoPageOverflowsAndControlsAre44PixelsWhereTheyFit(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	addresses := []string{"chapters/"}
	for _, chapter := range site.Pages() {
		addresses = append(addresses, chapter.Address+"#exercises")
	}
	for _, address := range addresses {
		p.open(address)
		for _, width := range []int64{320, 640, 896, 1280, 1920, phone.width} {
			p.do(chromedp.EmulateViewport(width, 900))
			expectNoOverflow(p)
		}
		expectLargeControls(p, address)
	}
}

func expectLargeControls(p *tab, address string) {
	small := eval[[]string](p, `[...document.querySelectorAll(".widget :is(button, input, summary), .bar a, .onward a, .skip")].filter(control => {
		const board = control.closest(".board");
		if (control.matches(".socket") && (!board.matches(".rows") || /\b([89]|1[0-5])\b/.test(board.dataset.position))) {
			// A row that does not fit needs another way to choose: by one stone, or in a proof, none.
			return !control.form.querySelector(".adjust, .lines");
		}
		const box = control.getBoundingClientRect();
		// Nor do the map's nine squares or the wide boards of part III, which get the 24 px of WCAG AA.
		const wide = control.matches(".swatch, [name=cell], [data-spec*=wythoff] [name=paint]");
		return control.checkVisibility() && Math.min(box.width, box.height) < (wide ? 24 : 43.95);
	}).map(control => control.closest(".step")?.id + " " + control.name)`)
	if len(small) > 0 {
		p.t.Errorf("%s: too small: %v", address, small)
	}
}

func TestTheFrontPageIsPlayableWithoutScrolling(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.open("")
	for _, s := range []screen{{width: 320, height: 568}, phone, desktop, {width: 1920, height: 1080}} {
		p.show(s)
		if bottom := eval[float64](p, `document.querySelector("#play .main").getBoundingClientRect().bottom + scrollY`); bottom > float64(s.height) {
			t.Errorf("at %d×%d the main button ends at %.0f", s.width, s.height, bottom)
		}
	}
}

func TestTheFontsLoadAndDarkIsDark(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.open("hidden-order/")
	if loaded := eval[int](p, `Promise.all(document.querySelector("[data-fonts]").dataset.fonts.split(" ").map(font => new FontFace("probe", "url(" + font + ")").load())).then(all => all.length)`); loaded != 4 {
		t.Errorf("%d fonts loaded, want 4", loaded)
	}
	const red = `parseInt(getComputedStyle(document.documentElement).backgroundColor.slice(4))`
	light := eval[int](p, red)
	p.show(screen{width: 1280, height: 800, dark: true})
	if dark := eval[int](p, red); light < 200 || dark > 60 {
		t.Errorf("the page's red level is %d in light and %d in dark", light, dark)
	}
}
