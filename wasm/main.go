//go:build js && wasm

// Command wasm is the program that runs in the page, in its worker, and behind embedded boards.
// site/static/loader.js starts it, or else site/static/embed/engine.js.
package main

import (
	"syscall/js"

	"github.com/laststone/laststone/wasm/internal/browser"
)

func main() {
	if browser.InWorker() {
		browser.Serve()
		select {}
	}
	if browser.IsEmbedded() {
		browser.Embed()
		select {}
	}
	if browser.Presenting() { // with no journal, so that slides neither use nor change progress
		host := browser.Mount(js.Global().Get("document"), js.Global().Get("lastStoneThink"))
		browser.Present(host, js.Global().Call("lastStoneStarted"))
		select {}
	}
	journal := browser.OpenJournal()
	host := browser.Mount(js.Global().Get("document"), js.Global().Get("lastStoneThink"))
	browser.KeepPlace(journal)
	journal.Follow(host, js.Global().Call("lastStoneStarted"))
	select {}
}
