package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

const (
	// mapSide reaches a whole group under the largest cap.
	mapSide = largestK + 2
	// mostInOthers keeps the chart quick on six rows.
	mostInOthers = 4
)

// survey is a map of where the recipe and the truth differ. Two rows run across
// and down, and the others are alike and fixed.
type survey struct {
	rules engine.NimRules
	// spare is how many rows there are beyond n, which is 1 or 2.
	spare  int64
	others int64 // the stones in each fixed row
	places []board.Place
	cursor int
	looked bool // the reader has tapped the square at the cursor
}

func newMap(s *spec.Spec) model {
	return survey{
		rules: engine.NimRules{Rows: s.Number(s.Required("n"), 1, largestN), Cap: s.Number(s.Required("k"), 1, largestK)},
		spare: 2, others: s.Number(s.Required("others"), 1, mostInOthers),
	}.charted()
}

func (s survey) charted() survey {
	chart, _ := s.square(mapSide*mapSide - 1).Chart()
	s.looked, s.places = false, make([]board.Place, mapSide*mapSide)
	for i := range s.places {
		p := s.square(i)
		losing := chart.Losing(p.Rows())
		s.places[i] = board.Place{Name: say.Numbers(p.Rows()), Losing: losing, Fault: recipeFails(p, losing)}
	}
	return s
}

func (s survey) fixedRows() int { return int(s.rules.Rows + s.spare - 2) }

func (s survey) square(i int) engine.Nim {
	return board.Nim(append(slices.Repeat([]int64{s.others}, s.fixedRows()), int64(i/mapSide), int64(i%mapSide)), s.rules)
}

func (s survey) update(a Action) (model, []Effect) {
	switch value, _ := a.numbers(); {
	case a.Name == "square" && value >= 0 && value < mapSide*mapSide:
		s.cursor, s.looked = int(value), true
		return s, nil
	case a.Name == "n" || a.Name == "k":
		s.rules = slideRules(a.Name, s.rules, a)
	case a.Name == "spare" && (value == 1 || value == 2):
		s.spare = value
	case a.Name == "others" && value >= 1:
		s.others = min(value, mostInOthers)
	default:
		return s, nil
	}
	return s.charted(), nil
}

func (s survey) recipe() []Action {
	actions := []Action{numberAction("n", s.rules.Rows), numberAction("k", s.rules.Cap), numberAction("spare", s.spare), numberAction("others", s.others)}
	if s.looked {
		actions = append(actions, numberAction("square", s.cursor))
	}
	return actions
}

func (s survey) goal() (has, holds bool) { return true, s.looked && s.places[s.cursor].Fault }

func (s survey) view() []view.Node {
	atlas, faults := board.Atlas{Places: s.places, Side: mapSide, Cursor: s.cursor, Chosen: s.looked, FirstRow: s.fixedRows()}, 0
	for _, place := range s.places {
		if place.Fault {
			faults++
		}
	}
	var counts []view.Node
	for spare := int64(1); spare <= 2; spare++ {
		counts = append(counts, textChip("radio", "spare", say.Number(spare), spare == s.spare, say.Count(s.rules.Rows+spare, "row")))
	}
	label := []string{"", "Row ", "Rows A and ", "Rows A to ", "Rows A to "}[s.fixedRows()] + say.Letter(max(s.fixedRows()-1, 0))
	sliders := view.El("div", "editor", rulesSlider("n", s.rules), rulesSlider("k", s.rules),
		view.If(s.fixedRows() > 0, slider("others", label, s.others, 1, mostInOthers)))
	return []view.Node{view.El("div", "heading", chips("views", "Rows on the table", counts)), atlas.View(), s.status(faults), sliders}
}

func (s survey) status(faults int) view.Node {
	p := s.square(s.cursor)
	losing := s.places[s.cursor].Losing
	recipe := fmt.Sprintf("%s has remainders %s, so the recipe says %s. ", say.Position(p), say.Marked(p.Balance().Remainders), outcomeWord(p.Balance().Balanced()))
	switch {
	case !s.looked && faults == 0:
		return status(neutral, fmt.Sprintf("The recipe is right on all %d squares.", mapSide*mapSide))
	case !s.looked:
		return status(neutral, fmt.Sprintf("The recipe is wrong on %d of these %d squares. Tap one to see how.", faults, mapSide*mapSide))
	case !s.places[s.cursor].Fault:
		return status(neutral, recipe+"That is right.")
	case losing:
		_, built := p.MooreSteps()
		return status(neutral, recipe+"But its move to "+say.Position(built)+" loses, and so does every other.")
	}
	move, _ := coach.Moves.Best(p, nil)
	return status(neutral, recipe+"But leaving "+say.Position(move)+" wins.")
}
