//go:build js && wasm

package browser

import (
	"syscall/js"

	"github.com/laststone/laststone/wasm/internal/progress"
)

// lockPatienceMs is how long another page may keep the lock. A frozen page would keep it
// for ever, and Firefox can grant it to a page that has just been left.
var lockPatienceMs = 2000

// departures counts the times that the page has been left. WebKit then drops its lock without a word.
var departures int

// lock waits for a Web Lock, and in the end takes it by force. Where the browser
// gives none, as over plain HTTP, saving goes ahead without.
func lock(name string) progress.Lease {
	if js.Global().Get("navigator").Get("locks").Truthy() {
		timeout := js.Global().Get("AbortSignal").Call("timeout", lockPatienceMs)
		for _, options := range []map[string]any{{"signal": timeout}, {"steal": true}} {
			if lease, granted := requestLock(name, options); granted {
				return lease
			}
		}
	}
	return progress.Lease{Lost: func() bool { return false }, Release: func() {}}
}

func requestLock(name string, options map[string]any) (lease progress.Lease, granted bool) {
	var release js.Value
	keepResolver := js.FuncOf(func(_ js.Value, args []js.Value) any {
		release = args[0]
		return nil
	})
	defer keepResolver.Release()
	held := js.Global().Get("Promise").New(keepResolver)

	answers, ended := make(chan bool, 2), false
	onGrant := js.FuncOf(func(js.Value, []js.Value) any {
		answers <- true
		return held
	})
	// The request ends when it is refused, or when its lock is released or taken.
	request := js.Global().Get("navigator").Get("locks").Call("request", name, options, onGrant)
	go func() {
		await(request)
		onGrant.Release()
		ended = true
		answers <- false
	}()
	granted = <-answers
	since := departures
	return progress.Lease{
		Lost: func() bool { return ended || departures != since },
		Release: func() {
			if release.Invoke(); ended {
				lockPatienceMs *= 2 // or two slow tabs could take it from each other for ever
			}
		},
	}, granted
}
