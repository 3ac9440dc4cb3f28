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
	window().on("pagehide", func(js.Value) { departures++ })
	loaded := false
	return progress.Storage{
		Open: func() (hackpadfs.FS, error) {
			return indexeddb.NewFS(context.Background(), name, indexeddb.Options{})
		},
		Lock: func() progress.Lease {
			if loaded {
				time.Sleep(saveDelay)
			}
			loaded = true
			return lock(name)
		},
		Patience: 5 * time.Second,
	}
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
