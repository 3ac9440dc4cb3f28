package drill

import (
	"cmp"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
)

// The ends of a sheet's settings.
const MostExercises, LargestSeed = 30, 999_999_999

// Link names no edition for the first, as the links of that time did not.
func (s *Sheet) Link() string {
	return say.Either(s.Edition > 1, "edition="+say.Number(s.Edition)+"/", "") + "skills=" + strings.Join(s.Skills, ",") + "/rules=" + strings.Join(s.Topics, ",") +
		"/level=" + say.Number(s.Level) + "/count=" + say.Number(s.Count) + "/seed=" + say.Number(s.Seed)
}

// ReadSheet is the reverse of [Sheet.Link]. Any setting may be left out.
func ReadSheet(text string) (_ *Sheet, err error) {
	rest, values := link.Split(link.Unescape(text[:min(len(text), link.Longest)]), "edition", "skills", "rules", "level", "count", "seed")
	if rest != "" {
		return nil, msg.New("{text, quote} is no setting of a worksheet", rest)
	}
	list := func(key, usual string, all []string) []string {
		named := strings.Split(cmp.Or(values[key], usual), ",")
		for _, name := range named {
			if !slices.Contains(all, name) {
				err = msg.New("{name, quote} is not among the {setting, select, skills {skills} other {rules}}, which are {names, list}", name, key, all)
			}
		}
		return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !slices.Contains(named, name) })
	}
	number := func(key string, usual, least, most int) int {
		n, fault := link.Number(values, key, usual, least, most)
		err = cmp.Or(err, fault)
		return n
	}
	s := &Sheet{Skills: list("skills", strings.Join(OnPaper, ","), OnPaper), Topics: list("rules", Usual, Offering(OnPaper)), Edition: number("edition", 1, 1, Edition)}
	s.Level, s.Count, s.Seed = number("level", 2, 1, game.Levels), number("count", 10, 1, MostExercises), number("seed", 1, 0, LargestSeed)
	return s, cmp.Or(err, s.Check())
}

// Check refuses a sheet whose topics offer none of its skills.
func (s *Sheet) Check() error {
	if Kinds(s.Topics, s.Skills) == nil {
		return msg.New("a sheet needs at least one skill and one set of rules")
	}
	return nil
}
