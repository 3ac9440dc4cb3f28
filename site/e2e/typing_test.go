//go:build !js

package e2e

import (
	"cmp"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

// The window shrinks by the height of a keyboard, as the visual viewport does on a phone.
func TestATypedAnswerStaysInViewAboveTheKeyboard(t *testing.T) {
	needBrowser(t)
	const inView = `%s.every(selector => {
		const element = document.querySelector(selector), {x, top, bottom} = element.getBoundingClientRect();
		return top >= -1 && bottom <= visualViewport.height + 1 && !document.elementFromPoint(x + 9, Math.max(top, 0) + 2).closest(".top");
	})`
	p := newTab(t, phone)
	call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	for i, c := range []struct {
		address, field, keys, reply, question string
		sideways                              int // how many of field, reply and question fit there
	}{
		{"#no-draws", "#no-draws [type=text]", "5" + kb.Enter, "#no-draws .ask .status.wrong", "#no-draws legend", 2},
		{"every-game/#invent", "#invent [type=text]", "x" + kb.Enter, "#invent .status.wrong", "", 2},
		{"play/", "[name=position]", " x", ".panel.text [data-reply]", ".panel.text .kicker", 3},
		{"play/#nim_1000000_5", `[name="row:1"]`, "9", ".card .status.wrong", "", 1},
	} {
		if i > 0 && testing.Short() {
			break
		}
		for _, s := range []struct{ width, height, left int64 }{{390, 664, 330}, {667, 375, 170}} {
			p.do(chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateTouch))
			p.Reload(c.address)
			p.finger().Use(c.field)
			p.WaitFor(c.field + ":focus")
			// The field starts where the keyboard will cover it.
			driver.Eval[bool](p, `(document.querySelector(%s).scrollIntoView({block: "end"}), true)`, c.field)
			p.do(chromedp.EmulateViewport(s.width, s.left, chromedp.EmulateTouch))
			p.Until(inView, []string{c.field})
			p.Type(kb.End + c.keys)
			p.WaitFor(c.reply)
			wanted := []string{c.field + ":focus", c.reply, cmp.Or(c.question, c.field)}
			if s.width > s.height {
				wanted = wanted[:c.sideways]
			}
			p.Until(inView, wanted)
		}
	}
}
