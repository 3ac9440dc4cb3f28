//go:build js && wasm

// Command wasm is the program that runs in the page, in its worker, and behind embedded boards.
// site/static/loader.js starts it, or else site/static/embed/engine.js.
package main

import "github.com/laststone/laststone/wasm/internal/browser"

func main() {
	browser.Start()
	select {}
}
