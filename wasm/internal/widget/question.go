package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

// question asks for one of some options or, if it has none, for something typed.
type question struct {
	prompt  string
	options []string
	answer  string // a right one, to show on request
	judge   func(given string) drill.Verdict
	// spaced is for an answer of several numbers, which a phone's keypad cannot type.
	spaced bool
	// onward, if set, labels a button that sends "another" once the answer is right.
	onward string

	typed, given string
	verdict      drill.Verdict
	tried, shown bool
}

func (q question) update(a Action) (model, []Effect) {
	switch typed := len(q.options) == 0; {
	case a.Name == "choose" && slices.ContainsFunc(q.options, func(option string) bool { return strings.EqualFold(option, a.Value) }):
		q = q.give(a.Value)
	case a.Name == "type" && typed:
		q.typed = a.Value
	case a.Name == "check" && typed:
		q = q.give(q.typed)
	case a.Name == "show" && typed && q.tried, a.Name == "tell": // a teacher need not try first
		q = q.give(q.answer)
		q.typed, q.shown = q.answer, true
	}
	return q, nil
}

func (q question) give(text string) question {
	q.given, q.verdict, q.tried, q.shown = strings.TrimSpace(text), q.judge(text), true, false
	return q
}

func (q question) recipe() []Action {
	switch {
	case !q.tried || q.verdict.Unread:
		return nil
	case q.shown:
		return []Action{{Name: "tell"}}
	case len(q.options) > 0:
		return []Action{{Name: "choose", Value: q.given}}
	}
	return []Action{{Name: "type", Value: q.given}, {Name: "check"}}
}

func (q question) goal() (has, holds bool) { return true, q.verdict.Right }

func (q question) stumbled() bool { return q.shown || q.tried && !q.verdict.Right && !q.verdict.Unread }

func (q question) view() []view.Node {
	var options []view.Node
	for _, option := range q.options {
		options = append(options, chip("radio", "choose", option, strings.EqualFold(option, q.given), view.Rich("span", "", msg.Plain(option))))
	}
	onward := view.If(q.onward != "" && q.verdict.Right, mainButton("another", q.onward, true))
	answering := view.El("div", "chips options", options...)
	if len(options) == 0 {
		field := view.El("input", "").Set("type", "text").Set("name", "type").SetIf(!q.spaced, "inputmode", "numeric").
			Set("maxlength", "40").Set("aria-label", "Your answer").Set("value", q.typed)
		main := mainButton("check", "Check", true)
		if q.onward != "" && q.verdict.Right {
			main, onward = onward, view.Node{}
		}
		answering = view.El("div", "entry", field, main, view.If(q.tried && !q.verdict.Right, tool("show", "Show me", true)))
	}
	return []view.Node{view.El("fieldset", "", view.Rich("legend", "", msg.Plain(strings.ReplaceAll(q.prompt, " ⊕ ", "\u00a0⊕\u00a0"))), answering), q.status(), onward}
}

func (q question) status() view.Node {
	switch {
	case !q.tried:
		return status(neutral, "")
	case q.shown && len(q.options) > 0:
		return status(right, say.Sentence(q.answer)+" "+q.verdict.Text)
	case q.shown:
		return status(neutral, "It is "+say.Either(q.spaced, "`"+q.answer+"`", q.answer)+". "+q.verdict.Text)
	case q.verdict.Right:
		return status(right, "Yes. "+q.verdict.Text)
	}
	return status(wrong, q.verdict.Text)
}
