//go:build js && wasm

package browser

import (
	"fmt"
	"syscall/js"
	"time"

	"github.com/laststone/laststone/wasm/internal/progress"
)

// The kinds of fact that the page records; see docs/progress.md.
const (
	kindDone    = "done"
	kindOpen    = "open"
	kindGoal    = "goal"
	kindWidget  = "widget"
	kindSetting = "setting"
)

var (
	lastPlace      = progress.Key{Kind: "place", Name: "last"}
	askedToPersist = progress.Key{Kind: kindSetting, Name: "asked-to-persist"}
)

const (
	// briefWait is how long the page holds still for storage before going on without it.
	briefWait = time.Second
	// stepsWorthKeeping is how many a reader finishes before the browser is asked,
	// perhaps with a prompt, not to evict their progress.
	stepsWorthKeeping = 3
)

// Journal writes what the reader does to their progress, and puts it back on the page.
type Journal struct {
	keeper *progress.Keeper
	loaded <-chan struct{}
	host   *Host
	place  string // the step last used since the page was loaded
}

// OpenJournal starts loading the reader's progress, and waits briefly for it.
func OpenJournal() *Journal {
	j := &Journal{keeper: progress.Keep(storage(), stateReporter())}
	j.loaded = j.keeper.Sync()
	waitBriefly(j.loaded)
	return j
}

func waitBriefly(done <-chan struct{}) (inTime bool) {
	select {
	case <-done:
		return true
	case <-time.After(briefWait):
		return false
	}
}

// Follow plays the events from before the engine, restores the widgets that they
// did not touch, and from then on records every change.
func (j *Journal) Follow(host *Host, earlyEvents js.Value) {
	j.host, host.changed = host, j.noteWidget
	host.replay(earlyEvents)
	j.restore()
	j.offerTransfer()
	printAfresh(host)
	refresh := func(synced <-chan struct{}) {
		<-synced
		j.restore()
	}
	select {
	case <-j.loaded:
	default:
		go refresh(j.loaded)
	}
	// Another tab may have been at work meanwhile.
	document().on("visibilitychange", func(js.Value) {
		if !document().Get("hidden").Bool() {
			go refresh(j.keeper.Sync())
		}
	})
}

// widgetName is "capped-take/#groups/play1": its step, its kind, and which of that kind.
func widgetName(form element) string {
	step, kind := form.closest("[data-step]"), form.GetAttribute("data-widget")
	number := numberAmong(step.findAll(`[data-widget="`+kind+`"]`), form)
	return fmt.Sprintf("%s/%s%d", step.GetAttribute("data-step"), kind, number)
}

func (j *Journal) set(kind, name, value string) {
	j.keeper.Set(progress.Key{Kind: kind, Name: name}, value)
}

func (j *Journal) noteWidget(m *mount) {
	step, name := m.form.closest("[data-step]"), widgetName(m.form)
	j.set(kindWidget, name, m.widget.Saved())
	j.notePlace(step)
	if m.widget.Reached() {
		j.set(kindGoal, name, "")
		j.finishIfDone(step)
	}
}

func (j *Journal) notePlace(step element) {
	if !step.closest("[data-chapter]").exists() {
		return // practice does not lose the reader's place in the course
	}
	if place := step.GetAttribute("data-step"); place != j.place {
		j.place = place
		showResume(place, place)
	}
	j.keeper.Set(lastPlace, j.place)
}

// arriveAt notes a step that the reader has gone to, or that they asked to see all.
func (j *Journal) arriveAt(target element) {
	if target.Matches(".all") {
		j.set(kindSetting, "show-all:"+target.closest(".page").GetAttribute("data-chapter"), "yes")
	} else if target.HasAttribute("data-step") {
		j.set(kindOpen, target.GetAttribute("data-step"), "")
		j.notePlace(target)
	}
}

// see notes a step that has come into view, which finishes one with nothing to do.
func (j *Journal) see(step element) {
	j.host.prepare(step)
	if !step.find("[data-goal]").exists() {
		j.finishIfDone(step)
	}
}

func (j *Journal) finishIfDone(step element) {
	name := step.GetAttribute("data-step")
	if j.keeper.Has(progress.Key{Kind: kindDone, Name: name}) || step.find(`[data-goal="open"]`).exists() {
		return
	}
	j.set(kindDone, name, "")
	record := j.keeper.Record()
	showDone(record)
	_, asked := record[askedToPersist]
	if manager := js.Global().Get("navigator").Get("storage"); !asked && record.Count(kindDone) >= stepsWorthKeeping && manager.Truthy() && manager.Get("persist").Truthy() {
		j.keeper.Set(askedToPersist, "yes")
		go await(manager.Call("persist"))
	}
}
