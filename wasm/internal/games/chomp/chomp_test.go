package chomp

import (
	"fmt"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

func TestRowsBelowATypedRowFollowIt(t *testing.T) {
	p := game.Must(engine.Parse("chomp 50 40 30 5"))
	for want, change := range map[string]game.Change{
		"chomp 50 20 20 5 <nil>": {Row: 1, Left: []int64{20}},
		"chomp 50 40 <nil>":      {Row: 2, Left: []int64{0}},
		"<nil> in row A, the poison must stay, so leave at least 1":           {Row: 0, Left: []int64{0}},
		"<nil> in row B, type one number: a row cannot be split in this game": {Row: 1, Left: []int64{3, 2}},
	} {
		if got := fmt.Sprint(new(Game).Rewrite(p, []game.Change{change})); got != want {
			t.Errorf("%v gives %s, want %s", change, got, want)
		}
	}
}

func TestAWholeBarIsARectangleWithABiteLeft(t *testing.T) {
	for text, want := range map[string]bool{"chomp 3x4": true, "chomp 2 2": true, "chomp 1": false, "chomp 4 3": false, "nim 2 2": false, "tactix 2x2": false} {
		if IsWholeBar(game.Must(engine.Parse(text))) != want {
			t.Errorf("%s: want %t", text, want)
		}
	}
}
