package widget

import (
	"math/rand/v2"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

// tutor is a board's coach.
type tutor struct {
	coach.Theory
	// nudge, if the lesson gives one, is the first hint wherever there is a win to find.
	nudge string
}

func readTheory(s *spec.Spec) tutor {
	return tutor{coach.Theory(s.OneOf("coach", string(coach.Moves), string(coach.Mirror), string(coach.Full), string(coach.Recipe))), s.Optional("nudge").Value}
}

func (t tutor) ladder(answer engine.Answer, passOver func(engine.Position) bool) []coach.Hint {
	ladder := t.Hints(answer, passOver)
	if t.nudge != "" && len(ladder) > 1 {
		ladder[0].Text = msg.Prose(t.nudge)
	}
	return ladder
}

// hints is how far the reader has climbed the coach's ladder in one position.
type hints struct {
	ladder []coach.Hint
	rung   int // the number of hints given
}

func (h hints) latest() coach.Hint {
	if h.rung == 0 {
		return coach.Hint{}
	}
	return h.ladder[h.rung-1]
}

func (h hints) hintStatus() view.Node {
	count := say.Either(len(h.ladder) > 1, "Hint "+say.Number(h.rung)+" of "+say.Number(len(h.ladder))+". ", "")
	return status(hinting, count+h.latest().Text.String())
}

func (h hints) hintTool(enabled bool) view.Node {
	return tool("hint", say.Either(h.rung > 0 && h.rung < len(h.ladder), "Next hint", "Hint"), enabled)
}

// climb gives the next hint, or the last one again. That one chooses the move.
func (h hand) climb(ladder []coach.Hint) hand {
	h.hints = hints{ladder, min(h.rung+1, len(ladder))}
	h = h.holding(h.latest().Move)
	h.advised = true
	return h
}

// bestMove is the same each time, and is the one that the chapter's proof would make.
func bestMove(p engine.Position) engine.Position {
	if move, found := coach.Full.Choose(think.Quickly(p), nil); found {
		return move
	}
	return engine.Reply(p, rand.New(rand.NewPCG(0, 0)))
}
