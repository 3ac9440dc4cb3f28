//go:build js && wasm

package browser

import (
	"strconv"
	"strings"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/view"
)

// preview reads an event of site/static/strokes, whose detail is a StrokeDetail of site/static/globals.d.ts.
func (h *Host) preview(event web.Element) (*mount, view.Preview) {
	detail, m := event.Prop("detail"), h.mountOf(event.Prop("target").Closest("[data-widget]"))
	stroke := action.Stroke{Part: action.Read(detail.Text("name"), "").Part, Hovers: detail.Text("phase") == "hover"}
	for value := range strings.SplitSeq(detail.Text("cells"), ",") {
		if a := action.Pick.With(value); a.Second >= 0 {
			stroke.Cells = append(stroke.Cells, int(a.Number*game.Side+a.Second))
		} else if cell, err := strconv.Atoi(value); err == nil {
			stroke.Cells = append(stroke.Cells, cell)
		}
	}
	return m, m.view.Preview(stroke)
}

// followStroke redraws the board alone, and leaves the widget as it is until the stroke ends.
func (h *Host) followStroke(event web.Element) {
	m, preview := h.preview(event)
	switch detail := event.Prop("detail"); {
	case detail.Text("phase") == "end" && preview.Actions != nil:
		m.act(preview.Actions...)
	case detail.Text("phase") == "end" || preview.Tree.Nothing() || preview.Label.Empty():
		m.patch(m.plan(m.view))
	default:
		m.patch(m.plan(preview.Tree))
		detail.Set("label", preview.Label.String())
		detail.Set("refused", preview.Refused)
	}
}
