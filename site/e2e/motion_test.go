//go:build !js

package e2e

import (
	"slices"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

func (p *tab) animated() []string { return driver.Eval[[]string](p, `[...animated]`) }

// expectNothingMoved needs motionProbe to have run before the page. A notice that comes and goes is no motion.
func expectNothingMoved(p *tab) {
	p.T.Helper()
	if moved := slices.DeleteFunc(p.animated(), func(property string) bool { return property == "opacity" || property == "pointerEvents" }); len(moved) > 0 {
		p.T.Errorf("with reduced motion, these were animated: %v", moved)
	}
}

// The keyboard's way through the course makes the same check on every widget.
func TestWhatMovesHoldsStillWithReducedMotion(t *testing.T) {
	needBrowser(t)
	for _, motion := range []bool{true, false} {
		p := newTab(t, screen{width: 1280, height: 800, motion: motion})
		p.beforeEachPage(motionProbe)
		p.Open("boutons-proof/#shortcut")
		s := p.reader("#shortcut .figure .widget")
		s.Choose("view", "bundles")
		s.Use("#shortcut .skip")
		p.WaitFor("#shortcut .reveal, #shortcut + :target")
		// Animations report themselves with the next frame.
		driver.Eval[bool](p, `new Promise(requestAnimationFrame).then(() => true)`)
		if motion {
			p.Until(`["transform", "opacity", "scroll"].every(property => animated.has(property))`)
		} else {
			expectNothingMoved(p)
		}
	}
}
