//go:build !js

package e2e

import (
	"fmt"
	"strconv"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// hands is a way of working the controls.
type hands interface {
	use(selector string)
	slide(selector string, value int)
	write(selector, text string)
}

// point scrolls a control into view, waits until it rests, and returns a point
// at some fraction of its width. It fails if something else covers that point.
func (p *tab) point(selector string, fraction float64) (x, y float64) {
	p.t.Helper()
	p.waitFor(selector)
	at := eval[[2]float64](p, `(async (element, fraction) => {
		const frame = () => new Promise(requestAnimationFrame);
		const place = () => JSON.stringify(element.getBoundingClientRect());
		await Promise.allSettled(element.form?.getAnimations({subtree: true}).map(a => a.finished) ?? []);
		for (let before; before !== place(); await frame()) {
			// Each scroll costs the browser a repaint, so what is well inside the window stays there.
			const {top, bottom} = element.getBoundingClientRect();
			const inside = top > innerHeight / 6 && bottom < innerHeight * 5 / 6;
			element.scrollIntoView({block: inside ? "nearest" : "center", behavior: "instant"});
			before = place();
		}
		const box = element.getBoundingClientRect();
		const thumb = element.type === "range" ? 16 : 0;
		const at = [box.x + thumb / 2 + (box.width - thumb) * fraction, box.y + box.height / 2];
		const hit = document.elementFromPoint(...at);
		if (!(element.closest("label") ?? element).contains(hit)) throw new Error(element.outerHTML + " is under " + hit?.outerHTML);
		return at;
	})(document.querySelector(%s), %v)`, selector, fraction)
	return at[0], at[1]
}

type mouse struct{ *tab }

func (m mouse) use(selector string) {
	m.t.Helper()
	m.do(chromedp.MouseClickXY(m.point(selector, 0.5)))
}

func (m mouse) slide(selector string, value int) {
	least, _ := strconv.Atoi(m.attribute(selector, "min"))
	most, _ := strconv.Atoi(m.attribute(selector, "max"))
	m.do(chromedp.MouseClickXY(m.point(selector, float64(value-least)/float64(most-least))))
}

func (m mouse) write(selector, text string) {
	m.use(selector)
	m.replaceText(selector, text)
}

func (p *tab) replaceText(selector, text string) {
	p.do(chromedp.KeyEvent(kb.End))
	for range eval[int](p, `document.querySelector(%s).value.length`, selector) {
		p.do(chromedp.KeyEvent(kb.Backspace))
	}
	p.do(chromedp.KeyEvent(text))
}

func (p *tab) tap(selector string) {
	x, y := p.point(selector, 0.5)
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
}

type keyboard struct{ *tab }

// press strikes a key, after which the focus must be in view.
func (k keyboard) press(key string) {
	k.t.Helper()
	k.do(chromedp.KeyEvent(key))
	k.expectFocusInView(fmt.Sprintf("after the key %q", key))
}

func (k keyboard) expectFocusInView(when string) {
	k.t.Helper()
	if fault := ask[string](k.tab, focusProbe, "focusFault", `focusFault()`); fault != "" {
		k.t.Errorf("%s, %s", when, fault)
	}
}

// reach moves the focus to a control, with Tab between groups and arrows within one.
// It returns the key that would work the control, or none if an arrow has done so on the way.
func (k keyboard) reach(selector string) (key string) {
	k.t.Helper()
	k.waitFor(selector)
	last := ""
	for range 300 {
		next := ask[struct{ Way, Fault, Type string }](k.tab, focusProbe, "focusFault", `(target => {
			const focus = document.activeElement;
			const go = Way => ({Way, Fault: focusFault(), Type: target.matches("a, button") ? "button" : target.type});
			if (focus === target) return go("there");
			const ahead = focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
			const together = focus.form && focus.form === target.form && focus.name === target.name && (target.type === "radio" || target.dataset.cell) &&
				focus.closest(".field") === target.closest(".field");
			if (!together) return go(ahead ? "Tab" : "Shift+Tab");
			const sameRow = focus.dataset.cell?.split(" ")[0] === target.dataset.cell?.split(" ")[0];
			return go(sameRow ? (ahead ? "Right" : "Left") : (ahead ? "Down" : "Up"));
		})(document.querySelector(%s))`, selector)
		if last != "" && next.Fault != "" {
			k.t.Errorf("after %s, %s", last, next.Fault)
		}
		switch next.Way {
		case "there":
			if next.Type == "button" {
				return kb.Enter
			}
			if next.Type == "radio" && arrows[last] != "" {
				return ""
			}
			return " "
		case "Tab":
			k.do(chromedp.KeyEvent(kb.Tab))
		case "Shift+Tab":
			k.do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
		default:
			k.do(chromedp.KeyEvent(arrows[next.Way]))
		}
		last = next.Way
	}
	k.t.Fatalf("the keyboard cannot reach %s", selector)
	return ""
}

var arrows = map[string]string{"Right": kb.ArrowRight, "Left": kb.ArrowLeft, "Down": kb.ArrowDown, "Up": kb.ArrowUp}

func (k keyboard) use(selector string) {
	k.t.Helper()
	if key := k.reach(selector); key != "" {
		k.press(key)
	}
}

func (k keyboard) slide(selector string, value int) {
	k.reach(selector)
	k.press(kb.Home)
	for least, _ := strconv.Atoi(k.attribute(selector, "min")); least < value; least++ {
		k.press(kb.ArrowRight)
	}
}

func (k keyboard) write(selector, text string) {
	k.reach(selector)
	k.replaceText(selector, text)
	k.expectFocusInView("after typing")
}
