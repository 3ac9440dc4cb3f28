//go:build js && wasm

package browser

import (
	"strconv"
	"strings"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/web"
)

// read finds the use that an event makes of a widget, if any.
func (h *Host) read(event web.Element) (u use, ok bool) {
	control := event.Prop("target")
	form := control.Closest("[data-widget]")
	if !form.Exists() {
		return u, false
	}
	slides := control.Matches("[type=range], [type=text]")
	switch event.Text("type") {
	case "input":
		ok = slides
	case "click": // which arrow keys, Space and Enter cause too
		if control = control.Closest("button, input"); !control.Exists() {
			return u, false
		}
		ok = !slides && !control.HasAttribute("aria-disabled")
		if control.Matches("button, [aria-disabled]") {
			event.Do("preventDefault")
		}
	case "keydown":
		if event.Text("key") == "Escape" {
			return use{mount: h.mountOf(form), action: action.Cancel.Alone()}, true
		}
		// Enter would press the main button, which such a field has nothing to do with.
		if event.Text("key") == "Enter" && control.HasAttribute("data-enter") {
			event.Do("preventDefault")
			return use{mount: h.mountOf(form), action: action.Read(control.GetAttribute("data-enter"), "")}, true
		}
		followArrow(event, control)
	}
	if !ok {
		return u, false
	}
	u = h.useOf(control)
	return u, !u.isDoubled(event)
}

// followArrow moves between controls laid out as data-cell="row column". Left and
// right among radio buttons are the browser's own.
func followArrow(event web.Element, control web.Element) {
	var down, right int
	switch event.Text("key") {
	case "ArrowUp":
		down = -1
	case "ArrowDown":
		down = 1
	case "ArrowLeft":
		right = -1
	case "ArrowRight":
		right = 1
	}
	isRadio := control.Matches("[type=radio]")
	if down == 0 && right == 0 || web.HasModifier(event) || !control.HasAttribute("data-cell") || isRadio && down == 0 {
		return
	}
	event.Do("preventDefault")
	rowText, columnText, _ := strings.Cut(control.GetAttribute("data-cell"), " ")
	row, _ := strconv.Atoi(rowText)
	column, _ := strconv.Atoi(columnText)
	if !isRadio {
		group := control.Closest("[role=group]")
		if !group.Has(`[data-cell^="1 "]`) { // in a single line, up and down go along it too
			down, right = 0, right-down
		}
		// Where the next row is shorter, its last cell is the nearest.
		for column += right; column >= 0; column-- {
			if next := group.Find(`[data-cell="` + strconv.Itoa(row+down) + " " + strconv.Itoa(column) + `"]`); next.Exists() {
				next.Focus()
				break
			}
		}
		return
	}
	// Go to the nearest row with stones: to its chosen one, or else its last.
	board := control.Closest(".board")
	for row += down; row >= 0 && row < len(board.FindAll(".row")); row += down {
		if next := board.Find(`[data-cell^="` + strconv.Itoa(row) + ` "]:is(:checked, [data-home])`); next.Exists() {
			next.Focus()
			if next.GetAttribute("name") == control.GetAttribute("name") && !next.Matches(":checked") {
				next.Click()
			}
			return
		}
	}
}
