//go:build !js

package e2e

import (
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

// safarisLimit refuses to write the history for as long as refusing is set.
const safarisLimit = `{
	const write = History.prototype.replaceState;
	History.prototype.replaceState = function (...args) {
		if (window.refusing) throw new DOMException("Attempt to use history.replaceState() more than 100 times per 10 seconds", "SecurityError");
		write.apply(this, args);
	};
}`

func TestSlidesTurnWhileTheHistoryIsRefused(t *testing.T) {
	needBrowser(t)
	p := newTab(t, projector)
	p.beforeEachPage(safarisLimit)
	p.Open("boutons-proof/?present#restore")
	p.expectSlide("restore")
	driver.Eval[bool](p, `window.refusing = true`)
	c := newClicker(p)
	c.pressAfter(0, "End")
	p.WaitFor(".exercise:last-child[data-showing]")
	last := p.Text(".whereabouts")
	c.pressAfter(0, "Home")
	p.WaitFor(".opening[data-showing]")
	c.pressAfter(0, "End")

	// The address catches up, so that a reload comes back to the same slide.
	driver.Eval[bool](p, `window.refusing = false`)
	p.Until(`history.state?.slide > 0 && location.hash === "#exercises"`)
	driver.Eval[bool](p, `(window.stale = true, location.reload(), true)`)
	p.Until(`!window.stale && document.querySelector(".whereabouts")?.textContent === %s`, last)
}
