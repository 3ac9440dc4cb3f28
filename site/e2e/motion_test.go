//go:build !js

package e2e

import (
	"slices"
	"testing"
)

func (p *tab) animated() []string { return eval[[]string](p, `[...animated]`) }

// expectNothingMoved needs motionProbe to have run before the page. A notice that comes and goes is no motion.
func expectNothingMoved(p *tab) {
	p.t.Helper()
	if moved := slices.DeleteFunc(p.animated(), func(property string) bool { return property == "opacity" || property == "pointerEvents" }); len(moved) > 0 {
		p.t.Errorf("with reduced motion, these were animated: %v", moved)
	}
}

// The keyboard's way through the course makes the same check on every widget.
func TestWhatMovesHoldsStillWithReducedMotion(t *testing.T) {
	needBrowser(t)
	for _, motion := range []bool{true, false} {
		p := newTab(t, screen{width: 1280, height: 800, motion: motion})
		p.beforeEachPage(motionProbe)
		p.open("boutons-proof/#shortcut")
		s := student{p, mouse{p}, "#shortcut .figure .widget"}
		s.choose("view", "bundles")
		s.use("#shortcut .skip")
		p.waitFor("#shortcut .reveal, #shortcut + :target")
		// Animations report themselves with the next frame.
		eval[bool](p, `new Promise(requestAnimationFrame).then(() => true)`)
		if motion {
			p.until(`["transform", "opacity", "scroll"].every(property => animated.has(property))`)
		} else {
			expectNothingMoved(p)
		}
	}
}
