package practice

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// papers is the sheet and its key.
func (w *Worksheet) papers() view.Node {
	var questions, keys []view.Node
	for _, e := range w.exercises {
		topic, room := drill.Named(e.Topic), view.Words("p", "blank", msg.New("Answer"))
		if e.Skill == game.SayOutcome {
			room = view.El("p", "boxes", view.Words("span", "", outcomes[0].label), view.Words("span", "", outcomes[1].label))
		}
		answer, why := topic.Key(e)
		questions = append(questions, view.El("li", "", view.Rich("p", "", topic.Pose(e).OnPaper), picture(e, game.Printed), room))
		keys = append(keys, view.El("li", "", view.Rich("p", "answer", answer), view.Rich("p", "", why.Text), ui.SiteLink("", why.Step, why.Title)))
	}
	pupil := view.El("p", "pupil", view.Words("span", "blank", msg.New("Name")), view.Words("span", "blank", msg.New("Date")))
	return view.El("div", "papers", w.paper("questions", msg.New("Nim: exercises"), pupil, questions), w.paper("solutions", msg.New("Key, with reasons"), view.Node{}, keys))
}

func (w *Worksheet) paper(class string, title msg.M, note view.Node, items []view.Node) view.Node {
	source := msg.New("Last Stone · Edition {edition} · Level {level} · Sheet {seed}", w.sheet.Edition, w.sheet.Level, w.sheet.Seed)
	return view.El("div", "paper "+class, view.El("div", "masthead", view.Words("h3", "", title), view.Words("p", "", source)), note, view.El("ol", "items", items...))
}
