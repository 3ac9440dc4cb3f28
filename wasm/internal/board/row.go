package board

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (d *drawing) row(row int) view.Node {
	operable := d.Pickable || d.Switches
	return view.El("div", "row", d.label(row), d.groups(row), d.cells(row), d.stones(row)).
		Set("role", say.Either(operable, "group", "img")).Set("aria-label", d.describe(row)).Key(say.Letter(row))
}

// describe says in words all that the row shows.
func (d *drawing) describe(row int) string {
	name := "Row " + say.Letter(row)
	if d.isOpen(row, 1) {
		return name + ", free, at least " + say.Count(d.shown[row], "stone")
	}
	words := name + ", " + say.Count(d.rows[row], "stone")
	if d.shown[row] != d.rows[row] {
		words += ", going down to " + say.Number(d.shown[row])
	}
	if d.group > 0 {
		words += fmt.Sprintf(": %s of %d, remainder %d", say.Count(d.after.Groups[row], "group"), d.group, d.after.Remainders[row])
	}
	if bundled := d.bundled(row); d.Mode.InColumns() && bundled > 0 {
		words += ", bundled as " + say.Sum(say.Bundles(bundled))
	}
	return words
}

// bundled is how many of a row's stones are drawn in the columns.
func (d *drawing) bundled(row int) int64 {
	if d.Packing {
		return d.Packed
	}
	return d.after.Remainders[row]
}

func (d *drawing) label(row int) view.Node {
	name, count := say.Letter(row), say.Number(d.shown[row])
	if d.isOpen(row, 1) {
		count = "?"
	}
	note := say.Either(slices.Contains(d.Free, row), "free", "")
	if d.aside.width > 0 {
		note = say.Number(d.after.Remainders[row]) + "\u00a0over"
	}
	label := view.El("span", "label",
		view.If(len(d.rows) > 1, view.El("small", "", view.Text(name))),
		view.El("b", "", view.Text(count)),
		view.If(note != "", view.El("em", "", view.Text(note))))
	return d.labelBox(row).place(label).Class("changed", d.shown[row] != d.rows[row]).Set("aria-hidden", "true")
}

func (d *drawing) groups(row int) view.Node {
	var rings []view.Node
	for i := range d.after.Groups[row] {
		if d.group > 0 {
			b := d.groupBox(row, i)
			if d.Mode.InColumns() {
				b = b.grown(d.pitch / 8)
			}
			rings = append(rings, b.place(view.El("span", "group")))
		}
	}
	return view.El("span", "", rings...)
}

// cells are the row's bundles, each with the digit that it turns into.
func (d *drawing) cells(row int) view.Node {
	var cells []view.Node
	for _, size := range d.sizes {
		owned := d.bundled(row)&size != 0
		digit := say.Either(d.isOpen(row, size), "?", say.Either(owned, "1", "0"))
		b := d.bundleBox(row, size).grown(d.pitch / 9)
		if d.Mode == Digits {
			b = d.columnCell(row, size).square(touch)
		}
		cell := view.El("span", "cell "+sizeClass(size), view.El("b", "", view.Text(digit))).Set("aria-hidden", "true")
		if d.Switches && size == d.Settled {
			toggle := view.El("input", "").Set("type", "checkbox").Set("name", "switch").Set("value", say.Number(row)).
				Set("aria-label", fmt.Sprintf("Row %s has a bundle in %s", say.Letter(row), say.Column(size).String())).
				SetIf(owned, "checked", "").Set("data-home", "")
			cell = view.El("label", "cell switch "+sizeClass(size), toggle, view.El("b", "").Set("aria-hidden", "true"))
		}
		lit := slices.Contains(d.Light.Columns, size) && slices.Contains(d.Light.Cells, row)
		cells = append(cells, b.place(cell).Class("owned", owned).Class("open", digit == "?").Class("lit", lit).Key(say.Number(size)))
	}
	return view.El("span", "", cells...)
}

// stones draws each stone as a socket, which keeps its place while a move is
// chosen, and a pebble, which slides to wherever that move would leave it.
func (d *drawing) stones(row int) view.Node {
	spotsOf := func(rows []int64) []spot {
		if d.Packing {
			return d.spots(row, rows[row], d.Packed)
		}
		if d.group > 0 {
			return d.spots(row, rows[row], rows[row]%d.group)
		}
		return d.spots(row, rows[row], rows[row])
	}
	sockets, resting := spotsOf(d.rows), spotsOf(d.shown)
	if d.Was != nil && d.Was[row] > d.rows[row] {
		sockets = append(sockets, spotsOf(d.Was)[d.rows[row]:]...)
	}
	stones := make([]view.Node, len(sockets))
	for i, socket := range sockets {
		leaves, pebble := int64(i), socket
		if i < len(resting) {
			pebble = resting[i]
		}
		gone, moved := leaves >= d.rows[row], pebble.stone != socket.stone
		var hole view.Node // in a picture, only to mark a place that a stone has left
		if d.Pickable && !gone {
			hole = socket.target.place(d.radio(row, leaves))
		} else if moved || leaves >= d.Leaves[row] {
			hole = socket.target.place(view.El("span", "socket"))
		}
		stones[i] = view.El("label", "stone",
			hole,
			pebble.stone.hold(view.El("span", pebbleShapes[(i+2*row)%len(pebbleShapes)]).Class(pebble.class, pebble.class != "")),
		).Class("live", d.Pickable && !gone).Class("gone", gone).Class("moved", moved).
			Class(say.Either(d.Theirs, "lifted", "taken"), !gone && leaves >= d.Leaves[row])
	}
	return view.El("span", "stones", stones...)
}

var pebbleShapes = [...]string{"pebble", "pebble flat", "pebble tilted"}

// radio takes a stone and those after it. One group spans the board where a move
// takes from one row, so the browser keeps that rule before any script runs.
func (d *drawing) radio(row int, leaves int64) view.Node {
	name, cell := "pick", say.Number(row)+" "+say.Number(leaves)
	if d.Position.Rules().RowsPerMove() > 1 && !d.OneRow {
		name += ":" + say.Letter(row)
	}
	return view.El("input", "socket").Set("type", "radio").Set("name", name).
		Set("value", cell).
		Set("aria-label", "Take "+say.Number(d.rows[row]-leaves)+" from row "+say.Letter(row)+", leaving "+say.Number(leaves)).
		Set("data-cell", cell).
		SetIf(leaves == d.Leaves[row] && !d.Theirs, "checked", "").
		SetIf(leaves == d.rows[row]-1, "data-home", "")
}
