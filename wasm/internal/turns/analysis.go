package turns

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/link"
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

// ReviewIsDue holds once the review gives nothing away.
func (l *Loop) ReviewIsDue() bool {
	return len(l.Line) > 1 && (l.Analysis || l.Line[len(l.Line)-1].Over())
}

func (l *Loop) ReviewIsFresh() bool { return l.reviewJob == analysis.ReviewJob(l.Game) }

// ReviewAtOnce does without the worker if a lesson's game is small enough, or the worker has been given up on.
func (l *Loop) ReviewAtOnce() {
	if l.ReviewIsDue() && !l.ReviewIsFresh() {
		job := analysis.ReviewJob(l.Game)
		if leaders := analysis.ReadNumbers(analysis.Quickly(job)); leaders[0] != analysis.Unknown || l.Resigned {
			l.reviewJob, l.leaders, l.ReviewCut = job, leaders, msg.M{}
		}
	}
}

// ResumeReview forgets a review that was cut short, so that it is done again.
func (l *Loop) ResumeReview() {
	if !l.ReviewCut.Empty() {
		l.reviewJob, l.ReviewCut = "", msg.M{}
	}
}

// Review is the seat that could force a win at the start, and then after each move, or else [analysis.Unknown].
type Review []int64

// Review is as much of it as is known. While it catches up with a move, what it said of those before still holds.
func (l *Loop) Review() Review {
	leaders := slices.Repeat([]int64{analysis.Unknown}, len(l.Line))
	if l.reviewJob != "" && link.GoesOnFrom(analysis.ReviewJob(l.Game), l.reviewJob) {
		copy(leaders, l.leaders)
	}
	return leaders
}

// Known reports whether both sides of a move, counted from 1, have been worked out. Move 0 is the start.
func (r Review) Known(move int) bool {
	return r[move] != analysis.Unknown && r[max(move-1, 0)] != analysis.Unknown
}

func (r Review) Slipped(move int) bool { return move > 0 && r.Known(move) && r[move] != r[move-1] }

// Decisive is the last move that gave a win away, or 0 if none did.
func (r Review) Decisive() int {
	move := len(r) - 1
	for move > 0 && !r.Slipped(move) {
		move--
	}
	return move
}
