package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

// task is a widget at work on one practice exercise.
type task interface {
	model
	// stumbled reports whether the reader has just gone wrong, or taken help.
	stumbled() bool
}

const nextExercise = "Next exercise"

// newTask poses an exercise. The picture does less of the work at each level.
func newTask(e drill.Exercise) (class string, _ task) {
	aid := "view: rows"
	if e.Level <= 2 {
		aid = "view: bundles rows\ntally: " + say.Either(e.Level == 1, "counts", "none")
	}
	source := fmt.Sprintf("position: %v\ncoach: theory\n%s", e.Position, aid)
	switch {
	case !e.OnBoard():
		q := question{prompt: e.Prompt(), answer: e.Answer(), judge: e.Judge, spaced: e.Skill == drill.Move, onward: nextExercise}
		if e.Skill == drill.Outcome {
			q.options = []string{drill.Winning, drill.Losing}
		}
		return "quiz", quiz{q, e}
	case e.Skill == drill.Move:
		c := newMove(spec.Read(source)).(challenge)
		c.onward = nextExercise
		return "move", c
	}
	m := newPlay(spec.Read(source + "\ngoal: win\nopponent: perfect")).(match)
	m.onward = nextExercise
	return "play", m
}

// quiz is a question under the picture of its position.
type quiz struct {
	question
	exercise drill.Exercise
}

func (q quiz) update(a Action) (model, []Effect) {
	next, _ := q.question.update(a)
	q.question = next.(question)
	return q, nil
}

func (q quiz) view() []view.Node {
	e := q.exercise
	return []view.Node{
		view.If(e.Skill != drill.Binary && e.Position.Rules() != engine.NimRules{} || e.Skill == drill.Outcome || e.Skill == drill.Move,
			view.El("div", "heading", rulesText(e.Position.Rules()))),
		q.picture(), view.El("div", "widget ask", q.question.view()...).Key("ask"),
	}
}

// picture shows as much as the level allows and, once the answer is out, the whole working.
func (q quiz) picture() view.Node {
	e, p := q.exercise, q.exercise.Position
	picture := board.Picture{Position: p, Mode: board.Bundles, Tally: board.NoTally}
	settled := q.verdict.Right || q.tried && e.Skill == drill.Outcome
	switch {
	case slices.Max(p.Rows()) > board.MostBundled:
		return view.Rich("p", "written", msg.Plain(say.Position(p)))
	case settled && e.Skill == drill.Binary:
		picture.Mode = board.Digits
	case settled && e.Skill == drill.Sum && p.Rules().Rows == 0 && !p.Misere():
		picture.Tally = board.NimSum
	case settled:
		picture.Tally = board.Verdict
	case e.Level > 2:
		picture.Mode = board.Rows
	case e.Level == 1 && e.Skill != drill.Binary:
		picture.Tally = board.Counts
	}
	return picture.View()
}
