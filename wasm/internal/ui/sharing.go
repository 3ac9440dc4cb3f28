package ui

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Sharing is what a [Linked] model has to say of links. The host does the copying on
// [action.Copy], and sends [action.Copied], or else [action.Uncopied] with the address.
type Sharing struct {
	LinkFault error
	copies    int // one after another
	uncopied  string
}

func (s *Sharing) After(a action.Action) Sharing {
	if a.Verb == action.Copied {
		return Sharing{copies: s.copies + 1}
	}
	return Sharing{uncopied: say.Either(a.Verb == action.Uncopied, a.Text, "")}
}

func (s *Sharing) CopyButton() view.Node {
	copied := msg.Either(s.copies%2 == 1, msg.New("✓ Copied"), msg.New("✓ Again"))
	return Button("", action.Copy, msg.Either(s.copies > 0, copied, msg.New("Copy link")), true).Set("aria-live", "polite")
}

// LinkField shows a link that could not be copied.
func (s *Sharing) LinkField() view.Node {
	return view.If(s.uncopied != "", Panel("link", msg.New("Link"), view.Input("text", action.Uncopied.Name(), s.uncopied).Set("readonly", "").Label(msg.New("The link")),
		Footnote(msg.New("This browser would not let me copy it. Select it here, and copy it yourself."))))
}

// LinkNotice says why a link could not be read, and may offer a way on.
func (s *Sharing) LinkNotice(way view.Node) view.Node {
	if s.LinkFault == nil {
		return view.Node{}
	}
	return view.El("p", "broken-link", view.Words("b", "", msg.New("This link cannot be read."))).
		Then(view.Say(msg.Join(msg.Sentence(msg.Of(s.LinkFault)), msg.New("Below is what you had before, unchanged."))), way).Set("role", "alert").Key("notice")
}
