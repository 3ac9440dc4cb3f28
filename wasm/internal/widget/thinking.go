package widget

import (
	"strings"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// thinker is a model that may have work for the host to do away from the page.
type thinker interface {
	// job is the work that it is waiting for, or empty; see package think.
	job() string
}

// Job is the work that the widget is waiting for, or empty. While the host does it,
// it sends "progress" with a percentage, and at the end what [Thought] returns.
func (w Widget) Job() string {
	if t, thinks := w.model.(thinker); thinks {
		return t.job()
	}
	return ""
}

// Thought is the action that brings a job's reply.
func Thought(job, reply string) Action { return Action{Name: "thought", Value: job + "\n" + reply} }

// replyTo reads a [Thought], if it is for this job and not an earlier one.
func (a Action) replyTo(job string) (reply string, fits bool) {
	reply, fits = strings.CutPrefix(a.Value, job+"\n")
	return reply, fits && job != "" && a.Name == "thought"
}

// thinkingBar shows how far a job has come, beside a way to stop it.
func thinkingBar(percent int64, stop string) view.Node {
	bar := view.El("progress", "").Set("max", "100").Set("aria-label", "Thinking").SetIf(percent > 0, "value", say.Number(min(percent, 100)))
	return view.El("div", "controls thinking", bar, button("", "stop", stop, true)).Key("thinking")
}
