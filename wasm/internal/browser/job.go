//go:build js && wasm

package browser

import (
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/ui"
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
	progress := web.Callback(func(percent web.Element) { m.send(action.Progress.WithNumber(percent.Int())) })
	done := web.Callback(func(reply web.Element) { m.send(ui.Thought(job, reply.String())) })
	cancel := m.host.think.Invoke(job, progress, done)
	m.dropJob = func() {
		cancel.Invoke()
		progress.Release()
		done.Release()
	}
}
