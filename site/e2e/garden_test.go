//go:build !js

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

func TestEveryEdgeCanBeSeenAndTappedAndEveryNumberRead(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, phone)
	for _, edges := range []string{
		"0-12 12-22 22-32 12-32 0-15 15-16 16-17 15-17",
		"0-23 0-23 23-33 33-33 33-43 33-33 0-16 16-26 0-26 26-16",
		"0-11 11-12 12-13 11-27 11-26 0-21 21-11 0-17 0-17 0-17 12-23 13-22",
		"0-1 1-2 1-3 3-4 3-5 2-2 0-6 6-7 7-8 0-8 4-10 4-100",
		"0-0 0-1 0-1 1-1 1-2 2-1 1-2 0-11 0-0 1-0",
	} {
		text := "hackenbush " + edges
		p.Reload("play/#" + strings.ReplaceAll(text, " ", "_") + "/vs=person")
		p.WaitFor(`.playfield[data-position="` + text + `"] .garden`)
		p.Point(".garden", 0.5)
		faults := driver.Eval[[]string](p, `(garden => {
			const box = garden.getBoundingClientRect(), pixels = new Map();
			for (let x = box.left; x < box.right; x += 3) for (let y = box.top; y < box.bottom; y += 3) {
				const hit = document.elementFromPoint(x, y);
				pixels.set(hit, (pixels.get(hit) ?? 0) + 9);
			}
			const layer = e => Number(getComputedStyle(e).zIndex) || 0;
			const edges = [...garden.querySelectorAll(".edge")];
			const shapes = edges.map(edge => ["--x", "--y", "--turn", "--bow"].map(name => edge.style.getPropertyValue(name)).join() + edge.matches(".leftward") + (edge.matches(".bowed") && edge.offsetHeight));
			return [
				...edges.filter(edge => !(pixels.get(edge.firstChild) >= 200)).map(edge => edge.firstChild.ariaLabel + " can hardly be tapped"),
				...edges.filter((_, i) => shapes.indexOf(shapes[i]) < i).map(edge => edge.firstChild.ariaLabel + " lies along another"),
				...[...garden.querySelectorAll(".tick")].filter(tick => edges.some(edge => layer(edge) >= layer(tick))).map(tick => tick.textContent + " is under the edges"),
			];
		})(document.querySelector(".garden"))`)
		if len(faults) > 0 {
			t.Errorf("%s: %q", text, faults)
		}
	}
}

func TestTwoLegsAreDrawnRubbedOutAndBroughtBack(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("hackenbush/#draw")
	s := p.reader("#draw .widget")
	const lessons = "hackenbush 0-12 0-15 12-15 15-26"
	expect := func(more string, cells ...int) {
		t.Helper()
		for _, cell := range cells {
			p.Click(s.In(`[name=cell][value="` + strconv.Itoa(cell) + `"]`))
		}
		p.WaitFor(s.In(`[data-position="` + lessons + more + `"]`))
	}
	expect(" 0-23 0-23 23-33", 2, 23, 23, 33, 4, 23)
	expect(" 0-23 0-23 23-33", 8, 23)
	p.WaitForText(s.In(".status"), "nothing else would fall")
	expect(" 0-23 23-33", 9, 23)
	p.WaitForText(s.In(".status"), "1 more edge would fall")
	expect("", 9)
	p.WaitUntilSaved()
	p.Reload("hackenbush/#draw")
	s.Press("undraw")
	expect(" 0-23 23-33")
}
