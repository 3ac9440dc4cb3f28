package coach

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
)

// SpacedReason is [Theory.Reason] for any game, with a space before it.
func (t Theory) SpacedReason(p engine.Position) string {
	if _, isNim := p.(engine.Nim); !isNim && t == Full && !p.Over() {
		return spaced(msg.Sentence(msg.Plain(family.Of(p).Reason(p))))
	}
	return spaced(t.Reason(p))
}

// SpacedSlip is [Theory.Slip], with a space before it.
func (t Theory) SpacedSlip(after engine.Position) string { return spaced(t.Slip(after)) }

func spaced(m msg.M) string { return say.Either(m.Empty(), "", " "+m.String()) }

// Choose is [Theory.Best] for any game, among the winning moves of an answer.
func (t Theory) Choose(answer engine.Answer, passOver func(engine.Position) bool) (best engine.Position, found bool) {
	p := answer.Position
	if nim, isNim := p.(engine.Nim); isNim {
		return t.Best(nim, passOver)
	}
	moves := answer.WinningMoves
	if passOver != nil {
		if fresh := slices.DeleteFunc(slices.Clone(moves), passOver); len(fresh) > 0 {
			moves = fresh
		}
	}
	if len(moves) == 0 {
		return p, false
	}
	return moves[max(slices.IndexFunc(moves, func(move engine.Position) bool { return family.Of(p).Advice(p, move).Natural }), 0)], true
}

// Hints is [Theory.Ladder] for any game.
func (t Theory) Hints(answer engine.Answer, passOver func(engine.Position) bool) []Hint {
	p := answer.Position
	if nim, isNim := p.(engine.Nim); isNim {
		return t.Ladder(nim, passOver)
	}
	move, found := t.Choose(answer, passOver)
	switch {
	case answer.Outcome == engine.Unknown:
		return []Hint{{Text: msg.Plain("This position is too large for me to work out. Your guess is as good as mine.")}}
	case !found:
		return Hopeless(msg.Plain(strings.TrimSpace(t.SpacedReason(p))))
	}
	return t.Towards(p, move, CanWin(answer).String())
}

// Towards is the ladder to one move of a game other than Nim. opening stands in for an idea that the theory lacks.
func (t Theory) Towards(p, move engine.Position, opening string) []Hint {
	kit := family.Of(p)
	advice := kit.Advice(p, move)
	if t != Full {
		advice.Idea, advice.Size = "", ""
	}
	ladder := []Hint{{Text: msg.Plain(say.Either(advice.Idea == "", opening, advice.Idea))}, {Text: msg.Plain(advice.Where)}}
	if advice.Size != "" {
		ladder = append(ladder, Hint{Text: msg.Plain(advice.Size)})
	}
	_, part, _ := family.ChangedPart(p, move)
	return append(ladder, Hint{Text: msg.Plain(family.WordsOf(part).Verb + " " + kit.Deed(p, move) + ", leaving " + kit.Words(move).Name + "."), Move: move})
}
