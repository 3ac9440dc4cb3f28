//go:build js && wasm

package browser

import (
	"context"
	"strings"
	"syscall/js"
	"time"

	"github.com/hack-pad/hackpadfs"
	"github.com/hack-pad/hackpadfs/indexeddb"

	"github.com/laststone/laststone/wasm/internal/progress"
)

// siteRoot is the address of this copy of the site.
func siteRoot() js.Value {
	return js.Global().Get("URL").New(document().find(".page").GetAttribute("data-root"), location().Get("href"))
}

// saveDelay lets the tap that caused a save be painted first, since a save is a dozen tasks on the same thread.
const saveDelay = 40 * time.Millisecond

// storage is IndexedDB under a Web Lock. Both are shared by the whole host, so
// they are named for this copy's path. A file on disk may be moved, and has none.
func storage() progress.Storage {
	name := "last-stone"
	if root := siteRoot(); root.Get("protocol").String() != "file:" {
		name += " " + root.Get("pathname").String()
	}
	loaded := false
	return progress.Storage{
		Open: func() (hackpadfs.FS, error) {
			return indexeddb.NewFS(context.Background(), name, indexeddb.Options{})
		},
		Lock: func() func() {
			if loaded {
				time.Sleep(saveDelay)
			}
			loaded = true
			return lock(name)
		},
		Patience: 5 * time.Second,
	}
}

// lock waits for a Web Lock. Where the browser gives none, as over plain HTTP,
// saving goes ahead without.
func lock(name string) (unlock func()) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		return func() {}
	}
	var release js.Value
	keepResolver := js.FuncOf(func(_ js.Value, args []js.Value) any {
		release = args[0]
		return nil
	})
	defer keepResolver.Release()
	held := js.Global().Get("Promise").New(keepResolver)

	settled := make(chan struct{})
	proceed := js.FuncOf(func(js.Value, []js.Value) any {
		close(settled)
		return held
	})
	defer proceed.Release()
	locks.Call("request", name, proceed).Call("catch", proceed)
	<-settled
	return func() { release.Invoke() }
}

// stateReporter sets data-progress, and says once that progress is not being kept.
func stateReporter() func(progress.State) {
	// Storage that fails from the start has been mentioned on the page before this one.
	referrer := document().Get("referrer").String()
	toldBefore := strings.HasPrefix(referrer, siteRoot().Get("href").String())
	told := false
	return func(state progress.State) {
		documentElement().SetAttribute("data-progress", string(state))
		toldBefore = toldBefore && state != progress.Saved
		if state == progress.Unkept && !told && !toldBefore {
			told = true
			document().find(".notice").SetTextContent("This browser is not keeping your progress. Everything still works until you leave the page.")
		}
	}
}
