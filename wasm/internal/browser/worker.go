//go:build js && wasm

package browser

import (
	"runtime"
	"syscall/js"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/analysis"
)

// InWorker reports whether this copy of the program was started by site/static/thinker.js.
func InWorker() bool { return js.Global().Get("document").IsUndefined() }

// Serve does each job that the page sends, and answers with numbers for its progress and then its reply.
func Serve() {
	post, told := js.Global().Get("postMessage"), 0
	solver := &engine.Solver{Effort: engine.Patient, Progress: func(done float64) {
		if percent := int(100 * done); percent != told {
			told = percent
			post.Invoke(percent)
		}
	}}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		post.Invoke(analysis.Do(solver, args[0].Get("data").String()))
		// WebAssembly never gives memory back, so one job's litter must go before the next begins.
		if told != 0 {
			runtime.GC()
		}
		told = 0
		return nil
	}))
	post.Invoke(0)
}
