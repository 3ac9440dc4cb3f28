//go:build !js

package e2e

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

func (p *tab) doubleClick(selector string) {
	x, y := p.Point(selector, 0.5)
	for count := range int64(2) {
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: "left", ClickCount: count + 1})
		}
	}
}

func TestADoubleTapOnTheMainButtonCountsOnce(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, phone, "boutons-proof/#repair")
	s.Choose("pick", "0 1")
	// The second tap lands on "Next position".
	s.doubleClick(s.In("[name=take]"))
	s.WaitForText(s.In(".status.right"), "That leaves 1 4 5")
	s.ExpectPosition("nim 1 4 5")

	s.Open("play/#nim_1/vs=person")
	s = s.tab.reader(".playground")
	s.Choose("pick", "0 0")
	s.doubleClick(s.In("[name=take]")) // and here on "Play again"
	s.ExpectGame("nim 0", "moves=a0/vs=person")
}

func TestTapsDuringAnAnimationAllCount(t *testing.T) {
	needBrowser(t)
	s := boardAt(t, screen{width: 1280, height: 800, motion: true}, "boutons-proof/#shortcut")
	// Every transition is held at its start, so each tap falls inside one.
	driver.Eval[bool](s, `(document.querySelector(%s).ontransitionrun = e => e.target.getAnimations({subtree: true}).forEach(a => { a.pause(); a.currentTime = 1 }), true)`, s.Form)
	clickAtOnce := func(selector string) {
		at := driver.Eval[[2]float64](s, `(async element => {
			do await new Promise(requestAnimationFrame); while (document.getAnimations().some(a => a.playState === "running"));
			element.scrollIntoView({block: "center", behavior: "instant"});
			const box = element.getBoundingClientRect();
			return [box.x + box.width / 2, box.y + box.height / 2];
		})(document.querySelector(%s))`, s.In(selector))
		s.do(chromedp.MouseClickXY(at[0], at[1]))
	}
	clickAtOnce(`[value="bundles"]`)
	s.Until(`document.getAnimations().some(a => a.playState === "paused" && a.effect.target.matches(".pebble"))`)
	clickAtOnce(`[value="2 6"] + .pebble`) // where it is, in mid-flight
	s.WaitForText(s.In("[name=take]"), "Take 1 from row C")
	clickAtOnce("[name=take]")
	s.WaitFor(s.In(".status.right"))
}

func TestAnUndoWhileTheComputerThinksDropsItsMove(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.holdPauses()
	for address, form := range map[string]string{"#play": "#play .widget", "play/#nim_1_3_5_7": ".playground"} {
		p.Reload(address)
		s := p.reader(form)
		s.Choose("pick", "0 0")
		s.Press("take")
		s.WaitForText(s.In("[role=status]"), "You took 1 from row A")
		s.Press("undo")
		s.ExpectPosition("nim 1 3 5 7")
		s.Choose("pick", "3 0")
		s.Press("take")
		p.releasePauses()
		// The pause from before the undo ends first. Had it counted, the computer would move twice.
		s.WaitForText(s.In("[role=status]"), "I took 3 from row C, leaving 1 3 2 0. Your move.")
		s.Press("undo")
		s.ExpectPosition("nim 1 3 5 7")
	}
}

// TestAMonkeyInTheBrowser leans on the tab, which fails on any panic or exception.
func TestAMonkeyInTheBrowser(t *testing.T) {
	sweep(t)
	needBrowser(t)
	random, keys := rand.New(rand.NewPCG(1901, 0)), []string{kb.ArrowLeft, kb.ArrowDown, kb.ArrowRight, kb.Escape, " ", kb.Enter, "7"}
	p := newTab(t, screen{width: 1280, height: 800, motion: true})
	p.keepRealPauses() // so that taps fall inside them
	for _, address := range []string{"every-game/#exercises", "several-rows/#exercises", "play/", "practice/"} {
		p.Open(address)
		for action := range 60 {
			at := driver.Eval[[2]float64](p, `((form, control) => {
				const forms = [...document.querySelectorAll("[data-widget]")].filter(form => form.querySelector("input, button"));
				const controls = [...forms[form %% forms.length].querySelectorAll("input, button, summary")].filter(e => e.checkVisibility({visibilityProperty: true}) && e.name !== "copy");
				const chosen = control %% 3 === 0 && controls.find(e => e.matches(".main")) || controls[control %% controls.length] || forms[0];
				chosen.scrollIntoView({block: "center", behavior: "instant"});
				const box = chosen.getBoundingClientRect();
				return [box.x + box.width / 2, box.y + box.height / 2];
			})(%v, %v)`, action/6*7, random.IntN(1000))
			if p.do(chromedp.MouseClickXY(at[0], at[1])); random.IntN(4) == 0 && driver.Eval[bool](p, `!!document.activeElement.form`) {
				p.Type(keys[random.IntN(len(keys))])
			}
		}
		p.Until(`!document.querySelector("[name=wait]") && document.documentElement.dataset.progress === "saved" && document.documentElement.dataset.engine === "ready"`)
		if !strings.HasPrefix(driver.Eval[string](p, `location.href`), p.Host.Root+strings.Split(address, "#")[0]) {
			t.Errorf("the monkey left %s", address)
		}
	}
}

func TestAHugeLinkOrFileIsRefusedUnread(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(`const instantiate = WebAssembly.instantiate;
		WebAssembly.instantiate = (...args) => instantiate(...args).then(instance => (window.memory = instance.exports.mem, instance))`)
	expectLittleMemory := func() {
		t.Helper()
		if bytes := driver.Eval[int](p, `memory.buffer.byteLength`); bytes > 64<<20 {
			t.Errorf("the engine holds %d bytes", bytes)
		}
	}
	p.Open("play/")
	driver.Eval[bool](p, `(location.hash = "1_".repeat(900_000), true)`)
	p.WaitForText(".broken-link", "longer than 256 kB")
	p.paste(driver.PositionField, strings.Repeat("1 ", 100_000))
	p.WaitForText(".playground .text", "longer than 64 kB")
	expectLittleMemory()

	huge := filepath.Join(t.TempDir(), "progress.txt")
	p.Check(os.WriteFile(huge, nil, 0o644))
	p.Check(os.Truncate(huge, 4<<30))
	p.Open("chapters/")
	p.chooseFileAt(huge)
	p.WaitForText(".keeping .status.wrong", "over 1 MB")
	expectLittleMemory()
}
