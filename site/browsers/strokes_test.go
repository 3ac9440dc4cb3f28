//go:build unix

package browsers

import "testing"

func TestStrokes(t *testing.T) {
	for name, s := range map[string]screen{"upright": darkPhone, "sideways": {width: 667, height: 375}} {
		t.Run(name, func(t *testing.T) {
			inEachBrowser(t, s, func(p *tab) {
				p.Open("play/")
				p.ExpectStrokes(true)
			})
		})
	}
}
