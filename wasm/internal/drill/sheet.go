package drill

import (
	"math/rand/v2"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

// OnPaper are the skills that need no opponent.
var OnPaper = []game.Skill{game.WriteBinary, game.FindSum, game.SayOutcome, game.FindMove}

// Sheet is the settings of a worksheet. They must pass [Sheet.Check].
type Sheet struct {
	Topics                      []string
	Skills                      []game.Skill
	Level, Count, Seed, Edition int
}

// Exercises are the same for the same settings, in every release: a test holds some.
// The kinds come in their order. A position repeats only if the level has too few, and
// neither "winning" nor "losing" gets more than two answers ahead of the other.
func (s *Sheet) Exercises() (sheet []*game.Exercise) {
	random, kinds := rand.New(rand.NewPCG(uint64(s.Seed), 0)), Kinds(s.Topics, s.Skills)
	var used []string
	lead := 0
	for i, share := range s.shares(kinds) {
		topic := Named(kinds[i].Topic)
		for range share {
			var e *game.Exercise
			for range patience {
				if e = makeIn(s.Edition, kinds[i], s.Level, random.Uint64()); !slices.Contains(used, topic.Gist(e.Position)) && max(lead+lean(e), -lead-lean(e)) <= 2 {
					break
				}
			}
			sheet, used, lead = append(sheet, e), append(used, topic.Gist(e.Position)), lead+lean(e)
		}
	}
	return sheet
}

func lean(e *game.Exercise) int {
	switch {
	case e.Skill != game.SayOutcome:
		return 0
	case engine.OutcomeOf(e.Position) == engine.Win:
		return 1
	}
	return -1
}
