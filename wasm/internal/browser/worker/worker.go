//go:build js && wasm

// Package worker is the program as site/static/thinker.js runs it, away from the page.
package worker

import (
	"runtime"
	"syscall/js"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/browser/web"
)

// Serve does each job that the page sends, and answers with numbers for its progress and then its reply.
func Serve() {
	post, told := js.Global().Get("postMessage"), 0
	solver := &engine.Solver{Effort: engine.Patient, Progress: func(done float64) {
		if percent := int(100 * done); percent != told {
			told = percent
			post.Invoke(percent)
		}
	}}
	js.Global().Set("onmessage", web.Callback(func(message web.Element) {
		post.Invoke(analysis.Do(solver, message.Text("data")))
		// WebAssembly never gives memory back, so one job's litter must go before the next begins.
		if told != 0 {
			runtime.GC()
		}
		told = 0
	}))
	post.Invoke(0)
}
