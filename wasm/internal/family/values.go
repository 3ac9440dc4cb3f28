package family

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
)

// summands are the separate games that a position is the sum of, with their values.
type summands struct {
	noun   string // for one of them
	texts  []string
	values []int64
	total  int64
}

func summandsOf(noun string, parts []engine.Position) summands {
	s := summands{noun: noun}
	for _, part := range parts {
		value := Value(part)
		if value < 0 {
			return summands{}
		}
		s.texts, s.values, s.total = append(s.texts, part.String()), append(s.values, value), s.total^value
	}
	return s
}

func (s summands) reason() string { return ValuesReason(s.values) }

// ValuesReason is the [Kit.Reason] of a sum of games with these values.
func ValuesReason(values []int64) string {
	total := int64(0)
	for _, value := range values {
		total ^= value
	}
	switch {
	case len(values) == 0:
		return ""
	case len(values) == 1:
		return "its value is " + say.Number(total)
	case len(values) > 12:
		return fmt.Sprintf("the nim-sum of the %d values is %d", len(values), total)
	}
	return fmt.Sprintf("the values are %s, whose nim-sum is %d", say.List(say.Each(values, say.Number)), total)
}

// advice is Bouton's move, made on the values.
func (s summands) advice(after summands, where string) Advice {
	left := slices.Clone(after.texts)
	for i, text := range s.texts {
		if j := slices.Index(left, text); j >= 0 {
			left = slices.Delete(left, j, j+1)
			continue
		}
		was, now := s.values[i], s.values[i]^s.total
		return Advice{
			Idea: say.Sentence(s.reason()) + " Leave 0.", Where: where, Natural: now < was,
			Size: fmt.Sprintf("That %s is worth %d. Make it worth %d.", s.noun, was, now),
		}
	}
	return Advice{Where: where}
}
