//go:build js && wasm

package browser

import (
	"time"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/say"
)

// transfer is the panel in the contents that exports, imports and erases progress.
type transfer struct {
	*Journal
	panel element
}

// briefWait is how long the page holds still for storage before going on without it.
const briefWait = time.Second

func waitAtMost(limit time.Duration, done <-chan struct{}) (inTime bool) {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

func (j *Journal) offerTransfer() {
	t := &transfer{j, document().find(".keeping")}
	// Any page can export, since progress that storage refuses would not outlive it.
	document().on("click", func(event element) {
		// A browser that translates the page wraps a button's words in elements of its own.
		button := event.get("target").closest("[data-keeping]")
		if !button.exists() {
			return
		}
		switch job := button.GetAttribute("data-keeping"); job {
		case "export":
			go t.export()
		case "ask", "keep":
			t.askToErase(job == "ask")
		case "erase":
			t.askToErase(false)
			t.offerUndo(true)
			go t.finish(t.keeper.Reset(), func() msg.M { return msg.New("Your progress has been erased.") })
		case "undo":
			t.offerUndo(false)
			t.panel.find(`[data-keeping="ask"]`).Focus()
			go t.finish(t.keeper.UndoReset(), func() msg.M { return msg.New("Your progress is back.") })
		}
	})
	if !t.panel.exists() {
		return
	}
	t.panel.on("change", func(event element) {
		picker := event.get("target")
		if file := picker.get("files").get("0"); file.exists() {
			go t.importFile(file)
		}
		picker.Set("value", "") // so that the same file can be chosen again
	})
}

func (t *transfer) tell(tone string, message msg.M) {
	if t.onceSaved = nil; t.panel.exists() {
		status := t.panel.find(".status")
		status.SetClass("status " + tone)
		status.SetTextContent(message.String())
	}
}

func (t *transfer) askToErase(asking bool) {
	t.panel.find(".confirm").toggle("hidden", !asking)
	t.panel.find(`[data-keeping="ask"]`).SetAttribute("aria-expanded", say.Either(asking, "true", "false"))
	t.panel.find(`[data-keeping="` + say.Either(asking, "keep", "ask") + `"]`).Focus()
}

func (t *transfer) offerUndo(offered bool) {
	t.panel.find(`[data-keeping="undo"]`).toggle("hidden", !offered)
}

// contents is "3 finished steps and 20 solved exercises".
func contents(record progress.Record) []msg.M {
	parts := []msg.M{msg.New("{steps, plural, one {# finished step} other {# finished steps}}", record.Count(progress.Done))}
	if solved := record.Total(progress.Solved); solved > 0 {
		parts = append(parts, msg.New("{exercises, plural, one {# solved exercise} other {# solved exercises}}", solved))
	}
	if won := record.Total(progress.Won); won > 0 {
		parts = append(parts, msg.New("{wins, plural, one {# challenge win} other {# challenge wins}}", won))
	}
	return parts
}

func (t *transfer) export() {
	waitAtMost(briefWait, t.keeper.Sync())
	record := t.keeper.Record()
	if len(record) == 0 {
		t.tell("neutral", msg.New("There is no progress to export yet."))
		return
	}
	name := "last-stone-progress-" + wrap(global("Date").New()).call("toLocaleDateString", "sv").String() + ".txt"
	urls := global("URL")
	address := urls.call("createObjectURL", global("Blob").New([]any{record.Text()}, map[string]any{"type": "text/plain"}))
	link := document().call("createElement", "a")
	link.SetAttribute("href", address.String())
	link.SetAttribute("download", name)
	link.Click()
	time.AfterFunc(time.Minute, func() { urls.call("revokeObjectURL", address.Value) })
	t.tell("right", msg.New("Exported {file}, with {contents, list}.", name, contents(record)))
}

func readRecord(file element) (progress.Record, error) {
	if file.get("size").Int() > progress.MaxImport {
		return nil, progress.ErrTooLarge
	}
	reader, ended := wrap(global("FileReader").New()), make(chan struct{})
	onEnd := callback(func(element) { close(ended) })
	defer onEnd.Release()
	reader.Set("onloadend", onEnd)
	reader.call("readAsText", file.Value) // which goes by the byte-order mark
	if <-ended; reader.get("error").exists() {
		return nil, msg.New("the browser could not read that file")
	}
	return progress.Parse(reader.text("result"))
}

func (t *transfer) importFile(file element) {
	record, err := readRecord(file)
	if err != nil {
		t.tell("wrong", msg.New("{fault, capital}. Nothing was changed.", err))
		return
	}
	delete(record, progress.Key{Kind: progress.Setting, Name: askedBrowser})
	t.finish(t.keeper.Import(record), func() msg.M {
		return msg.New("Imported {contents, list}, with the answers and games. This browser now has {total, list}.", contents(record), contents(t.keeper.Record()))
	})
}

// finish shows a changed record everywhere, and says whether storage has it too.
func (t *transfer) finish(tried <-chan struct{}, message func() msg.M) {
	inTime := waitAtMost(briefWait, tried)
	for _, m := range t.host.mounts {
		m.used = false
	}
	t.restore()
	if !inTime {
		t.tell("neutral", msg.New("Waiting for the browser’s storage…"))
		<-tried
	}
	if !isKept() {
		t.tell("wrong", msg.Join(message(), msg.New("But the browser’s storage failed. Unless it recovers, that holds only until you leave this page.")))
		t.onceSaved = func() { t.tell("right", message()) }
		return
	}
	t.tell("right", message())
}
