//go:build js && wasm

package browser

import (
	"runtime"
	"syscall/js"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// serve does each job that the page sends, and answers with numbers for its progress and then its reply.
func serve() {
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

// pursue has the worker do the job that the widget is waiting for, and drops any other of its jobs.
func (m *mount) pursue() {
	job := m.widget.Job()
	if job == m.job {
		return
	}
	if m.dropJob != nil {
		m.dropJob()
	}
	if m.job, m.dropJob = job, nil; job == "" {
		return
	}
	progress := web.Callback(func(percent web.Element) { m.send(action.Progress.WithNumber(percent.Int())) })
	done := web.Callback(func(reply web.Element) { m.send(ui.Thought(job, reply.String())) })
	cancel := m.host.think.Invoke(job, progress, done)
	m.dropJob = func() {
		cancel.Invoke()
		progress.Release()
		done.Release()
	}
}
