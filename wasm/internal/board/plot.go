package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Plot draws a dot for each value, with every other turn of the period, if there is one, shaded.
func Plot(values []uint16, start, period int64) view.Node {
	count, top := int64(len(values)), int64(max(slices.Max(values), 3))
	var dots [2]strings.Builder // the zeros, and the rest
	var first []string
	for stones, value := range values {
		fmt.Fprintf(&dots[min(value, 1)], "M%d.5 %d.5h.001", stones, top-int64(value))
		if stones < 24 {
			first = append(first, say.Number(int(value)))
		}
	}
	var bands strings.Builder
	for from := start; period > 0 && from < count; from += 2 * period {
		fmt.Fprintf(&bands, "M%d 0h%dv%dH%[1]dz", from, min(period, count-from), top+1)
	}
	path := func(class, d string) view.Node { return view.El("path", class).Set("d", d) }
	legend := msg.Either(bands.Len() > 0, msg.New("stones in the row · a band is one period"), msg.New("stones in the row"))
	return view.El("div", "plot-of-values",
		view.Words("span", "high", msg.New("value {value}", top)), view.Sign("span", "low", "0"),
		view.El("svg", "", path("turns", bands.String()), path("zeros", dots[0].String()), path("dots", dots[1].String())).
			Set("viewBox", "0 0 "+say.Number(count)+" "+say.Number(top+1)).Set("preserveAspectRatio", "none"),
		view.El("p", "", view.Sign("span", "", "0"), view.Words("span", "", legend), view.Sign("span", "", say.Number(count-1))),
	).Set("style", "--count:"+say.Number(count)).Role("img", msg.New("A plot of the values, which begin {values}", strings.Join(first, ", ")))
}
