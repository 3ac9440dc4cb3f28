package board

import (
	"fmt"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Place is one position on a map.
type Place struct {
	Name   string
	Losing bool
	Fault  bool // a rule under test is wrong here
}

// Atlas is a square map of two rows' lengths. Each place is a button that sends "square".
type Atlas struct {
	Places   []Place
	Side     int
	FirstRow int // the row that runs down; the next runs across
	Cursor   int // the one place that Tab stops at; arrows move from there
	Chosen   bool
}

// View draws the map and its key.
func (a Atlas) View() view.Node {
	tick := func(text string) view.Node {
		return view.El("span", "tick", view.Text(text)).Set("aria-hidden", "true")
	}
	cells := []view.Node{tick("")}
	for across := range a.Side {
		cells = append(cells, tick(say.Number(across)))
	}
	for i, place := range a.Places {
		if i%a.Side == 0 {
			cells = append(cells, tick(say.Number(i/a.Side)))
		}
		name := place.Name + say.Either(place.Losing, ", losing", ", winning") + say.Either(place.Fault, ", the recipe is wrong", "")
		cells = append(cells, swatch("button", place).Set("type", "button").Set("name", "square").Set("value", say.Number(i)).
			Set("aria-label", name).Set("data-cell", fmt.Sprintf("%d %d", i/a.Side, i%a.Side)).
			Set("tabindex", say.Either(i == a.Cursor, "0", "-1")).SetIf(a.Chosen && i == a.Cursor, "aria-current", "true"))
	}
	key := func(place Place, meaning string) view.Node {
		return view.El("span", "", swatch("span", place), view.El("span", "", view.Text(meaning)))
	}
	places := view.El("div", "places", cells...).Set("style", "--across:"+say.Number(a.Side)).
		Set("role", "group").Set("aria-label", "Map of positions. Arrow keys move.")
	return view.El("div", "atlas",
		view.El("div", "grid", axis("across", "stones in "+say.Rows(a.FirstRow+1).String()), axis("down", "stones in "+say.Rows(a.FirstRow).String()), places),
		view.El("p", "key", key(Place{Losing: true}, "losing"), key(Place{}, "winning"), key(Place{Fault: true}, "recipe wrong")).Set("aria-hidden", "true"))
}

// swatch gets its signs from the style sheet. As text, they would have to be part of its spoken name.
func swatch(tag string, place Place) view.Node {
	return view.El(tag, "swatch").Class("losing", place.Losing).Class("fault", place.Fault)
}
