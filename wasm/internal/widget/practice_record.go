package widget

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

// The practice record is stored in two parts. What must never go down is its work.
// Streaks, setbacks and waits only steer the next few exercises, and are in its recipe.

func allKinds() (kinds []drill.Kind) {
	for _, set := range drill.RuleSets {
		kinds = append(kinds, practice{rules: set, skill: mixed}.kinds()...)
	}
	return kinds
}

func kindName(kind drill.Kind) string { return string(kind.Rules) + " " + string(kind.Skill) }

func (p practice) earned() progress.Work {
	work := progress.Work{Counts: map[string]int{progress.Solved: p.record.Solved}, Bests: map[string]int{}}
	for kind, s := range p.record.Standings {
		if s.Best > 0 {
			work.Bests[kindName(kind)] = s.Best + 1
		}
	}
	work.Missed = say.Each(p.record.Missed, func(m drill.Missed) string { return m.Exercise.String() })
	return work
}

func (p practice) withEarned(work progress.Work) model {
	for _, kind := range allKinds() {
		if best := work.Bests[kindName(kind)] - 1; best > p.record.Standings[kind].Best {
			p.record = p.record.WithStanding(kind, drill.Standing{Raised: best})
		}
	}
	known := map[string]drill.Missed{}
	for _, m := range p.record.Missed {
		known[m.Exercise.String()] = m
	}
	p.record.Solved, p.record.Missed = work.Counts[progress.Solved], nil
	for _, text := range work.Missed {
		m, ok := known[text]
		if !ok {
			m.Exercise, ok = drill.Read(text)
		}
		if ok {
			p.record.Missed = append(p.record.Missed, m)
		}
	}
	p.returned = p.returned || p.grade == "" && p.record.Awaits(p.exercise)
	return p
}

// withLevel reads what follows a level: "STREAK SET SKILL", and then the best level if that is higher.
func (p practice) withLevel(level int, rest string) practice {
	words := append(strings.Fields(rest), "")
	if len(words) < 4 {
		return p
	}
	streak, _ := strconv.Atoi(words[0])
	best, _ := strconv.Atoi(words[3])
	if kind := (drill.Kind{Rules: drill.RuleSet(words[1]), Skill: drill.Skill(words[2])}); slices.Contains(allKinds(), kind) {
		p.record = p.record.WithStanding(kind, drill.Standing{Raised: level - 1, Streak: streak, Best: best - 1})
	}
	return p
}

func (p practice) recipe() []Action {
	actions := []Action{{Name: "rules", Value: string(p.rules)}, {Name: "skill", Value: string(p.skill)}}
	for _, kind := range allKinds() {
		if s := p.record.Standings[kind]; s != (drill.Standing{}) {
			best := say.Either(s.Best > s.Raised, " "+say.Number(s.Best+1), "")
			actions = append(actions, Action{Name: "level", Value: fmt.Sprintf("%d %d %s%s", s.Raised+1, s.Streak, kindName(kind), best)})
		}
	}
	var waiting []string
	for _, m := range p.record.Missed {
		if m.Wait > 0 {
			waiting = append(waiting, fmt.Sprintf("%d %v", m.Wait, m.Exercise))
		}
	}
	for _, text := range slices.Sorted(slices.Values(waiting)) {
		actions = append(actions, Action{Name: "missed", Value: text})
	}
	actions = append(actions, Action{Name: "pose", Value: p.exercise.String()})
	if p.grade != "" {
		notes := say.Either(p.returned, " again", "") + say.Either(p.change > 0, " up", "") + say.Either(p.change < 0, " down", "")
		actions = append(actions, Action{Name: "graded", Value: p.grade + notes})
	}
	return append(actions, p.task.recipe()...)
}
