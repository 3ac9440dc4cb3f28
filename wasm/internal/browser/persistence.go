//go:build js && wasm

package browser

import (
	"syscall/js"

	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/view"
)

const (
	// askedBrowser is the one setting that is about a browser and not its reader, so it is never imported.
	askedBrowser = "asked-this-browser"
	// worthKeeping is how many steps, exercises and challenges a reader finishes before
	// the browser is asked, perhaps with a prompt, not to evict their progress.
	worthKeeping = 3
)

// askToPersist asks once. If the browser makes no promise, the reader is told so in the step that they are at.
func (j *Journal) askToPersist(step element) {
	if _, asked := j.keeper.Get(progress.Setting, askedBrowser); asked || !isKept() {
		return
	}
	record := j.keeper.Record()
	if record.Count(progress.Done)+record.Total(progress.Solved)+record.Total(progress.Won) < worthKeeping {
		return
	}
	j.keeper.Set(progress.Setting, askedBrowser, "yes")
	go func() {
		if persists() {
			return
		}
		if onward := step.find(".onward"); onward.exists() {
			onward.Call("insertAdjacentHTML", "beforebegin", keepingAdvice().HTML())
		} else {
			step.Call("insertAdjacentHTML", "beforeend", keepingAdvice().HTML())
		}
	}()
}

func persists() bool {
	manager := js.Global().Get("navigator").Get("storage") // which plain HTTP lacks
	if !manager.Truthy() || !manager.Get("persist").Truthy() {
		return false
	}
	granted, answered := await(manager.Call("persist"))
	return answered && granted.Truthy()
}

func keepingAdvice() view.Node {
	return view.El("div", "keeping-advice",
		view.El("p", "", view.El("b", "", view.Text("Keep your work safe. ")),
			view.Text("It is saved here, but this browser has not promised to keep it, and Safari clears it after seven days of use without a visit. "+
				"An exported file keeps it anywhere. On an iPhone or iPad, add Last Stone to the Home Screen and import the file there, from Chapters.")),
		view.El("button", "", view.Text("Export my progress")).Set("type", "button").Set("data-keeping", "export"),
	).Set("role", "note")
}
