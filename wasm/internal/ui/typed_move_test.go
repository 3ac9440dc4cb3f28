package ui

import (
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

func TestTextOverARowIsReadAsMeant(t *testing.T) {
	for _, c := range []struct {
		position string
		typed    map[int]string
		want     string
	}{
		{"30 40", map[int]string{1: "=16"}, "nim 30 16"},
		{"30 40", map[int]string{1: "leave 16 stones"}, "nim 30 16"},
		{"30 40", map[int]string{1: "take 3"}, "nim 30 37"},
		{"30 40", map[int]string{1: "-3"}, "nim 30 37"},
		{"30 40", map[int]string{1: "take 3 from A"}, "nim 27 40"},
		{"wythoff 30 40", map[int]string{0: "take 3 from A and 3 from B"}, "wythoff 27 37"},
		{"grundy 30", map[int]string{0: "10 + 20"}, "grundy 10 20"},
		{strings.Repeat("5 ", 9), map[int]string{0: "I take 1 from I"}, "nim 5 5 5 5 5 5 5 5 4"},
		{"30 40", map[int]string{1: "+16"}, "adds no stones"},
		{"30 40", map[int]string{1: "16+"}, "type the number to leave"},
		{"30 40", map[int]string{1: "take 41"}, "row B has only 40 stones"},
		{"30 40", map[int]string{0: "5", 1: "take 3 from A"}, "in row A, there are two changes"},
		{"kayles 3000", map[int]string{0: "1\u202f234"}, "one number or several"},
		{"chomp 30 20", map[int]string{1: "take all from A"}, "the poison must stay"},
	} {
		after, err := (&TypedMove{Texts: c.typed}).after(game.Must(engine.Parse(c.position)))
		if err == nil && after.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v over %s leaves %v, %v; want %s", c.typed, c.position, after, err, c.want)
		}
	}
}
