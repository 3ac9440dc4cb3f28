package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/nim"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

func (w worksheet) paper(class, title string, note view.Node, items []view.Node) view.Node {
	head := view.El("div", "masthead", view.El("h3", "", view.Text(title)), view.El("p", "", view.Text(fmt.Sprintf("Last Stone · Edition %d · Level %d · Sheet %d", w.edition, w.level, w.seed))))
	return view.El("div", "paper "+class, head, note, view.El("ol", "items", items...))
}

func (w worksheet) questions() view.Node {
	items := make([]view.Node, len(w.exercises))
	for i, e := range w.exercises {
		answer := view.El("p", "blank", view.Text("Answer"))
		if e.Skill == drill.Outcome {
			answer = view.El("p", "boxes", view.El("span", "", view.Text(drill.Winning)), view.El("span", "", view.Text(drill.Losing)))
		}
		items[i] = view.El("li", "", view.Rich("p", "", msg.Plain(e.PaperPrompt())), pencilRows(e.Position.Rows()), answer)
	}
	return w.paper("questions", "Nim: exercises", view.El("p", "pupil", view.El("span", "blank", view.Text("Name")), view.El("span", "blank", view.Text("Date"))), items)
}

// pencilRows draws stones in outline, to be ringed and crossed out. Rows too long for that get room for working.
func pencilRows(rows []int64) view.Node {
	if slices.Max(rows) > board.MostBundled {
		return view.El("div", "working")
	}
	lines := make([]view.Node, len(rows))
	for row, count := range rows {
		stones := []view.Node{view.El("b", "", view.Text(say.Either(len(rows) > 1, say.Letter(row), "")))}
		for range count {
			stones = append(stones, view.El("i", ""))
		}
		lines[row] = view.El("span", "", stones...)
	}
	return view.El("div", "outlines", lines...).Set("aria-hidden", "true")
}

func (w worksheet) key() view.Node {
	items := make([]view.Node, len(w.exercises))
	for i, e := range w.exercises {
		answer, reason := e.Key()
		rule := nim.RuleFor(e.Position.Rules(), "")
		if e.Skill == drill.Binary || e.Kind() == (drill.Kind{Rules: drill.Plain, Skill: drill.Sum}) {
			rule.Step, rule.Title = "hidden-order/#"+say.Either(e.Skill == drill.Binary, "binary", "nim-sum"), msg.Plain("Explained in chapter 3")
		}
		items[i] = view.El("li", "", view.Rich("p", "answer", msg.Plain(answer)), view.Rich("p", "", msg.Plain(reason)), siteLink("", rule.Step, rule.Title.String()))
	}
	return w.paper("solutions", "Key, with reasons", view.Node{}, items)
}
