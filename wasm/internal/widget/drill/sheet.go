package drill

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
)

// OnPaper are the skills that need no opponent.
var OnPaper = []Skill{Binary, Sum, Outcome, Move}

// Sheet is the settings of a worksheet.
type Sheet struct {
	Rules                       []RuleSet
	Skills                      []Skill
	Level, Count, Seed, Edition int
}

// Exercises are the same for the same settings, in every release: a test holds some.
// The kinds come in their order. A position repeats only if the level has too few, and
// neither "winning" nor "losing" gets more than two answers ahead of the other.
func (s Sheet) Exercises() (sheet []Exercise) {
	random, kinds := rand.New(rand.NewPCG(uint64(s.Seed), 0)), s.kinds()
	var wanted []Kind
	for i, share := range s.shares(kinds) {
		wanted = append(wanted, slices.Repeat(kinds[i:i+1], share)...)
	}
	var used []string
	lead := 0
	for _, kind := range wanted {
		var e Exercise
		for range patience {
			if e = makeIn(s.Edition, kind, s.Level, random.Uint64()); !slices.Contains(used, e.inAnyOrder()) && max(lead+e.lean(), -lead-e.lean()) <= 2 {
				break
			}
		}
		sheet, used, lead = append(sheet, e), append(used, e.inAnyOrder()), lead+e.lean()
	}
	return sheet
}

func (e Exercise) lean() int {
	switch {
	case e.Skill != Outcome:
		return 0
	case e.Answer() == Winning:
		return 1
	}
	return -1
}

func (e Exercise) inAnyOrder() string {
	return say.Numbers(slices.Sorted(slices.Values(e.Position.Rows()))) + e.Position.Rules().Describe()
}

// PaperPrompt is [Exercise.Prompt] for a pencil, with the rules where it would leave them out.
func (e Exercise) PaperPrompt() string {
	prompt := strings.NewReplacer("Type", "Write", "type", "write").Replace(e.Prompt())
	if e.Skill == Outcome || e.Skill == Move {
		return e.Position.Rules().Describe() + " " + prompt
	}
	return prompt
}

// Key is every right answer, and the reason.
func (e Exercise) Key() (answer, reason string) {
	if e.Skill != Move {
		reason = e.working()
		if e.Skill == Outcome {
			reason = strings.TrimPrefix(reason, "It is "+strings.ToLower(e.Answer())+". ")
		} else if e.Skill == Sum && e.Position.Rules().Rows > 1 {
			reason = e.bundled() + " " + reason
		} else if e.Skill == Sum && e.Row == 0 && len(e.inBinary()) > 1 {
			reason += " In binary, that is " + e.inBinary() + "."
		}
		return e.Answer(), reason
	}
	best, all := e.best(), engine.Decide(e.Position)
	others := slices.DeleteFunc(say.Each(all.WinningMoves, func(move engine.Position) string { return say.Position(move.(engine.Nim)) }),
		func(move string) bool { return move == say.Position(best) })
	reason = "At first, " + say.Reason(e.Position).String() + ". Take " + say.Take(e.Position, best).String() + ": then " + say.Reason(best).String() + "."
	if !all.AllMoves {
		return say.Position(best), reason + " Many other moves win too: accept any that leaves a losing position."
	}
	return say.Position(best), reason + say.Either(len(others) == 0, " No other move wins.", " Also right: "+say.List(others)+".")
}
