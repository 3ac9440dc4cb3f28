package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	reading "github.com/laststone/laststone/wasm/internal/typed"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

// reply is an answer that the lesson foresees, and what it says to it.
type reply struct{ answer, reason string }

// newAsk reads a question that a lesson has written out.
func newAsk(s *spec.Spec) model {
	field := s.Required("answer")
	answers, replies := strings.Split(field.Value, " or "), readReplies(s, "option")
	q := question{prompt: s.Required("prompt").Value, answer: answers[0], options: say.Each(replies, func(r reply) string { return r.answer })}
	var because, hint string
	if len(q.options) == 0 {
		because, hint, replies = s.Required("right").Value, s.Required("wrong").Value, readReplies(s, "slip")
	}
	for _, text := range answers {
		_, isNumber := reading.ReadNumber(text)
		switch foreseen := findReply(replies, text) >= 0; {
		case len(q.options) > 0 && !foreseen:
			s.Fail(field, "the answer %q is not among the options", text)
		case len(q.options) == 0 && !isNumber:
			s.Fail(field, "the answer %q is no number, and there are no options", text)
		case len(q.options) == 0 && foreseen:
			s.Fail(field, "the answer %q is also listed as a slip", text)
		}
	}
	typed := len(q.options) == 0
	q.judge = func(given string) drill.Verdict {
		if typed {
			if given, _ = reading.ReadNumber(given); given == "" {
				return drill.NoNumber
			}
		}
		correct := slices.ContainsFunc(answers, func(answer string) bool { return strings.EqualFold(answer, given) })
		if i := findReply(replies, given); i >= 0 {
			return drill.Verdict{Right: correct, Text: say.Either(correct, "", "No. ") + replies[i].reason}
		}
		return drill.Verdict{Right: correct, Text: say.Either(correct, because, "Not "+given+". "+hint)}
	}
	return q
}

func readReplies(s *spec.Spec, key string) (replies []reply) {
	for _, field := range s.All(key) {
		answer, reason, found := strings.Cut(field.Value, " | ")
		if !found {
			s.Fail(field, `%s needs a reason, as in "%s: 14 | That adds with carries."`, key, key)
		}
		replies = append(replies, reply{strings.TrimSpace(answer), strings.TrimSpace(reason)})
	}
	return replies
}

func findReply(replies []reply, answer string) int {
	return slices.IndexFunc(replies, func(r reply) bool { return strings.EqualFold(r.answer, answer) })
}
