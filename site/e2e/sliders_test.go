//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/driver"
)

// swipe puts a finger down, moves it by some distance or none, and lifts it.
func (p *tab) swipe(x, y, right, down float64) {
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch("touchStart", &input.TouchPoint{X: x, Y: y})
	for part := 0.125; part <= 1 && (right != 0 || down != 0); part += 0.125 {
		touch("touchMove", &input.TouchPoint{X: x + part*right, Y: y + part*down})
	}
	touch("touchEnd")
}

// expectSliderToTellScrollsFromSlides works a slider in every way.
func expectSliderToTellScrollsFromSlides(p *tab, slider driver.Code) {
	p.T.Helper()
	p.Until(`%s`, slider)
	driver.Eval[bool](p, `(window.slid = [], %s.form.addEventListener("input", event => slid.push(event.target.value)), true)`, slider)
	at := func(fraction float64) (x, y float64) {
		point := driver.Eval[[2]float64](p, `(async (slider, fraction) => {
			// A fling may still be running.
			for (let before, calm = 0; calm < 3; await new Promise(requestAnimationFrame)) [calm, before] = [before === scrollY ? calm + 1 : 0, scrollY];
			slider.scrollIntoView({block: "center", behavior: "instant"});
			await new Promise(requestAnimationFrame);
			const box = slider.getBoundingClientRect();
			return [box.x + 8 + (box.width - 16) * fraction, box.y + box.height / 2];
		})(%s, %v)`, slider, fraction)
		return point[0], point[1]
	}
	expectValue := func(want driver.Code) {
		p.T.Helper()
		p.Until(`(({value, min, max}) => value == %s && slid.at(-1) === value)(%s)`, want, slider)
	}

	before := driver.Eval[string](p, `%s.value`, slider)
	x, y := at(1)
	scrolled := driver.Eval[float64](p, `scrollY`)
	p.swipe(x, y, -20, 120)
	p.Until(`scrollY < %v`, scrolled)
	x, y = at(1)
	if after, slid := driver.Eval[string](p, `%s.value`, slider), driver.Eval[[]string](p, `slid`); after != before || len(slid) > 0 {
		p.T.Fatalf("a scroll took the slider from %s to %s, and its form heard %q", before, after, slid)
	}

	p.swipe(x, y, 0, 0)
	expectValue("max")
	left, _ := at(0)
	x, y = at(1)
	p.swipe(x, y, left-x, 15)
	expectValue("min")
	p.do(chromedp.MouseClickXY(at(1)))
	expectValue("max")
	p.Type(kb.ArrowLeft)
	expectValue("max - 1")
}

func TestAScrollThatStartsOnASliderLeavesItAlone(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	const capSlider = `document.querySelector(".widget.play [name=k]")`
	p.Run("before the engine", func(t *testing.T) {
		defer p.Host.HoldModule(t)()
		p.Visit("capped-take/#page--all")
		expectSliderToTellScrollsFromSlides(p, capSlider)
	})
	p.Run("with the engine", func(*testing.T) {
		p.Reload("capped-take/#page--all")
		expectSliderToTellScrollsFromSlides(p, capSlider)
	})
	p.Run("embedded", func(*testing.T) {
		p.Host.Deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.Host.Root)}})
		p.Navigate(p.Host.URL + "/blog/")
		driver.Eval[bool](p, `(hard.remove(), plain.setAttribute("position", "1000 ".repeat(40)), plain.scrollIntoView(), true)`)
		expectSliderToTellScrollsFromSlides(p, driver.InBoard("plain", "[type=range]"))
	})
}
