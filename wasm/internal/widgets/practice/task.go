package practice

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets/play"
)

var outcomes = []option{{game.Winning, game.OutcomeTitle(game.Winning)}, {game.Losing, game.OutcomeTitle(game.Losing)}}

// newTask returns the widget at which an exercise is worked, and its class. Its pauses count up from a ticket.
func newTask(e *game.Exercise, ticket ui.Ticket) (class string, _ ui.Task) {
	topic, onward := drill.Named(e.Topic), msg.New("Next exercise")
	task := topic.Pose(e)
	if task.Views != nil {
		config := ui.BoardOf(e.Position, task.Tally, task.Views...)
		if e.Skill == game.FindMove {
			return "move", play.MoveExercise(config, onward)
		}
		return "play", play.Exercise(config, false, onward, ticket)
	}
	q := &question{prompt: task.Prompt, answer: task.Answer, spaced: e.Skill == game.FindMove, onward: onward, judge: func(given string) game.Verdict { return topic.Judge(e, given) }}
	if e.Skill == game.SayOutcome {
		q.options = outcomes
	}
	return "quiz", quiz{Ask{question: q}, e, task.Rules}
}

// quiz is a question under the picture of its position.
type quiz struct {
	Ask
	exercise  *game.Exercise
	withRules bool
}

func (q quiz) Update(a action.Action) (ui.Model, []ui.Effect) {
	q.apply(&a)
	return q, nil
}

func (q quiz) View() []view.Node {
	words, showing := games.Words(q.exercise.Position), game.Asked
	if q.verdict.Right || q.tried && q.options != nil {
		showing = game.Answered
	}
	heading := view.El("div", "heading", ui.RulesLine(words.Rules, words.Ending).Key("rules"))
	return []view.Node{view.If(q.withRules, heading), picture(q.exercise, showing), view.El("div", "widget ask", q.Ask.View()...).Key("ask")}
}

// picture is the topic's own, or else the game's board, which explains itself once the answer is out.
func picture(e *game.Exercise, showing game.Showing) view.Node {
	if own := drill.Named(e.Topic).Picture(e, showing); own != (view.Node{}) {
		return own
	}
	config := ui.BoardOf(e.Position, board.Verdict)
	if showing != game.Answered {
		config.View = game.Plain
	}
	return config.Still(e.Position)
}
