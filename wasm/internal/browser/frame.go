//go:build js && wasm

package browser

import (
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets"
	"github.com/laststone/laststone/wasm/internal/widgets/playground"
)

// describeFrame tells the playground what only the browser knows of its embed code.
func (m *mount) describeFrame() {
	m.send(action.Action{Verb: action.Embed, Text: m.siteAddress(), Number: m.host.frameHeight(m.widget.TextToCopy(playground.FrameLink))})
}

// siteAddress is that of the front page. The single file has only what it was built with, which may be none.
func (m *mount) siteAddress() string {
	if web.InSingleFile() {
		return web.DocumentElement().GetAttribute("data-site")
	}
	// An origin leaves out any password that the address was opened with.
	root := web.Wrap(web.Global("URL").New(m.host.links(m.form, ""), web.Location().Text("href")))
	return root.Text("origin") + root.Text("pathname")
}

// frameHeight lays a game out unseen, as wide as a frame is on a small phone and on a large one, so that no game need know its own height.
func (h *Host) frameHeight(game string) (height int64) {
	w, _ := widgets.New("playground", "embedded: yes\nposition: 1")
	w, _ = w.Update(action.Link.With(game))
	trial := web.Document().Do("createElement", "div")
	trial.Prop("classList").Do("add", "framed", "trial")
	web.Document().Prop("body").Do("append", trial.Value)
	h.fill(trial, w.View())
	// A frame's rem is 16 px, whatever this page's is.
	for _, rems := range []float64{18, 23} {
		trial.Get("style").Call("setProperty", "--rems", rems)
		height = max(height, int64(trial.OffsetHeight()*16*rems/trial.OffsetWidth()))
	}
	trial.Remove()
	return height/10*10 + 10
}

func (h *Host) fill(holder web.Element, content view.Node) {
	var whole batch
	whole.add(holder, view.Patch{Op: view.SetInner, Value: content.HTML()})
	h.handOver(&whole).apply.Invoke()
}
