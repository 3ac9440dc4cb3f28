package turns

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// analysisCache is what has been worked out. Each answer is kept with what it answers, so one that is out of date is known to be.
type analysisCache struct {
	Percent int64 // of the job in hand

	wanted engine.Position // whose answer the worker is finding
	answer engine.Answer

	reviewJob string
	leaders   []int64
	// ReviewCut says why the review did not run to its end, if it did not.
	ReviewCut msg.M
}

// Job is the work that the loop is waiting for, or empty.
func (l *Loop) Job() string {
	switch {
	case l.Pondering():
		return l.pondering
	case l.wanted != nil:
		return think.Decide(l.wanted)
	case l.ReviewIsDue() && !l.ReviewIsFresh():
		return analysis.ReviewJob(l.Game)
	}
	return ""
}

// Reply takes word from the worker on a job. If that fails or is stopped, what can be done at once must do, and cut says why.
func (l *Loop) Reply(job string, a action.Action) (reply string, cut msg.M, done bool) {
	reply, fits := ui.ReplyTo(job, a)
	if a.Verb == action.Progress {
		l.Percent = a.Number
	}
	if job == "" || !fits && a.Verb != action.Stop {
		return "", cut, false
	}
	if l.Percent = 0; !fits || reply == "" {
		return analysis.Quickly(job), msg.Either(fits, msg.New("The search could not run in this browser."), msg.New("You stopped the search.")), true
	}
	return reply, cut, true
}

func (l *Loop) learn(a action.Action) []ui.Effect {
	job := l.Job()
	switch reply, cut, done := l.Reply(job, a); {
	case !done:
	case l.Pondering():
		return l.lift(reply)
	case l.wanted != nil:
		l.answer, l.wanted = think.Answer(l.wanted, reply), nil
	default:
		l.reviewJob, l.leaders, l.ReviewCut = job, analysis.ReadNumbers(reply), cut
	}
	return nil
}

// Answer is what is known of a position, which may be nothing.
func (l *Loop) Answer(p engine.Position) engine.Answer {
	if l.answer.Position != nil && l.answer.Position.String() == p.String() {
		return l.answer
	}
	return think.Quickly(p)
}

// Seek has the worker answer a position, unless that is known. It reports whether there is anything to wait for.
func (l *Loop) Seek(p engine.Position) (waits bool) {
	if l.wanted = nil; l.Answer(p).Outcome == engine.Unknown {
		l.wanted, l.Resigned = p, false
	}
	return l.Seeking()
}

// Seeking reports whether that answer has yet to come.
func (l *Loop) Seeking() bool { return l.wanted != nil }
