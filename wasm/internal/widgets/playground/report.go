package playground

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/turns"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// reportCache is the latest analysis, with the job that asked for it, so that one that is out of date is known to be.
type reportCache struct {
	reportJob string
	report    analysis.Report
	reportAt  int   // the number of moves before the position reported on
	reportCut msg.M // why the job did not run to its end, if it did not
}

func (g *Playground) reportIsFresh() bool { return g.reportJob == analysis.ReportJob(g.Now()) }

// wantsReport holds while the report is the worker's job, which comes after the computer's move and before the review.
func (g *Playground) wantsReport() bool { return !g.Pondering() && g.Analysis && !g.reportIsFresh() }

func (g Playground) Job() string {
	if g.wantsReport() {
		return analysis.ReportJob(g.Now())
	}
	return g.Loop.Job()
}

func (g *Playground) learn(a action.Action) []ui.Effect {
	if !g.wantsReport() {
		return g.Loop.Update(a)
	}
	job := analysis.ReportJob(g.Now())
	if reply, cut, done := g.Reply(job, a); done {
		g.reportCache = reportCache{job, analysis.ReadReport(reply), g.At, cut}
	}
	return nil
}

// gaveUp reports whether the analysis has found this very position too hard.
func (g *Playground) gaveUp() bool {
	return g.reportIsFresh() && g.report.Winner == analysis.Unknown && g.reportCut.Empty()
}

// values are those of the separate rows or games, once the analysis has them.
func (g *Playground) values() []int64 {
	if g.Analysis && g.reportIsFresh() {
		return g.report.Values
	}
	return nil
}

// winnerAfter is who can force a win after a move, in seats from its maker.
func (g *Playground) winnerAfter(move engine.Position) int {
	if g.reportIsFresh() {
		code := games.Code(g.Now(), move)
		for _, listed := range g.report.Moves {
			if listed.Code == code {
				return listed.Winner
			}
		}
		if g.report.Winner == g.Players()-1 {
			return g.report.Winner
		}
	}
	return analysis.WinnerAfter(think.QuickSolver(), move)
}

// worth is what an analysis says of a move that is chosen.
func (g *Playground) worth(move engine.Position) msg.M {
	if !g.Analysis {
		return msg.M{}
	}
	switch winner := g.winnerAfter(move); {
	case winner == analysis.Unknown:
		return msg.New("I cannot tell what that is worth.")
	case winner == 0:
		return msg.New("It is a winning move.")
	case g.Players() == 2:
		return msg.New("It is a losing move.")
	default:
		return msg.New("With best play, its maker comes {place}.", turns.Place(winner))
	}
}
