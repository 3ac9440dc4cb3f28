//go:build js && wasm

package browser

import (
	"runtime"
	"syscall/js"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/widget"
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
	progress := js.FuncOf(func(_ js.Value, args []js.Value) any {
		m.send(widget.Action{Name: "progress", Value: say.Number(args[0].Int())})
		return nil
	})
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		m.send(widget.Thought(job, args[0].String()))
		return nil
	})
	cancel := m.host.think.Invoke(job, progress, done)
	m.dropJob = func() {
		cancel.Invoke()
		progress.Release()
		done.Release()
	}
}
