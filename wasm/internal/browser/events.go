//go:build js && wasm

package browser

import (
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/laststone/laststone/wasm/internal/widget"
)

// read turns an event into an action: the name and value of the control used.
func (h *Host) read(event js.Value) (m *mount, action widget.Action, ok bool) {
	control := wrap(event.Get("target"))
	form := control.closest("[data-widget]")
	if !form.exists() {
		return nil, action, false
	}
	slides := control.Matches("[type=range], [type=text]")
	switch event.Get("type").String() {
	case "input":
		ok = slides
	case "click": // which arrow keys, Space and Enter cause too
		if control = control.closest("button, input"); !control.exists() {
			return nil, action, false
		}
		// The main button changes its job under the finger, so a double tap counts once.
		doubled := control.Matches("[type=submit]") && event.Get("detail").Int() == 2
		ok = !slides && !doubled && !control.HasAttribute("aria-disabled")
		if control.Matches("button, [aria-disabled]") {
			event.Call("preventDefault")
		}
	case "keydown":
		if event.Get("key").String() == "Escape" {
			return h.mountOf(form), widget.Action{Name: "cancel"}, true
		}
		// Enter would press the main button, which such a field has nothing to do with.
		if event.Get("key").String() == "Enter" && control.HasAttribute("data-enter") {
			event.Call("preventDefault")
			return h.mountOf(form), widget.Action{Name: control.GetAttribute("data-enter")}, true
		}
		followArrow(event, control)
	}
	if !ok {
		return nil, action, false
	}
	return h.mountOf(form), widget.Action{Name: control.GetAttribute("name"), Value: control.Get("value").String()}, true
}

// followArrow moves between controls laid out as data-cell="row column". Left and
// right among radio buttons are the browser's own.
func followArrow(event js.Value, control element) {
	step, isArrow := map[string][2]int{"ArrowUp": {-1, 0}, "ArrowDown": {1, 0}, "ArrowLeft": {0, -1}, "ArrowRight": {0, 1}}[event.Get("key").String()]
	isRadio := control.Matches("[type=radio]")
	modified := event.Get("altKey").Truthy() || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
	if !isArrow || modified || !control.HasAttribute("data-cell") || isRadio && step[0] == 0 {
		return
	}
	event.Call("preventDefault")
	rowText, columnText, _ := strings.Cut(control.GetAttribute("data-cell"), " ")
	row, _ := strconv.Atoi(rowText)
	column, _ := strconv.Atoi(columnText)
	if !isRadio {
		group := control.closest("[role=group]")
		if !group.find(`[data-cell^="1 "]`).exists() { // in a single line, up and down go along it too
			step = [2]int{0, step[1] - step[0]}
		}
		// Where the next row is shorter, its last cell is the nearest.
		for column += step[1]; column >= 0; column-- {
			if next := group.find(fmt.Sprintf(`[data-cell="%d %d"]`, row+step[0], column)); next.exists() {
				next.Focus()
				break
			}
		}
		return
	}
	// Go to the nearest row with stones: to its chosen one, or else its last.
	board := control.closest(".board")
	for row += step[0]; row >= 0 && row < len(board.findAll(".row")); row += step[0] {
		inRow := fmt.Sprintf(`[data-cell^="%d "]`, row)
		if next := board.find(inRow + ":is(:checked, [data-home])"); next.exists() {
			next.Focus()
			if next.GetAttribute("name") == control.GetAttribute("name") && !next.Matches(":checked") {
				next.Click()
			}
			return
		}
	}
}
