//go:build js && wasm

package browser

import (
	"strconv"
	"strings"

	"github.com/laststone/laststone/wasm/internal/action"
)

// read turns an event into an action: the name and value of the control used.
func (h *Host) read(event element) (m *mount, a action.Action, ok bool) {
	control := event.get("target")
	form := control.closest("[data-widget]")
	if !form.exists() {
		return nil, a, false
	}
	slides := control.Matches("[type=range], [type=text]")
	switch event.text("type") {
	case "input":
		ok = slides
	case "click": // which arrow keys, Space and Enter cause too
		if control = control.closest("button, input"); !control.exists() {
			return nil, a, false
		}
		// The main button changes its job under the finger, so a double tap counts once.
		doubled := control.Matches("[type=submit]") && event.get("detail").Int() == 2
		ok = !slides && !doubled && !control.HasAttribute("aria-disabled")
		if control.Matches("button, [aria-disabled]") {
			event.call("preventDefault")
		}
	case "keydown":
		if event.text("key") == "Escape" {
			return h.mountOf(form), action.Cancel.Alone(), true
		}
		// Enter would press the main button, which such a field has nothing to do with.
		if event.text("key") == "Enter" && control.HasAttribute("data-enter") {
			event.call("preventDefault")
			return h.mountOf(form), action.Read(control.GetAttribute("data-enter"), ""), true
		}
		followArrow(event, control)
	}
	if !ok {
		return nil, a, false
	}
	return h.mountOf(form), action.Read(control.GetAttribute("name"), control.text("value")), true
}

// followArrow moves between controls laid out as data-cell="row column". Left and
// right among radio buttons are the browser's own.
func followArrow(event element, control element) {
	var down, right int
	switch event.text("key") {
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
	if down == 0 && right == 0 || hasModifier(event) || !control.HasAttribute("data-cell") || isRadio && down == 0 {
		return
	}
	event.call("preventDefault")
	rowText, columnText, _ := strings.Cut(control.GetAttribute("data-cell"), " ")
	row, _ := strconv.Atoi(rowText)
	column, _ := strconv.Atoi(columnText)
	if !isRadio {
		group := control.closest("[role=group]")
		if !group.has(`[data-cell^="1 "]`) { // in a single line, up and down go along it too
			down, right = 0, right-down
		}
		// Where the next row is shorter, its last cell is the nearest.
		for column += right; column >= 0; column-- {
			if next := group.find(`[data-cell="` + strconv.Itoa(row+down) + " " + strconv.Itoa(column) + `"]`); next.exists() {
				next.Focus()
				break
			}
		}
		return
	}
	// Go to the nearest row with stones: to its chosen one, or else its last.
	board := control.closest(".board")
	for row += down; row >= 0 && row < len(board.findAll(".row")); row += down {
		if next := board.find(`[data-cell^="` + strconv.Itoa(row) + ` "]:is(:checked, [data-home])`); next.exists() {
			next.Focus()
			if next.GetAttribute("name") == control.GetAttribute("name") && !next.Matches(":checked") {
				next.Click()
			}
			return
		}
	}
}

func hasModifier(event element) bool {
	return event.get("altKey").exists() || event.get("ctrlKey").exists() || event.get("metaKey").exists()
}
