//go:build js && wasm

// Package browser is all that touches the page: it mounts widgets, turns events
// into actions and trees into changes, and keeps the reader's place.
package browser

import (
	"runtime"
	"time"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/catalogue"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/slides"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/browser/worker"
)

// Start sets the program to work, as whichever script started it asks.
func Start() {
	// The worker is given none, since it replies with messages that are not yet words.
	if text := web.Global("lastStoneCatalogue"); text.Exists() {
		msg.Use(catalogue.Read(text.String()))
	}
	switch stub := web.Global("lastStoneEmbedded"); {
	case !web.Document().Exists():
		worker.Serve()
	case stub.Exists():
		embed(stub)
	case web.DocumentElement().Matches(".presenting"): // with no journal, so that slides neither use nor change progress
		mountAll(web.Document(), web.Global("lastStoneThink"), web.Global("lastStoneForms")).present(web.Window().Do("lastStoneStarted"))
	default:
		journal := openJournal()
		host := mountAll(web.Document(), web.Global("lastStoneThink"), web.Global("lastStoneForms"))
		keepPlace(journal)
		journal.Follow(host, web.Window().Do("lastStoneStarted"))
		answerSearches()
		go host.warmUp()
	}
}

// warmUp works out a tap that nobody makes, and collects garbage. The browser compiles each function at its
// first call, which makes these up to ten times as slow, and that should not fall on the reader's tap.
func (h *Host) warmUp() {
	const gap = 60 * time.Millisecond // so that each part is a task of its own
	time.Sleep(gap)
	if form := web.Document().Find("[data-widget]"); form.Exists() {
		h.mountOf(form)
		time.Sleep(gap)
		if control := form.Find(tappable); control.Exists() {
			h.workOut(&press{control: control})
		}
		time.Sleep(gap)
	}
	runtime.GC()
}

func (h *Host) present(earlyEvents web.Element) {
	if changed := slides.Start(func(form web.Element, a action.Action) { h.mountOf(form).send(a) }); changed != nil {
		h.changed = func(*mount, bool) { changed() }
		h.play(h.readAll(earlyEvents))
		printAfresh(h)
	}
}
