//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

// wholePages are the addresses of the course with every step shown, or in a short run of its front page.
func wholePages() (addresses []string) {
	for _, one := range site.Pages() {
		if strings.Contains(string(site.Files[one.Address+"index.html"]), `id="page--all"`) {
			addresses = append(addresses, one.Address+"#page--all")
		} else {
			addresses = append(addresses, one.Address)
		}
	}
	if testing.Short() {
		return addresses[:1]
	}
	return append(addresses, "chapters/", "play/#nim_3_5_7/moves=c3,a1/analysis=on", "play/#chomp_13x13", "play/#staircase_2_3_1_4", "play/#nim_1000000_1_2_3_4_5_6_7_8_9")
}

func TestNoFocusIsHiddenOrCutOff(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	for _, address := range wholePages() {
		p.Reload(address)
		// A widget in use has a sticky dock.
		p.Type(kb.Tab)
		driver.Eval[bool](p, `[...document.querySelectorAll("[data-widget]")].every(form => form.toggleAttribute("data-in-use", true))`)
		for _, s := range []screen{phone, {width: 667, height: 375}, {width: 1366, height: 650}} {
			p.show(s)
			faults := p.FocusFaults()
			if p.Shows(".place") {
				driver.Eval[bool](p, `document.querySelector(".place").open = true`)
				faults = append(faults, driver.AskOfFocus[[]string](p, `focusFaults(document.querySelector(".place"))`)...)
				driver.Eval[bool](p, `document.querySelector(".place").open = false`)
			}
			if len(faults) > 0 {
				t.Errorf("%s at %d×%d has %d faults, such as:\n%s", address, s.width, s.height, len(faults), strings.Join(faults[:min(len(faults), 3)], "\n"))
			}
		}
	}
}

// Each kind of control is pictured with the focus and without it.
func TestEveryRingStandsOutInEveryPalette(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, desktop)
	var met []string
	for _, address := range wholePages() {
		p.Reload(address)
		kinds := driver.AskOfFocus[[]string](p, `(window.controls = focusables()).map(e =>
			[e.localName, e.type, e.checked, e.ariaCurrent, e.closest(".field")?.classList[1], e.closest(".board")?.classList[1], e.classList[0], e.parentElement.matches(".tile, .square") ? e.parentElement.classList[1] : e.parentElement.classList[0]].filter(Boolean).join(" "))`)
		for i, kind := range kinds {
			if slices.Contains(met, kind) {
				continue
			}
			met = append(met, kind)
			for palette := range 4 {
				s := screen{width: desktop.width, height: desktop.height, dark: palette%2 == 1, forcedColours: palette > 1}
				p.show(s)
				ring := driver.Eval[struct {
					Area      page.Viewport
					Perimeter int
				}](p, `(control => {
					control.focus({focusVisible: true});
					control.scrollIntoView({block: "center"});
					const ringed = ringOf(control), {x, y, width, height} = ringed.getBoundingClientRect();
					return {Area: {x: x + scrollX - 6, y: y + scrollY - 6, width: width + 12, height: height + 12, scale: 1}, Perimeter: 2 * (ringed.offsetWidth + ringed.offsetHeight)};
				})(controls[%v])`, i)
				focused := p.picture(ring.Area)
				driver.Eval[bool](p, `(document.activeElement.blur(), true)`)
				if count := contrastingPixels(focused, p.picture(ring.Area)); count < ring.Perimeter {
					t.Errorf("%s, %+v: only %d pixels ring %q, which is %d round", address, s, count, kind, ring.Perimeter)
				}
			}
		}
	}
	if len(met) < 40 {
		t.Errorf("met only %q", met)
	}
}

func TestTheFocusOutlivesTheLinksAndButtonsOfThePage(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	k := p.Keyboard()
	enter := func(control, home string) {
		t.Helper()
		k.Reach(control)
		p.Type(kb.Enter)
		p.Until(`document.activeElement.matches(%s) && getComputedStyle(document.querySelector("section:focus h2") ?? document.activeElement).outlineStyle !== "none"`, home)
	}
	p.Open("hidden-order/")
	enter(".skip-link", "main")
	enter(".place summary", "summary")
	enter(".place li:nth-child(2) a", ".step")
	enter(".place summary", "summary")
	enter(".show-all", "summary")

	enter(".place summary", "summary")
	if k.Reach(".bar nav > a"); p.Shows(".place .menu") {
		t.Error("the menu stays over the page when the focus has left it")
	}
	p.Open("glossary/")
	enter(".initials a", ":target")
}

// A button that goes when it is pressed must hand the focus on.
func TestNoButtonOfAWidgetDropsTheFocus(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.beforeEachPage(noStorage)
	for _, address := range wholePages() {
		p.Reload(address)
		for form := range p.Count("[data-widget]") {
			fault := driver.AskOfFocus[string](p, `(async form => {
				for (let turn = 0, seed = 7; turn < %v; turn++) {
					const controls = focusables(form).filter(e => e.name && !e.matches("[type=range], [type=text], [name=copy], [name=print]"));
					const pool = controls.filter(e => e.matches("button") === (turn %% 3 > 0));
					const control = pool[(seed = seed * 48271 %% 2147483647) %% pool.length];
					control?.focus({focusVisible: true});
					control?.click();
					await new Promise(requestAnimationFrame);
					if (control && /lost|invisible/.test(focusFault())) return "after " + control.name + ", " + focusFault();
				}
				return "";
			})(document.querySelectorAll("[data-widget]")[%v])`, map[bool]int{true: 6, false: 9}[testing.Short()], form)
			if fault != "" {
				t.Errorf("%s, widget %d: %s", address, form+1, fault)
			}
		}
	}
}
