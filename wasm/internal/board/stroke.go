package board

import "slices"

// Shape is the way that a stroke goes on a board; site/static/strokes/shapes.js follows each.
type Shape string

// The shapes.
const (
	AlongRow   Shape = ""
	AlongLine  Shape = "line"  // a row or a column
	Dragged    Shape = "drag"  // from the tile of class "handle" to any other
	SlidLeft   Shape = "left"  // from any tile, which is the one cell
	SlidRight  Shape = "right" // likewise
	AcrossEdge Shape = "slash"
)

// Held is the stones of one row that a stroke has picked up, by their places in it.
type Held struct {
	Row    int
	Places []int
}

// Order is the place in which to draw each stone of a row, or nil if each has its own. A move always takes the
// last stones, so those stand in for the held ones. Then the others close up by themselves when the stroke ends.
func (h *Held) Order(row, stones int) (places []int) {
	if h == nil || h.Row != row {
		return nil
	}
	for place := range stones {
		if !slices.Contains(h.Places, place) {
			places = append(places, place)
		}
	}
	return append(places, h.Places...)
}
