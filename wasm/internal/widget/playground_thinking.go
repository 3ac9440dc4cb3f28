package widget

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
)

// longestAtOnce is the length of the longest position whose moves are tried on the page's own thread.
const longestAtOnce = 100

// mind is what the playground has had worked out. Each answer is kept with the job
// that asked for it, so one that is out of date is known to be.
type mind struct {
	pondering string // the job of finding the computer's move
	percent   int64

	reportJob string
	report    analysis.Report
	reportAt  int // the number of moves before the position reported on

	reviewJob string
	leaders   []int64

	// These say why a job did not run to its end, if it did not.
	reportCut, reviewCut string
}

// resumed forgets the jobs that were cut short, so that they are done again.
func (m mind) resumed() mind {
	if m.reportCut != "" {
		m.reportJob, m.reportCut = "", ""
	}
	if m.reviewCut != "" {
		m.reviewJob, m.reviewCut = "", ""
	}
	return m
}

func (g playground) reportIsFresh() bool { return g.reportJob == analysis.ReportJob(g.now()) }

// reviewIsDue holds once the review gives nothing away.
func (g playground) reviewIsDue() bool {
	line := g.game.Line
	return len(line) > 1 && (g.game.Analysis || line[len(line)-1].Over())
}

func (g playground) reviewIsFresh() bool { return g.reviewJob == analysis.ReviewJob(g.game) }

func (g playground) job() string {
	switch {
	case g.pondering != "":
		return g.pondering
	case g.game.Analysis && !g.reportIsFresh():
		return analysis.ReportJob(g.now())
	case g.reviewIsDue() && !g.reviewIsFresh():
		return analysis.ReviewJob(g.game)
	}
	return ""
}

func isWorkersAction(a Action) bool {
	return a.Name == "progress" || a.Name == "thought" || a.Name == "stop"
}

// work takes word from the worker. If it fails or is stopped, what can be done at once must do.
func (g playground) work(a Action) (model, []Effect) {
	job := g.job()
	reply, fits := a.replyTo(job)
	if a.Name == "progress" {
		g.percent, _ = a.numbers()
	}
	if job == "" || !fits && a.Name != "stop" {
		return g, nil
	}
	cut := ""
	if g.percent = 0; !fits || reply == "" {
		reply, cut = analysis.Quickly(job), say.Either(fits, "The search could not run in this browser.", "You stopped the search.")
	}
	switch job {
	case g.pondering:
		return g.lift(reply)
	case analysis.ReportJob(g.now()):
		g.reportJob, g.report, g.reportAt, g.reportCut = job, analysis.ReadReport(reply), g.game.At, cut
	default:
		g.reviewJob, g.leaders, g.reviewCut = job, analysis.ReadNumbers(reply), cut
	}
	return g, nil
}

// ponder finds the computer's move: at once if it can, and otherwise by a job.
func (g playground) ponder(seed uint64) (model, []Effect) {
	job := analysis.MoveJob(g.now(), g.game.Opponent, seed)
	if len(g.now().String()) <= longestAtOnce {
		reply := analysis.Quickly(job)
		if _, guessed := analysis.ReadMove(reply); !guessed || g.gaveUp() {
			return g.lift(reply)
		}
	}
	g.pondering = job
	return g, nil
}

// gaveUp reports whether the analysis has found this very position too hard.
func (g playground) gaveUp() bool {
	return g.reportIsFresh() && g.report.Winner == analysis.Unknown && g.reportCut == ""
}

func (g playground) lift(reply string) (model, []Effect) {
	code, guessed := analysis.ReadMove(reply)
	move, err := family.Play(g.now(), code)
	if g.pondering, g.guessed = "", guessed && g.game.Opponent != play.Random; err != nil {
		g.waiting, g.stuck = true, true
		return g, nil
	}
	g.lifted, g.choice = move, g.choice.holding(move, g.asNumbers)
	return g, g.secondBeat()
}

// worth is who can force a win after a move, in seats from its maker.
func (g playground) worth(move engine.Position) int {
	if g.reportIsFresh() {
		code := family.Code(g.now(), move)
		for _, listed := range g.report.Moves {
			if listed.Code == code {
				return listed.Winner
			}
		}
		if g.report.Winner == g.game.Players()-1 {
			return g.report.Winner
		}
	}
	return analysis.WinnerAfter(think.QuickSolver(), move)
}
