//go:build js && wasm

// Package browser is all that touches the page: it mounts widgets, turns events
// into actions and trees into changes, and keeps the reader's place.
package browser

// Start sets the program to work, as whichever script started it asks.
func Start() {
	switch stub := global("lastStoneEmbedded"); {
	case !document().exists(): // in the worker of site/static/thinker.js
		serve()
	case stub.exists():
		embed(stub)
	case documentElement().Matches(".presenting"): // with no journal, so that slides neither use nor change progress
		present(mountAll(document(), global("lastStoneThink")), window().call("lastStoneStarted"))
	default:
		journal := openJournal()
		host := mountAll(document(), global("lastStoneThink"))
		keepPlace(journal)
		journal.Follow(host, window().call("lastStoneStarted"))
	}
}
