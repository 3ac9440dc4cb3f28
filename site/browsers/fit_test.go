//go:build unix

package browsers

import (
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

// fitted has each kind of figure. The last is then worked, with its reply in view after every act.
var fitted = []string{
	"#second", "losing-positions/#grid", "losing-positions/#tree", "hidden-order/#guess", "capped-take/#restore",
	"every-game/#mex", "every-game/#mixture", "wythoff/#theorem", "chomp/#poison", "hackenbush/#garden", "three-players/#half",
	"recipe-breaks/#trust", "recipe-breaks/#map", "recipe-breaks/#false-line",
}

func TestFiguresFitOneScreen(t *testing.T) {
	screens := map[string]screen{"laptop": {width: 1366, height: 650}, "sideways": {width: 667, height: 375}, "upright": {width: 390, height: 664}}
	for name, s := range screens {
		t.Run(name, func(t *testing.T) {
			inEachBrowser(t, s, func(p *tab) {
				var form string
				for _, address := range fitted {
					page, id, _ := strings.Cut(address, "#")
					form = driver.Figure(id)
					p.Reload(address)
					p.ExpectFit(form, "by a link to "+address)
					p.photograph(strings.TrimSuffix(page, "/") + "-" + id)
				}
				p.Student(p.Watcher(form), form).Complete()
			})
		})
	}
}
