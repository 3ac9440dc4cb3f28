package board

import (
	"github.com/laststone/laststone/engine/msg"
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
	tick := func(text string) view.Node { return view.Sign("span", "tick", text).Unspoken() }
	cells := []view.Node{tick("")}
	for across := range a.Side {
		cells = append(cells, tick(say.Number(across)))
	}
	for i, place := range a.Places {
		if i%a.Side == 0 {
			cells = append(cells, tick(say.Number(i/a.Side)))
		}
		name := msg.New("{position}, {losing, select, true {losing} other {winning}}{fault, select, true {, the recipe is wrong} other {}}", place.Name, place.Losing, place.Fault)
		button := swatch("button", place).Set("type", "button").Set("name", "square").Set("value", say.Number(i)).Label(name)
		cells = append(cells, atCell(button, i/a.Side, i%a.Side, i == a.Cursor).SetIf(a.Chosen && i == a.Cursor, "aria-current", "true"))
	}
	key := func(place Place, meaning msg.M) view.Node {
		return view.El("span", "", swatch("span", place), view.Words("span", "", meaning))
	}
	places := view.El("div", "places", cells...).Set("style", "--across:"+say.Number(a.Side)).Role("group", msg.New("Map of positions. Arrow keys move."))
	return view.El("div", "atlas",
		view.El("div", "grid", axis("across", StonesIn(a.FirstRow+1)), axis("down", StonesIn(a.FirstRow)), places),
		view.El("p", "key", key(Place{Losing: true}, msg.New("losing")), key(Place{}, msg.New("winning")), key(Place{Fault: true}, msg.New("recipe wrong"))).Unspoken())
}

// StonesIn names an axis along which a row grows.
func StonesIn(row int) msg.M { return msg.New("stones in {row}", say.Rows(row)) }

// swatch gets its signs from the style sheet. As text, they would have to be part of its spoken name.
func swatch(tag string, place Place) view.Node {
	return view.El(tag, "swatch").Class("losing", place.Losing).Class("fault", place.Fault)
}
