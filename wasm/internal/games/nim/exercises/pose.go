package exercises

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Pose lets the board do less of the work at each level.
func (t *topic) Pose(posed *game.Exercise) *game.Task {
	e := of(posed)
	task := &game.Task{Prompt: e.prompt(false), OnPaper: e.prompt(true), Rules: true, Tally: board.Verdict, Picture: e.picture, PaperPicture: outlines(e.p.Rows())}
	switch {
	case e.isWritten():
		task.Answer, task.Judge, task.Rules = e.answer(), e.judgeWritten, e.Skill == game.FindSum && e.Topic != plain
		return task
	case e.Skill == game.SayOutcome:
		t.AskOutcome(task, e.p, e.wrongOutcome())
	default:
		task.Answer, task.Judge = say.Numbers(e.best().Rows()), e.judgeMove
	}
	task.OnPaper = msg.Join(e.p.Rules().Message(), msg.Either(e.p.Misere(), msg.New("The last stone loses."), msg.New("The last stone wins.")), task.OnPaper)
	switch {
	case !e.onBoard():
	case e.Level > 2:
		task.Views = []game.View{game.Rows}
	case e.Level == 2:
		task.Views, task.Tally = []game.View{game.Bundles, game.Rows}, board.NoTally
	default:
		task.Views, task.Tally = []game.View{game.Bundles, game.Rows}, board.Counts
	}
	return task
}

func (e *exercise) prompt(onPaper bool) msg.M {
	p, rules := say.Position(e.p), e.p.Rules()
	switch {
	case e.Skill == game.WriteBinary:
		return msg.New("{cap, plural, =0 {Write a row of {stones} in binary.} other {With a cap of #, write the remainder of a row of {stones} in binary.}}", rules.Cap, e.p.Rows()[0])
	case e.sumIn(plain):
		return msg.New("What is the nim-sum of {position}?", p)
	case e.sumIn(capped):
		return msg.New("With a cap of {cap}, what is the nim-sum that decides {position}?", rules.Cap, p)
	case e.sumIn(several):
		return msg.New("With *n* = {n}, count each column of {position}, modulo *n* + 1. {onPaper, select, true {Write} other {Type}} a digit for each, largest column first.", rules.Rows, p, onPaper)
	case e.Row > 0:
		return msg.New("The last stone loses. From {position} you can win by cutting a row of {stones}. Use the nim-sum of the others: how many stones do you take?", p, e.Row)
	case e.sumIn(misere): // of the first edition
		return msg.New("The last stone loses. Find a winning move from {position}. What is the nim-sum of the rows that it leaves?", p)
	}
	return msg.New("Find a winning move from {position}, and {onPaper, select, true {write} other {type}} the rows that it leaves.", p, onPaper)
}

// picture shows as much as the level allows and, once the answer is out, the whole working.
func (e *exercise) picture(answered bool) view.Node {
	picture := board.Picture{Position: e.p, Mode: board.Bundles, Tally: board.NoTally}
	switch {
	case slices.Max(e.p.Rows()) > board.MostBundled:
		return view.Rich("p", "written", msg.Plain(say.Position(e.p)))
	case answered && e.Skill == game.WriteBinary:
		picture.Mode = board.Digits
	case answered && (e.sumIn(plain) || e.sumIn(capped)):
		picture.Tally = board.NimSum
	case answered:
		picture.Tally = board.Verdict
	case e.Level > 2:
		picture.Mode = board.Rows
	case e.Level == 1 && e.Skill != game.WriteBinary:
		picture.Tally = board.Counts
	}
	return picture.View()
}

// outlines draws stones to be ringed and crossed out or, if they are too many, leaves room to work in.
func outlines(rows []int64) view.Node {
	if slices.Max(rows) > board.MostBundled {
		return view.El("div", "working")
	}
	lines := make([]view.Node, len(rows))
	for row, count := range rows {
		stones := []view.Node{view.Sign("b", "", say.Either(len(rows) > 1, say.Letter(row), ""))}
		for range count {
			stones = append(stones, view.El("i", ""))
		}
		lines[row] = view.El("span", "", stones...)
	}
	return view.El("div", "outlines", lines...).Unspoken()
}

func (t *topic) Key(posed *game.Exercise) (msg.M, game.Explanation) {
	e := of(posed)
	if !e.isWritten() {
		return t.SimpleTopic.Key(posed)
	}
	why := game.Explanation{Step: "hidden-order/#" + say.Either(e.Skill == game.WriteBinary, "binary", "nim-sum"), Title: msg.New("Explained in chapter 3")}
	if e.Skill == game.FindSum && e.Topic != plain {
		why = t.Game.Explain(engine.Decide(e.p))
	}
	reason, _ := e.explain()
	inBinary := msg.If(!e.inDigits() && e.Row == 0 && len(e.inBinary()) > 1, msg.New("In binary, that is {digits}.", e.inBinary()))
	why.Text = msg.Join(msg.If(e.sumIn(several), e.bundled()), reason, inBinary)
	return msg.Plain(e.answer()), why
}
