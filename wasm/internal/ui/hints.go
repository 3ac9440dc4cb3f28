package ui

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Tutor is a board's coach.
type Tutor struct {
	Theory coach.Theory
	// nudge, if the lesson gives one, is the first hint wherever there is a win to find.
	nudge msg.M
}

func ReadTutor(s *spec.Spec) Tutor {
	return Tutor{coach.Theory(s.OneOf("coach", string(coach.Moves), string(coach.Mirror), string(coach.Full), string(coach.Recipe))), msg.Prose(s.Optional("nudge").Value)}
}

func (t Tutor) Ladder(answer engine.Answer, passOver func(engine.Position) bool) []coach.Hint {
	ladder := games.Hints(t.Theory, answer, passOver)
	if !t.nudge.Empty() && len(ladder) > 1 {
		ladder[0].Text = t.nudge
	}
	return ladder
}

// Climb gives so many more hints, or the last one again. That one chooses the move.
func (s *Selection) Climb(c *BoardConfig, ladder []coach.Hint, rungs int) {
	s.ladder, s.rung = ladder, min(s.rung+rungs, len(ladder))
	s.Hold(c, s.hint().Move, false)
	s.advised = true
}

func (s *Selection) Hinted() bool { return s.rung > 0 }

func (s *Selection) hint() coach.Hint {
	if s.rung == 0 {
		return coach.Hint{}
	}
	return s.ladder[s.rung-1]
}

func (s *Selection) HintTool(enabled bool) view.Node {
	return Tool(action.Hint, msg.Either(s.rung > 0 && s.rung < len(s.ladder), msg.New("Next hint"), msg.New("Hint")), enabled)
}
