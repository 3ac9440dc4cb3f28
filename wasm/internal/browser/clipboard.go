//go:build js && wasm

package browser

import "github.com/laststone/laststone/wasm/internal/widget"

// copyAddress puts the page's address on the clipboard, or else has the widget show it.
func (m *mount) copyAddress() {
	if m.entry == nil {
		return
	}
	m.setAddress("replaceState")
	address := location().text("href")
	// Browsers offer no clipboard over plain HTTP, as in many a classroom, but still obey the old command.
	clipboard := global("navigator").get("clipboard")
	if !clipboard.exists() {
		m.offerAddress(address)
		return
	}
	written := clipboard.call("writeText", address)
	go func() {
		if _, copied := await(written); copied {
			m.send(widget.Action{Name: "copied"})
		} else {
			m.offerAddress(address)
		}
	}()
}

func (m *mount) offerAddress(address string) {
	m.send(widget.Action{Name: "uncopied", Value: address})
	field := m.form.find("[name=uncopied]")
	field.Focus()
	if field.call("select"); document().call("execCommand", "copy").Bool() {
		m.form.find("[name=copy]").focus()
		m.send(widget.Action{Name: "copied"})
	}
}
