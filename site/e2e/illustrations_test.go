//go:build !js

package e2e

import (
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

func TestAnIllustrationComesOnlyWithItsStepAndInTheSingleFileAllAreThere(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("")
	if driver.Eval[bool](p, `performance.getEntriesByType("resource").some(entry => entry.name.includes("bouton"))`) {
		t.Error("the first board shared the line with a drawing")
	}
	p.Reload("#bouton")
	p.Point("#bouton img", 0.5)
	p.Until(`document.querySelector("#bouton img").naturalWidth > 0`)

	p.Visit("last-stone.html")
	p.WaitFor(".illustration")
	drawn := driver.Eval[int](p, `Promise.all([...document.querySelectorAll(".illustration img")].map(({src}) => Object.assign(new Image(), {src}).decode())).then(all => all.length)`)
	if drawn != len(site.Drawings) || drawn == 0 {
		t.Errorf("the single file draws %d of %d illustrations", drawn, len(site.Drawings))
	}
}
