//go:build !js

package e2e

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/laststone/laststone/site/internal/driver"
)

// cue is a state that a class or an attribute puts an element in.
type cue struct{ what, selector, mark string }

// cues are by page. The test sets each mark itself, so that nothing else differs between its two pictures.
var cues = map[string][]cue{
	"boutons-proof/": {
		{"a chosen stone", ".board.rows .stone.live", ".taken"},
		{"a lit column", ".bundles .band.down", ".lit"},
		{"a lit bundle", ".bundles .cell.owned", ".lit"},
		{"a chosen chip", ".views input:checked", "checked"},
		{"a proof's line", ".lines [aria-current]", "aria-current"},
		{"a step done", ".progress i:last-child", "data-done"},
		{"the step in view", ".progress i:last-child", "data-here"},
	},
	"wythoff/": {
		{"a cold square", ".chess .cold", ".cold"},
		{"a chosen square", ".chess .open", ".taken"},
		{"the computer's square", ".chess .open", ".theirs"},
		{"a painted square", ".square.unmarked", ".losing"},
	},
	"hackenbush/": {
		{"an edge on a cycle", ".edge:not(.lit, .cyclic)", ".cyclic"},
		{"a lit edge", ".edge:not(.lit, .cyclic)", ".lit"},
		{"the computer's edge", ".edge:not(.lit, .cyclic)", ".theirs"},
	},
	"play/#chomp_3x3": {
		{"a chosen bite", ".chocolate:not(.poison)", ".taken"},
		{"the computer's bite", ".chocolate:not(.poison)", ".theirs"},
	},
	"play/#tactix_3x3/moves=a1,a2/analysis=on": {
		{"a chosen counter", ".rock", ".taken"},
		{"the computer's counter", ".rock", ".theirs"},
		{"the lane of a review", ".frame", ".yours"},
	},
}

func (p *tab) picture(area page.Viewport) image.Image {
	shot := call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: &area})
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	p.Check(err)
	return picture
}

// luminance is WCAG's, which knows nothing of hue.
func luminance(picture image.Image, x, y int) float64 {
	linear := func(channel uint32) float64 {
		if c := float64(channel) / 0xffff; c > 0.04045 {
			return math.Pow((c+0.055)/1.055, 2.4)
		}
		return float64(channel) / 0xffff / 12.92
	}
	r, g, b, _ := picture.At(x, y).RGBA()
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

// contrastingPixels counts those that differ between two pictures by WCAG's 3:1.
func contrastingPixels(a, b image.Image) (count int) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if one, other := luminance(a, x, y)+0.05, luminance(b, x, y)+0.05; max(one, other) >= 3*min(one, other) {
				count++
			}
		}
	}
	return count
}

func TestStatesShowWithoutHueAndInForcedColours(t *testing.T) {
	sweep(t)
	needBrowser(t)
	const fewestPixels = 30
	p := newTab(t, phone)
	for address, onPage := range cues {
		if strings.HasSuffix(address, "/") {
			address += "#page--all"
		}
		p.Reload(address)
		for palette, s := range map[string]screen{
			"the light theme":        {width: phone.width, height: phone.height},
			"a forced light palette": {width: phone.width, height: phone.height, forcedColours: true},
			"a forced dark palette":  {width: phone.width, height: phone.height, forcedColours: true, dark: true},
		} {
			p.show(s)
			for _, c := range onPage {
				selector := ":is(.widget, .top) " + c.selector
				p.WaitFor(selector)
				area := driver.Eval[page.Viewport](p, `((element, mark) => {
					window.flip = () => (mark[0] === "." ? element.classList.toggle(mark.slice(1)) : element.toggleAttribute(mark), true);
					element.scrollIntoView({block: "center"});
					const {x, y, width, height} = element.getBoundingClientRect();
					// A stone's parts are placed apart from it.
					const box = height ? {x, y, width, height} : element.lastChild.getBoundingClientRect();
					return {x: box.x + scrollX - 4, y: box.y + scrollY - 4, width: box.width + 8, height: box.height + 8, scale: 1};
				})(document.querySelector(%s), %s)`, selector, c.mark)
				before := p.picture(area)
				driver.Eval[bool](p, `flip()`)
				if count := contrastingPixels(before, p.picture(area)); count < fewestPixels {
					t.Errorf("in %s, only %d pixels tell %s", palette, count, c.what)
				}
				driver.Eval[bool](p, `flip()`)
			}
		}
	}
}
