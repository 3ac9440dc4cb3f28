package widget

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	reading "github.com/laststone/laststone/wasm/internal/typed"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widget/drill"
)

const mostExercises, largestSeed = 30, 999_999_999

// worksheet makes a sheet of exercises and its key, to print.
type worksheet struct {
	skills, rules      []string
	level, count, seed int
	edition            int
	exercises          []drill.Exercise

	typedSeed string // while it is no seed
	refusal   string
	sharing
}

var (
	paperSkills = say.Each(drill.OnPaper, func(s drill.Skill) string { return string(s) })
	paperRules  = say.Each(drill.RuleSets, func(s drill.RuleSet) string { return string(s) })
)

func newWorksheet(s *spec.Spec) model {
	return worksheet{skills: paperSkills, rules: paperRules[:1], edition: drill.Edition, level: 2, count: 10, seed: int(s.Number(s.Required("seed"), 0, largestSeed))}.made()
}

func (w worksheet) made() worksheet {
	sheet := drill.Sheet{Level: w.level, Count: w.count, Seed: w.seed, Edition: w.edition}
	for _, set := range w.rules {
		sheet.Rules = append(sheet.Rules, drill.RuleSet(set))
	}
	for _, skill := range w.skills {
		sheet.Skills = append(sheet.Skills, drill.Skill(skill))
	}
	w.exercises = sheet.Exercises()
	return w
}

// toggled adds or removes one of all, keeping their order. It refuses to leave none.
func toggled(chosen, all []string, one string) (_ []string, refused bool) {
	next := slices.DeleteFunc(slices.Clone(all), func(item string) bool { return slices.Contains(chosen, item) == (item == one) })
	if len(next) == 0 {
		return chosen, true
	}
	return next, false
}

func (w worksheet) update(a Action) (model, []Effect) {
	was, refused := w.link(), false
	w.sharing, w.typedSeed, w.refusal = w.sharing.after(a), "", ""
	switch number, _ := a.numbers(); a.Name {
	case "skill":
		w.skills, refused = toggled(w.skills, paperSkills, a.Value)
	case "rules":
		w.rules, refused = toggled(w.rules, paperRules, a.Value)
	case "level":
		w.level = int(min(max(number, 1), drill.Levels))
	case "count":
		w.count = int(min(max(number, 1), mostExercises))
	case "another":
		w.seed = (w.seed + 1 + a.random().IntN(9998)) % 10000
	case "seed":
		digits, _ := reading.ReadNumber(a.Value)
		seed, err := link.Number(map[string]string{"seed": digits}, "seed", w.seed, 0, largestSeed)
		if w.seed, w.typedSeed = seed, a.Value+"\n"; err != nil {
			w.refusal = "A seed is a whole number of up to nine digits."
		}
	case "link":
		read, err := w.read(a.Value)
		if err != nil {
			w.linkFault = err.Error()
			return w, nil
		}
		return read.made(), nil
	}
	if refused {
		w.refusal = "A sheet needs at least one skill and one set of rules."
	}
	if w.link() == was {
		return w, nil
	}
	// A typed seed looks up a sheet that was made before. Any other change asks for a new one.
	if a.Name != "seed" {
		w.edition = drill.Edition
	}
	return w.made(), nil
}

// link names no edition for the first, as the links of that time did not.
func (w worksheet) link() string {
	return say.Either(w.edition > 1, "edition="+say.Number(w.edition)+"/", "") + fmt.Sprintf("skills=%s/rules=%s/level=%d/count=%d/seed=%d", strings.Join(w.skills, ","), strings.Join(w.rules, ","), w.level, w.count, w.seed)
}

func (worksheet) read(text string) (w worksheet, err error) {
	rest, values := link.Split(link.Unescape(text[:min(len(text), link.Longest)]), "edition", "skills", "rules", "level", "count", "seed")
	if rest != "" {
		return w, fmt.Errorf("%.32q is no setting of a worksheet", rest)
	}
	list := func(key string, all, usual []string) []string {
		named := strings.Split(cmp.Or(values[key], strings.Join(usual, ",")), ",")
		for _, name := range named {
			if !slices.Contains(all, name) {
				err = fmt.Errorf("%.32q is not among the %s, which are %s", name, key, say.List(all))
			}
		}
		return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !slices.Contains(named, name) })
	}
	number := func(key string, usual, least, most int) int {
		n, fault := link.Number(values, key, usual, least, most)
		err = cmp.Or(err, fault)
		return n
	}
	w.skills, w.rules = list("skills", paperSkills, paperSkills), list("rules", paperRules, paperRules[:1])
	w.edition = number("edition", 1, 1, drill.Edition)
	w.level, w.count, w.seed = number("level", 2, 1, drill.Levels), number("count", 10, 1, mostExercises), number("seed", 1, 0, largestSeed)
	return w, err
}

func (w worksheet) recipe() []Action { return []Action{{Name: "link", Value: w.link()}} }

func (w worksheet) goal() (has, holds bool) { return false, false }

func (w worksheet) view() []view.Node {
	boxes := func(action, title string, all, chosen []string, label func(string) string) view.Node {
		items := make([]view.Node, len(all))
		for i, name := range all {
			items[i] = textChip("checkbox", action, name, slices.Contains(chosen, name), label(name))
		}
		return panel("choose-"+action, title, view.El("div", "chips", items...))
	}
	seed := view.El("input", "").Set("type", "text").Set("name", "seed").Set("inputmode", "numeric").Set("maxlength", "12").Set("data-enter", "read").
		Set("value", strings.TrimSuffix(cmp.Or(w.typedSeed, say.Number(w.seed)), "\n"))
	words := status(neutral, fmt.Sprintf("Sheet %d: %s at level %d, and the key. Its link always gives the same sheet.", w.seed, say.Count(w.count, "exercise"), w.level))
	if w.refusal != "" {
		words = status(wrong, w.refusal)
	}
	return []view.Node{
		w.linkNotice(view.Node{}),
		view.El("div", "desk",
			boxes("skill", "Skills", paperSkills, w.skills, func(name string) string { return skillNames[drill.Skill(name)] }),
			boxes("rules", "Rules", paperRules, w.rules, func(name string) string { return ruleSetNames[drill.RuleSet(name)] }),
			view.El("div", "knobs", slider("level", "Level", int64(w.level), 1, drill.Levels), slider("count", "Exercises", int64(w.count), 1, mostExercises)),
			view.El("div", "entry", view.El("label", "", view.El("span", "", view.Text("Seed")), seed), button("", "another", "Another sheet", true)),
			words, view.El("div", "desk-tools", button("main", "print", "Print", true), w.copyButton()), w.linkField()),
		view.El("div", "papers", w.questions(), w.key()),
	}
}
