package practice

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/typed"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// NewAsk reads a question that a lesson has written out.
func NewAsk(s *spec.Spec) ui.Model {
	field := s.Required("answer")
	answers, replies := strings.Split(field.Value, " or "), readReplies(s, "option")
	q := &question{prompt: msg.Prose(s.Required("prompt").Value), answer: answers[0]}
	for _, r := range replies {
		q.options = append(q.options, option{r.answer, msg.Prose(r.answer)})
	}
	var because, hint msg.M
	types := q.options == nil
	if types {
		because, hint, replies = msg.Prose(s.Required("right").Value), msg.Prose(s.Required("wrong").Value), readReplies(s, "slip")
	}
	for _, text := range answers {
		_, isNumber := typed.ReadNumber(text)
		switch foreseen := findReply(replies, text) != nil; {
		case !types && !foreseen:
			s.Fail(field, "the answer %q is not among the options", text)
		case types && !isNumber:
			s.Fail(field, "the answer %q is no number, and there are no options", text)
		case types && foreseen:
			s.Fail(field, "the answer %q is also listed as a slip", text)
		}
	}
	q.judge = func(given string) game.Verdict {
		if types {
			if given, _ = typed.ReadNumber(given); given == "" {
				return game.NoNumber
			}
		}
		right := slices.ContainsFunc(answers, func(answer string) bool { return strings.EqualFold(answer, given) })
		if r := findReply(replies, given); r != nil && right {
			return game.Verdict{Right: true, Text: r.reason}
		} else if r != nil {
			return game.Wrong(r.reason)
		}
		return game.Verdict{Right: right, Text: msg.Either(right, because, msg.Join(msg.New("Not {answer}.", given), hint))}
	}
	return Ask{question: q}
}

// reply is an answer that the lesson foresees, and what it says to it.
type reply struct {
	answer string
	reason msg.M
}

func readReplies(s *spec.Spec, key string) (replies []reply) {
	for _, field := range s.All(key) {
		answer, reason, found := strings.Cut(field.Value, " | ")
		if !found {
			s.Fail(field, `%s needs a reason, as in "%s: 14 | That adds with carries."`, key, key)
		}
		replies = append(replies, reply{strings.TrimSpace(answer), msg.Prose(strings.TrimSpace(reason))})
	}
	return replies
}

func findReply(replies []reply, answer string) *reply {
	for i := range replies {
		if strings.EqualFold(replies[i].answer, answer) {
			return &replies[i]
		}
	}
	return nil
}
