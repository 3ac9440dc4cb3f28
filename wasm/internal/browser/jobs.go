//go:build js && wasm

package browser

import (
	"syscall/js"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/widget"
)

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
