package practice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// The practice record is stored in two parts. What must never go down is its work.
// Streaks, setbacks and waits only steer the next few exercises, and are among its saved actions.

func (p Practice) Earned() progress.Work {
	work := progress.Work{Counts: map[string]int{progress.Solved: p.record.Solved}, Bests: map[string]int{}}
	for kind, s := range p.record.Standings {
		if s.Best > 0 {
			work.Bests[kind.String()] = s.Best + 1
		}
	}
	for _, m := range p.record.Missed {
		work.Missed = append(work.Missed, m.Exercise.String())
	}
	return work
}

func (p Practice) WithEarned(work progress.Work) ui.Model {
	for _, kind := range drill.AllKinds() {
		if best := work.Bests[kind.String()] - 1; best > p.record.Standings[kind].Best {
			p.record.SetStanding(kind, drill.Standing{Raised: best})
		}
	}
	known, texts := p.record.Missed, p.Earned().Missed
	p.record.Solved, p.record.Missed = work.Counts[progress.Solved], nil
	for _, text := range work.Missed {
		if i := slices.Index(texts, text); i >= 0 {
			p.record.Missed = append(p.record.Missed, known[i])
		} else if e := drill.Read(text); e != nil {
			p.record.Missed = append(p.record.Missed, drill.Missed{Exercise: e})
		}
	}
	p.returned = p.returned || p.grade == "" && p.record.Awaits(p.exercise)
	return p
}

// readLevel reads "LEVEL STREAK TOPIC SKILL", and then the best level if that is higher.
func (p *Practice) readLevel(text string) {
	words := append(strings.Fields(text), "", "", "", "", "")
	level, _ := strconv.Atoi(words[0])
	streak, _ := strconv.Atoi(words[1])
	best, _ := strconv.Atoi(words[4])
	if kind := (game.Kind{Topic: words[2], Skill: words[3]}); slices.Contains(drill.AllKinds(), kind) {
		p.record.SetStanding(kind, drill.Standing{Raised: level - 1, Streak: streak, Best: best - 1})
	}
}

func (p Practice) SavedActions() (actions []action.Action) {
	save := func(verb action.Verb, text string) { actions = append(actions, verb.With(text)) }
	save(action.Rules, p.topic)
	save(action.Skill, p.skill)
	for _, kind := range drill.AllKinds() {
		if s := p.record.Standings[kind]; s != (drill.Standing{}) {
			best := say.Either(s.Best > s.Raised, " "+say.Number(s.Best+1), "")
			save(action.Level, say.Number(s.Raised+1)+" "+say.Number(s.Streak)+" "+kind.String()+best)
		}
	}
	var waiting []string
	for _, m := range p.record.Missed {
		if m.Wait > 0 {
			waiting = append(waiting, say.Number(m.Wait)+" "+m.Exercise.String())
		}
	}
	slices.Sort(waiting)
	for _, text := range waiting {
		save(action.Missed, text)
	}
	save(action.Pose, p.exercise.String())
	if p.grade != "" {
		save(action.Graded, p.grade+say.Either(p.returned, " again", "")+say.Either(p.change > 0, " up", "")+say.Either(p.change < 0, " down", ""))
	}
	return append(actions, p.widget.SavedActions()...)
}
