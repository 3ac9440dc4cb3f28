package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

// duelLevel is the practice level at which a duel's positions are dealt.
const duelLevel = 4

// duel is a game against the perfect opponent with no aids, on a new position each time.
type duel struct {
	match       match
	played, won int
}

func newDuel(s *spec.Spec) model {
	return duel{match: match{
		aim: "win", theory: tutor{Theory: coach.Full}, opponent: play.Perfect, opponents: []play.Opponent{play.Perfect},
		asksSeat: true, unaided: true, onward: "Deal a new game",
	}}.deal(readNim(s, s.Required("position")))
}

func (d duel) deal(p engine.Nim) duel {
	d.match.setting = scene{start: p, mode: board.Rows, slider: "none", edit: fixed}
	d.match = d.match.setUp(play.Reader)
	return d
}

func (d duel) update(a Action) (model, []Effect) {
	set := drill.RuleSetOf(d.match.setting.opening().(engine.Nim).Rules())
	switch a.Name {
	case "another":
		random := a.random()
		return d.deal(drill.Deal(drill.Kind{Rules: set, Skill: drill.Game}, duelLevel, random.IntN(2) == 0, random)), nil
	case "deal":
		parsed, _ := engine.Parse(a.Value)
		if p, isNim := parsed.(engine.Nim); isNim && fitsADuel(p) && drill.RuleSetOf(p.Rules()) == set {
			d = d.deal(p)
		}
		return d, nil
	}
	next, effects := d.match.update(a)
	was := d.match
	// A game counts from the choice of seat, so leaving it does not wipe it out.
	if d.match = next.(match); was.choosing && !d.match.choosing {
		d.played++
	}
	if !was.won() && d.match.won() {
		d.won++
	}
	return d, effects
}

func fitsADuel(p engine.Nim) bool {
	return len(p.Rows()) <= board.MostRows && slices.Max(p.Rows()) <= board.MostBundled && !p.Over() && answersAtOnce(p)
}

func (d duel) recipe() []Action {
	return append([]Action{{Name: "deal", Value: d.match.setting.opening().String()}}, d.match.recipe()...)
}

func (d duel) earned() progress.Work {
	return progress.Work{Counts: map[string]int{progress.Won: d.won, progress.Played: d.played}}
}

func (d duel) withEarned(work progress.Work) model {
	d.won, d.played = work.Counts[progress.Won], work.Counts[progress.Played]
	return d
}

func (d duel) goal() (has, holds bool) { return true, d.won > 0 }

func (d duel) view() []view.Node {
	score := "Not played yet."
	if played := max(d.played, d.won); played > 0 { // two tabs can each win one game
		score = fmt.Sprintf("%sWon %d of %s.", say.Either(d.won > 0, "✓ ", ""), d.won, say.Count(played, "game"))
	}
	playing := !d.match.choosing && !d.match.finished()
	return append(d.match.view(), view.El("div", "standing", view.El("p", "", view.Text(score)).Class("won", d.won > 0),
		tool("another", say.Either(playing, "Give up", "Deal again"), true).Class("idle", d.match.finished() && !d.match.offersSlip())).Key("standing"))
}
