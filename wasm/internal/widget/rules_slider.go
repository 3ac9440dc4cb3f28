package widget

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/view"
)

// The ends of the sliders for n and k.
const (
	largestN = 4
	largestK = board.LargestCap
)

func rulesSlider(name string, rules engine.NimRules) view.Node {
	switch name {
	case "n":
		return slider("n", "Rows in a move, *n*", rules.RowsPerMove(), 1, largestN)
	case "k":
		return slider("k", "The cap, *k*", rules.Cap, 1, largestK)
	}
	return view.Node{}
}

func slideRules(slider string, rules engine.NimRules, a Action) engine.NimRules {
	value, _ := a.numbers()
	switch {
	case a.Name != slider || value < 1:
	case slider == "n":
		rules.Rows = min(value, largestN)
	case slider == "k":
		rules.Cap = min(value, largestK)
	}
	return rules
}

func sliderRecipe(slider string, rules engine.NimRules) []Action {
	switch slider {
	case "n":
		return []Action{numberAction("n", rules.RowsPerMove())}
	case "k":
		return []Action{numberAction("k", rules.Cap)}
	}
	return nil
}
