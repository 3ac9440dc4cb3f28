package drill

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

func TestTheSameSeedMakesTheSameExercise(t *testing.T) {
	kind := game.Kind{Topic: "rows", Skill: game.FindMove}
	if a, b, c := Make(Edition, kind, 3, 7), Make(Edition, kind, 3, 7), Make(Edition, kind, 3, 8); a.String() != b.String() || a.String() == c.String() {
		t.Errorf("seeds 7, 7 and 8 make %v, %v and %v", a, b, c)
	}
}

func TestLevelsFollowTheReaderAndMissesReturn(t *testing.T) {
	kinds, random := []game.Kind{{Topic: "cap", Skill: game.SayOutcome}}, rand.New(rand.NewPCG(1, 2))
	var r Record
	var levels []int
	var posed []string
	for _, success := range []bool{true, true, true, true, false, true, true, false, false, false, true} {
		e := r.Next(kinds, false, random)
		r.Note(e, success)
		levels, posed = append(levels, e.Level), append(posed, e.String())
	}
	// The fifth returns as the eighth and, missed again, as the eleventh.
	if want := []int{1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 3}; !slices.Equal(levels, want) || posed[7] != posed[4] || posed[10] != posed[4] {
		t.Errorf("levels %v, want %v, of %q", levels, want, posed)
	}
	if r.Level(kinds[0]) != 3 || len(r.Missed) != 2 || r.Solved != 6 {
		t.Errorf("at the end: %+v", r)
	}
	if e := r.Next([]game.Kind{{Topic: "plain", Skill: game.FindSum}}, false, random); e.Kind != (game.Kind{Topic: "plain", Skill: game.FindSum}) {
		t.Errorf("a miss of another kind came back: %v", e)
	}
}

func TestAMissDoesNotComeBackBeforeItIsDue(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, kind := range []game.Kind{{Topic: "plain", Skill: game.WriteBinary}, {Topic: "misere", Skill: game.SayOutcome}} {
		for seed := range uint64(300) {
			missed := Make(Edition, kind, 1, seed)
			var r Record
			r.Note(missed, false)
			if e := r.Next([]game.Kind{kind}, false, random); e.String() == missed.String() {
				t.Fatalf("%v came straight back", e)
			}
		}
	}
}

func TestEveryTopicHasANameOfItsOwnAndExercisesThatReadBack(t *testing.T) {
	for _, topic := range Topics {
		if name, _ := topic.Info(); Named(name) != topic || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz-") != "" {
			t.Errorf("the name %q is taken, or cannot stand in a link", name)
		}
	}
	for _, kind := range AllKinds() {
		for seed := range uint64(50) {
			e := Make(Edition, kind, 1+int(seed%game.Levels), seed)
			if again := Read(e.String()); again == nil || again.Kind != kind || again.String() != e.String() {
				t.Fatalf("%v reads back as %v", e, again)
			}
		}
	}
}

func TestEveryTopicDealsWinningAndLosingPositionsAtEveryLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, topic := range Topics {
		for i := range 2 * game.Levels {
			level, losing := 1+i/2, i%2 == 0
			if p := topic.DealGame(level, losing, random); p.Over() || !topic.Has(p) || coach.Losing(p) != losing {
				t.Errorf("at level %d, %v is dealt as losing=%v", level, p, losing)
			}
		}
	}
}

func TestATopicThatDealsNothingFitIsNamed(t *testing.T) {
	over := func(int, *rand.Rand) engine.Position { return board.Nim([]int64{0}, engine.NimRules{}) }
	defer func() {
		if fault, _ := recover().(string); !strings.Contains(fault, "barren deals no losing position") {
			t.Errorf("the fault is %q", fault)
		}
	}()
	(&game.SimpleTopic{Game: games.Named("nim"), Name: "barren", Deal: over}).DealGame(1, true, rand.New(rand.NewPCG(1, 1)))
}
