//go:build unix

package browsers

import (
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

func TestTheFontsAndADrawingLoadAndAThemeIsKept(t *testing.T) {
	inEachBrowser(t, desktop, func(p *tab) {
		const paper = `getComputedStyle(document.documentElement).backgroundColor`
		p.Open("hackenbush/#garden")
		// A browser refuses a font whose tables it finds fault with.
		refused := driver.Eval[string](p, `Promise.all(document.querySelector("[data-fonts]").dataset.fonts.split(" ").map(
			font => new FontFace("probe", "url(" + font + ")").load().then(() => "", () => font))).then(all => all.join(""))`)
		if refused != "" {
			p.T.Errorf("these fonts were refused: %s", refused)
		}
		p.Point("#garden img", 0.5)
		p.Until(`document.querySelector("#garden img").naturalWidth > 0 && ` + paper + ` === "rgb(250, 246, 236)"`)
		p.photograph("light")
		driver.Eval[bool](p, `(menu => (menu.value = "dark", menu.dispatchEvent(new Event("change", {bubbles: true}))))(document.querySelector(".theme select"))`)
		p.Reload("every-game/#invent")
		p.Until(paper + ` === "rgb(25, 23, 20)" && document.querySelector(".theme select").value === "dark"`)
		p.photograph("dark")
	})
}
