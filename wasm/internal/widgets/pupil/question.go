package pupil

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/homework"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets/practice"
)

// question is one exercise being answered. Until it is marked it shows what the printed sheet does, and none of practice's aids.
type question struct {
	exercise *game.Exercise
	task     *game.Task
	// changeable is set if an answer can be changed, and so is given as it is typed, tapped or stroked.
	changeable bool
	board      ui.BoardConfig
	selection  ui.Selection
	typed      string // or chosen of the two outcomes
	fault      msg.M
}

func pose(e *game.Exercise, answer string, changeable bool) question {
	q := question{exercise: e, task: drill.Named(e.Topic).Pose(e), changeable: changeable, typed: answer}
	if q.board = ui.BoardOf(e.Position, board.NoTally, game.Plain); q.board.OfStones() {
		q.board.View = game.Rows
	}
	if q.onBoard() {
		q.board.Undoable, q.selection = changeable, ui.Select(e.Position)
		q.selection.Hold(&q.board, homework.After(e, answer), false)
	}
	return q
}

func (q *question) onBoard() bool { return q.task.Views != nil }

// chosen is the answer that the choice on the board would be, if it is a legal move.
func (q *question) chosen() string {
	if !q.onBoard() {
		return ""
	}
	move, err := q.selection.Move()
	if err != nil {
		return ""
	}
	return homework.Moved(q.exercise, move)
}

// update returns the answer if the action gives one. It is empty if a changeable one has been rubbed out.
func (q *question) update(a action.Action) (answer string, given bool) {
	switch q.fault = (msg.M{}); {
	case q.onBoard():
		moved := ui.Chooses(a) && q.selection.Update(&q.board, a) != nil
		return q.chosen(), moved
	case a.Verb == action.Type || a.Verb == action.Choose:
		q.typed = a.Text
		answer, _ = homework.Typed(q.exercise, q.typed)
		return answer, q.changeable
	case a.Verb == action.Check:
		if answer, q.fault = homework.Typed(q.exercise, q.typed); answer == "" && q.fault.Empty() && !q.changeable {
			q.fault = msg.New("Give an answer first.")
		}
	}
	return answer, answer != ""
}

// warnOnce says why what is on show has not been saved, and reports whether that is news.
func (q *question) warnOnce() bool {
	if !q.fault.Empty() || strings.TrimSpace(q.typed)+q.chosen() == "" {
		return false
	}
	if _, q.fault = homework.Typed(q.exercise, q.typed); q.fault.Empty() {
		q.fault = msg.New("This answer is not saved until you confirm it.")
	}
	return true
}

func (q *question) heading() view.Node {
	words := games.Words(q.exercise.Position)
	return view.If(q.task.Rules, ui.Heading(ui.RulesLine(words.Rules, words.Ending).Key("rules")))
}

func (q *question) prompt() msg.M {
	return msg.Plain(strings.ReplaceAll(q.task.Prompt.String(), " ⊕ ", "\u00a0⊕\u00a0"))
}

// view is given the answer that is saved, and the button that leads on.
func (q *question) view(saved string, onward view.Node) view.Node {
	counts := msg.If(!q.changeable, msg.New("Your first answer counts."))
	if !q.onBoard() {
		return q.asking(saved, counts, msg.Plain(onward.Plain()))
	}
	idle, main := msg.Join(q.selection.Invitation(&q.board), counts), q.selection.Confirm(&q.board)
	status := q.selection.Status(&q.board, idle, func(engine.Position) msg.M { return counts })
	if after := homework.After(q.exercise, saved); after != nil && (q.selection.Empty() || q.chosen() == saved) {
		status, main = ui.Status(ui.Neutral, msg.New("Saved: your move leaves {position}.", games.Words(after).Name), canChange), onward
	} else if !q.fault.Empty() {
		status = ui.Status(ui.Wrong, q.fault)
	}
	return view.El("div", "widget move", ui.Stage(q.heading(), q.board.Draw(&q.selection, ui.Shown{Use: board.Touch})),
		ui.Dock(view.Words("p", "asked", findMove), status, q.selection.Controls(&q.board, main)))
}

var (
	findMove  = msg.New("Find a winning move.")
	canChange = msg.New("You can change it until you hand in.")
)

func (q *question) asking(saved string, counts, onward msg.M) view.Node {
	e := q.exercise
	answering := []view.Node{view.Input("text", action.Type.Name(), q.typed).SetIf(!q.task.Spaced && e.Skill != game.FindMove, "inputmode", "numeric").
		Set("maxlength", "60").Label(msg.New("Your answer"))}
	if e.Skill == game.SayOutcome {
		answering = []view.Node{ui.TextChip("radio", action.Choose, game.Winning, q.typed == game.Winning, msg.New("Winning")),
			ui.TextChip("radio", action.Choose, game.Losing, q.typed == game.Losing, msg.New("Losing"))}
	}
	status := ui.Status(ui.Neutral, msg.Either(saved == "", counts, msg.Join(msg.New("Saved."), canChange)))
	if !q.fault.Empty() {
		status = ui.Status(ui.Wrong, q.fault)
	}
	main := ui.MainButton(action.Check, msg.Either(q.changeable, onward, msg.New("Check")), true).Class("quiet", q.typed == "")
	return view.El("div", "widget quiz", ui.Stage(q.heading(), q.barePicture()), ui.Dock(view.El("div", "widget ask",
		view.El("fieldset", "", view.Rich("legend", "", q.prompt()), view.El("div", say.Either(e.Skill == game.SayOutcome, "chips options", "entry"), append(answering, main)...)), status)))
}

func (q *question) barePicture() view.Node {
	nim, isNim := q.exercise.Position.(engine.Nim)
	switch {
	case q.task.Draft != nil:
		return q.task.Draft(q.typed)
	case isNim && board.Lines(nim.Rows()) > board.MostLines:
		return view.Rich("p", "written", games.Words(nim).Name)
	case isNim && slices.Max(nim.Rows()) <= board.MostBundled:
		return q.board.Still(nim)
	}
	return practice.Picture(q.exercise, q.task, false)
}

// marked shows an answer with its reasons and, unless it is right, the key's.
func (q *question) marked(answer string, onward view.Node) view.Node {
	e, mark := q.exercise, homework.Judge(q.exercise, answer)
	var picture view.Node
	asked, given := q.prompt(), msg.If(mark.After == nil, msg.New("You answered {answer}.", mark.Given))
	if q.onBoard() {
		asked, picture = findMove, q.board.Draw(&q.selection, ui.Shown{})
	} else {
		picture = practice.Picture(e, q.task, true)
	}
	status := ui.Status(ui.Neutral, msg.New("You gave no answer."))
	if mark.Grade == homework.Right {
		status = ui.Status(ui.Right, given, msg.New("Yes."), mark.Why)
	} else if mark.Grade == homework.Wrong {
		status = ui.Status(ui.Wrong, given, mark.Why)
	}
	right, why := drill.Named(e.Topic).Key(e)
	told := mark.Grade == homework.Right || mark.Grade == homework.Wrong && e.Skill == game.SayOutcome
	key := msg.Join(msg.Either(e.Skill == game.FindMove, msg.New("A winning move leaves {position}.", right), msg.New("The answer is {answer}.", right)), why.Text)
	return view.El("div", "widget quiz marked", ui.Stage(q.heading(), picture),
		ui.Dock(view.Rich("p", "asked", asked), status, view.El("div", "controls", onward)),
		view.El("div", "right-answer", view.If(!told, view.Rich("p", "", key)), ui.SiteLink("", why.Step, why.Title)))
}
