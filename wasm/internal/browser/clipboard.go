//go:build js && wasm

package browser

import "github.com/laststone/laststone/wasm/internal/action"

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
			m.send(action.Copied.Alone())
		} else {
			m.offerAddress(address)
		}
	}()
}

func (m *mount) offerAddress(address string) {
	m.send(action.Uncopied.With(address))
	field := m.form.find("[name=uncopied]")
	field.Focus()
	if field.call("select"); document().call("execCommand", "copy").Bool() {
		m.form.find("[name=copy]").focus()
		m.send(action.Copied.Alone())
	}
}
