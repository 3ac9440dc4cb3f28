//go:build js && wasm

package browser

// A new page drops out of full screen, and may return only at a press. The window's
// name carries that wish over, even where storage is blocked.
const wasFullScreen = "last-stone-full-screen"

func isFullScreen() bool { return document().get("fullscreenElement").exists() }

func keepFullScreen() {
	if isFullScreen() {
		window().Set("name", wasFullScreen)
	}
}

// resumeFullScreen returns to full screen if the last chapter had it. Asked to, it also goes in or out.
func resumeFullScreen(asked bool) {
	switch {
	case !takeName(wasFullScreen) && !asked:
	case isFullScreen():
		go await(document().call("exitFullscreen"))
	case document().get("fullscreenEnabled").exists():
		go await(documentElement().call("requestFullscreen"))
	}
}
