package widget

import (
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// linked is a model whose state the address of its page holds. It takes one up by the action "link".
type linked interface{ link() string }

// Link is what should follow the # of the page's address, if the widget is one that lives there.
func (w Widget) Link() (text string, has bool) {
	if l, is := w.model.(linked); is {
		return l.link(), true
	}
	return "", false
}

const fromAddress = "address"

// Visit is the action that shows what an address holds. A playground goes on saving its own game until the reader plays on from that.
func Visit(text string) Action { return Action{Name: "link:" + fromAddress, Value: text} }

// EndVisit is the action for an address that names no game, where the reader's own should show.
var EndVisit = Action{Name: "end-visit"}

// Starts changes whenever the reader leaves a game for a new one, which is when the browser's history should gain an entry.
func (w Widget) Starts() int {
	g, _ := w.model.(playground)
	return g.starts
}

// sharing is what a linked widget has to say of links. The host does the copying when
// "copy" is pressed, and sends "copied", or else "uncopied" with the address.
type sharing struct {
	linkFault string
	copied    bool
	uncopied  string
}

func (sharing) after(a Action) sharing {
	return sharing{copied: a.Name == "copied", uncopied: say.Either(a.Name == "uncopied", a.Value, "")}
}

func (s sharing) copyButton() view.Node {
	return button("", "copy", say.Either(s.copied, "✓ Copied", "Copy link"), true).Set("aria-live", "polite")
}

func (s sharing) linkField() view.Node {
	field := view.El("input", "").Set("type", "text").Set("readonly", "").Set("name", "uncopied").Set("value", s.uncopied).Set("aria-label", "The link")
	return view.If(s.uncopied != "", panel("link", "Link", field, view.El("p", "footnote", view.Text("This browser would not let me copy it. Select it here, and copy it yourself."))))
}

func (s sharing) linkNotice(way view.Node) view.Node {
	if s.linkFault == "" {
		return view.Node{}
	}
	return view.El("p", "broken-link", view.El("b", "", view.Text("This link cannot be read. ")),
		view.Text(say.Sentence(s.linkFault)+" Below is what you had before, unchanged."), way).Set("role", "alert").Key("notice")
}
