//go:build !js

package e2e

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/engine"
)

// expectAccessible makes every check that needs only the page as it stands, and leaves its window changed.
func expectAccessible(p *tab, s screen) {
	p.t.Helper()
	if p.shows(".widget") {
		for _, part := range missingFromTheTree(p) {
			p.t.Errorf("a screen reader would not meet the %s", part)
		}
	}
	expectTapsToLand(p)
	expectNoAxeFindings(p, s)
	expectReflow(p)
}

func TestEveryPageIsAccessibleAndFitsEveryWidth(t *testing.T) {
	needBrowser(t)
	// The pages come from the build, so that a new one cannot be left out.
	var addresses []string
	for name := range site.Files {
		if address, isPage := strings.CutSuffix(name, "index.html"); isPage {
			addresses = append(addresses, address)
		}
	}
	if len(addresses) <= len(site.Pages()) {
		t.Fatalf("found only the pages %q", addresses)
	}
	// A few tabs share the pages, since each new tab has to compile the engine and axe-core.
	slices.Sort(addresses)
	for share := range slices.Chunk(addresses, 7) {
		t.Run("from "+pageName(share[0]), func(t *testing.T) {
			t.Parallel()
			p := newTab(t, phone)
			for _, address := range share {
				p.run(pageName(address), func(*testing.T) { checkPage(p, address) })
			}
		})
	}
}

func pageName(address string) string { return cmp.Or(strings.TrimSuffix(address, "/"), "front") }

// checkPage audits on a phone, where the targets are smallest.
func checkPage(p *tab, address string) {
	if strings.Contains(string(site.Files[address+"index.html"]), `id="page--all"`) {
		address += "#page--all"
	}
	p.show(phone)
	p.open(address)
	for board := range p.count("nim-board") {
		eval[bool](p, `(document.querySelectorAll("nim-board")[%v].scrollIntoView(), true)`, board)
		p.until(`document.querySelectorAll("nim-board")[%v].shadowRoot?.querySelector(".main")`, board)
	}
	expectLargeControls(p, address)
	expectAccessible(p, phone)
	for _, width := range []int64{phone.width, 640, 896, 1280, 1920} {
		p.do(chromedp.EmulateViewport(width, 900))
		expectNoOverflow(p)
	}
	expectTapsToLand(p) // in the wide layout too
}

// holdTheComputer keeps its stones lifted, by never ending the pause before it takes them.
const holdTheComputer = `(start => setTimeout = (task, delay) => delay > 100 && document.querySelector(".theirs") ? 0 : start(task, delay))(setTimeout)`

func TestPassingStatesAreAccessible(t *testing.T) {
	needBrowser(t)
	for name, arrive := range map[string]func(p *tab, m mouse){
		"a move chosen": func(p *tab, m mouse) {
			p.open("#play")
			s := student{p, m, "#play .widget"}
			s.choose("pick", "3 2")
			s.press("hint")
			s.expectStatus("hint")
		},
		"the computer's move": func(p *tab, m mouse) {
			p.beforeEachPage(holdTheComputer)
			p.open("#play")
			s := student{p, m, "#play .widget"}
			s.choose("pick", "3 0")
			s.press("take")
			p.waitFor(".theirs")
		},
		"a review": func(p *tab, m mouse) {
			p.open("#play")
			student{p, m, "#play .widget"}.playOut(engine.Loss)
			p.waitFor(".strip")
		},
		"a group broken on a phone": func(p *tab, m mouse) {
			p.open("recipe-breaks/#both")
			student{p, m, "#both .widget"}.choose("pick", "1 4")
			p.waitFor(".taken")
			p.show(phone)
		},
		"many groups on a phone": func(p *tab, m mouse) {
			p.open("play/#nim_13_21_cap=4/analysis=on")
			m.use(`[name="view"][value="bundles"]`)
			player(p, m).choose("pick", "1 18")
			p.waitFor(".report:not(.stale) .verdict")
			p.show(phone)
		},
		"painted squares": func(p *tab, m mouse) {
			p.open("losing-positions/#grid")
			s := student{p, m, "#grid .paint"}
			s.choose("paint", "0")
			s.expectStatus("right")
			s.choose("paint", "8")
			s.expectStatus("wrong")
		},
		"the step menu": func(p *tab, m mouse) {
			p.open("hidden-order/")
			m.use(".place summary")
			p.waitFor(".menu")
		},
		"a term": func(p *tab, m mouse) {
			p.open("capped-take/#restore")
			m.use(`#restore .term[popovertarget*="remainder"]`)
			p.waitFor(".gloss:popover-open")
		},
		"a slide": func(p *tab, m mouse) {
			p.open("boutons-proof/?present#restore")
			p.expectSlide("restore")
		},
		"erasing": func(p *tab, m mouse) {
			p.open("chapters/")
			m.use(`[data-keeping="ask"]`)
			p.waitFor(".confirm")
		},
		"a failed engine": func(p *tab, m mouse) {
			p.host.interceptModule(func(w http.ResponseWriter) bool { w.WriteHeader(http.StatusServiceUnavailable); return true })
			p.visit("")
			p.waitFor(".engine-failed")
		},
		"storage that fails": func(p *tab, m mouse) {
			p.beforeEachPage(noStorage)
			p.open("")
			p.waitForText(".notice", "not keeping your progress")
			// Moving the notice starts its time afresh, and it is held just after it has come.
			eval[int](p, `(notice => {
				notice.parentNode.append(notice);
				const [timer] = notice.getAnimations();
				timer.pause();
				return timer.currentTime = 200;
			})(document.querySelector(".notice"))`)
		},
		"a missing page": func(p *tab, m mouse) {
			p.host.allowMissing.Store(true)
			p.visit("no/such/page")
			p.until(`document.querySelector("a").href === %s`, p.host.url+"chapters/")
		},
		"analysis": func(p *tab, m mouse) {
			p.open("play/#nim_3_5_7/moves=c3,a1/analysis=on")
			p.waitFor(".report:not(.stale) .verdict")
			p.waitFor(".review .strip")
		},
		"setting up": func(p *tab, m mouse) {
			p.open("play/")
			player(p, m).press("arrange")
			p.waitFor(".easel")
		},
		"large numbers": func(p *tab, m mouse) {
			p.open("play/#nim_9223372036854775807_1000000_1_2_3_4_5_6_7_8/analysis=on")
			p.waitFor(".report:not(.stale) .verdict")
			p.waitFor(".pager")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newTab(t, desktop)
			arrive(p, mouse{p})
			expectAccessible(p, desktop)
		})
	}
}
