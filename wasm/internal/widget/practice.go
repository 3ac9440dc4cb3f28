package widget

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

// mixed stands for every skill at once.
const mixed drill.Skill = "mixed"

var (
	ruleSetNames = map[drill.RuleSet]string{drill.Plain: "Plain", drill.Capped: "Cap", drill.Rows: "Several rows", drill.Misere: "Misère"}
	skillNames   = map[drill.Skill]string{
		mixed: "Mixed", drill.Binary: "Binary", drill.Sum: "Nim-sum", drill.Outcome: "Who wins?", drill.Move: "Find a move", drill.Game: "Win a game",
	}
)

func skillName(kind drill.Kind) string {
	return say.Either(kind == drill.Kind{Rules: drill.Rows, Skill: drill.Sum}, "Counts", skillNames[kind.Skill])
}

// practice poses one exercise after another, and keeps the reader's record.
type practice struct {
	rules  drill.RuleSet
	skill  drill.Skill
	record drill.Record

	exercise drill.Exercise
	task     task
	class    string
	returned bool   // the exercise was missed before it was posed
	grade    string // of the first try: "", "right" or "missed"
	change   int    // what that did to the level
	// posed counts the exercises, so that a pause begun in one cannot end in the next.
	posed int64
}

func newPractice(s *spec.Spec) model {
	seed := s.Number(s.Required("seed"), 0, 1<<31)
	return practice{rules: drill.Plain, skill: mixed}.pose(drill.Make(drill.KindOf(drill.Plain, drill.Sum), 1, uint64(seed)))
}

func (p practice) pose(e drill.Exercise) practice {
	p.exercise, p.returned, p.grade, p.change = e, p.record.Awaits(e), "", 0
	p.posed++
	if p.class, p.task = newTask(e); p.class == "play" {
		m := p.task.(match)
		m.ticket = ticket(p.posed << 32)
		p.task = m
	}
	return p
}

func (p practice) kinds() (kinds []drill.Kind) {
	for _, skill := range drill.Skills {
		kind := drill.KindOf(p.rules, skill)
		if p.skill == skill || p.skill == mixed && kind.Rules == p.rules {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// next never brings back two misses in a row, so there is always a way on.
func (p practice) next(a Action) practice {
	record, e := p.record.Next(p.kinds(), p.returned, a.random())
	p.record = record
	return p.pose(e)
}

func (p practice) update(a Action) (model, []Effect) {
	first, rest, _ := strings.Cut(a.Value, " ")
	number, _ := strconv.Atoi(first)
	switch a.Name {
	case "rules":
		if set := drill.RuleSet(a.Value); ruleSetNames[set] != "" && set != p.rules {
			p.rules = set
			p = p.next(a)
		}
	case "skill":
		if skill := drill.Skill(a.Value); skillNames[skill] != "" && skill != p.skill {
			p.skill = skill
			p = p.next(a)
		}
	case "another":
		p = p.next(a)
	case "level":
		p = p.withLevel(number, rest)
	case "missed":
		if e, ok := drill.Read(rest); ok {
			p.record = p.record.WithMissed(drill.Missed{Exercise: e, Wait: min(max(number, 0), drill.SkippedGap)})
		}
	case "pose":
		if e, ok := drill.Read(a.Value); ok {
			p = p.pose(e)
		}
	case "graded":
		if first == "right" || first == "missed" {
			p.grade, p.returned, p.change = first, strings.Contains(rest, "again"), strings.Count(rest, "up")-strings.Count(rest, "down")
		}
	default:
		return p.work(a)
	}
	return p, nil
}

// work passes an action to the task, and grades the first try.
func (p practice) work(a Action) (model, []Effect) {
	next, effects := p.task.update(a)
	p.task = next.(task)
	if _, done := p.task.goal(); p.grade == "" && (done || p.task.stumbled()) {
		kind, success := p.exercise.Kind(), !p.task.stumbled()
		was := p.record.Level(kind)
		p.record, p.grade = p.record.Note(p.exercise, success), say.Either(success, "right", "missed")
		p.change = p.record.Level(kind) - was
	}
	return p, effects
}

func (p practice) goal() (has, holds bool) { return false, false }

func (p practice) view() []view.Node {
	_, done := p.task.goal()
	title := fmt.Sprintf("%s · Level %d", skillName(p.exercise.Kind()), p.exercise.Level) + say.Either(p.returned, " · A second go", "")
	card := view.El("div", "widget "+p.class, append([]view.Node{view.El("p", "kicker", view.Text(title)).Key("title")}, p.task.view()...)...)
	return []view.Node{
		p.menu(),
		view.El("div", "posed", card.Key(say.Number(p.posed)),
			view.El("div", "standing", view.El("p", "", view.Text(p.news())).Set("aria-live", "polite"), button(say.Either(p.grade == "", "tool", "next"), "another", say.Either(p.grade == "", "Skip", "Next"), true).Class("idle", done)).Key("standing")),
	}
}

func (p practice) news() string {
	level := say.Number(p.record.Level(p.exercise.Kind()))
	switch {
	case p.change > 0:
		return "Up to level " + level + "!"
	case p.change < 0:
		return "Back to level " + level + " for now. This one will come round again."
	case p.grade == "missed":
		return "This one will come round again."
	}
	return say.Either(p.returned && p.grade == "right", "Made good. ", "") + say.Number(p.record.Solved) + " solved at the first try."
}

func (p practice) menu() view.Node {
	var sets, skills []view.Node
	for _, set := range drill.RuleSets {
		sets = append(sets, textChip("radio", "rules", string(set), set == p.rules, ruleSetNames[set]))
	}
	for _, skill := range append([]drill.Skill{mixed}, drill.Skills...) {
		level := pips(p.record.Standings[drill.KindOf(p.rules, skill)].Best+1, drill.Levels, "level")
		label := view.El("span", "", view.El("b", "", view.Text(skillName(drill.Kind{Rules: p.rules, Skill: skill}))), view.If(skill != mixed, level))
		skills = append(skills, chip("radio", "skill", string(skill), skill == p.skill, label))
	}
	return view.El("div", "syllabus", chips("views", "Rules", sets), chips("skills", "Skill", skills))
}
