package hackenbush

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/games/game"
)

func TestTheChaptersFiguresLookLikeWhatItCallsThem(t *testing.T) {
	for _, c := range []struct {
		name, edges string
		parts       []part
		surfaces    []surfaceKind
	}{
		{"a stalk", "0-14 14-24", []part{cane, cane}, nil},
		{"a trunk with two twigs", "0-14 14-23 14-25", []part{bough, twig, twig}, nil},
		{"a flower", "0-16 16-26 26-26 16-27", []part{stem, stem, bloom, leaf}, nil},
		{"an arch", "0-12 0-13 12-13", []part{beam, beam, beam}, []surfaceKind{arch}},
		{"the house", "0-12 0-14 12-22 14-24 22-24 22-33 24-33 33-43", append(make([]part, 7), chimney), []surfaceKind{wall, roof}},
		{"a dog", "0-12 0-15 12-15 15-26", []part{beam, beam, back, neck}, nil},
		{"a dancer", "0-12 0-14 12-23 14-23 23-33 33-33 23-32 23-34", []part{5: head, 7: beam}, []surfaceKind{skirt}},
	} {
		l := likenessOf(edgesOf(parse("hackenbush "+c.edges)), spotOf)
		var kinds []surfaceKind
		for _, s := range l.surfaces {
			kinds = append(kinds, s.kind)
		}
		if !slices.Equal(l.parts, c.parts) || !slices.Equal(kinds, c.surfaces) {
			t.Errorf("%s has the parts %v and the surfaces %v", c.name, l.parts, kinds)
		}
	}
}

var paintedLayer = regexp.MustCompile(`<path class="(\w+)" d=`)

func coloursIn(picture string) (colours []string) {
	for _, layer := range paintedLayer.FindAllStringSubmatch(picture, -1) {
		colours = append(colours, layer[1])
	}
	return colours
}

func TestPaintGoesWithTheEdgesThatHoldIt(t *testing.T) {
	const treeAndHouse = "hackenbush 0-12 12-22 22-31 22-33 0-14 0-16 14-16 14-25 16-25"
	for _, c := range []struct {
		left    string
		chosen  []int
		colours string
		wooden  int
	}{
		{treeAndHouse, nil, "foliage shoot plaster clay sky", 4},
		{treeAndHouse, []int{12}, "plaster clay sky", 4},
		{treeAndHouse, []int{14}, "foliage shoot clay", 4},
		{treeAndHouse, []int{1416}, "foliage shoot", 4},
		{"hackenbush 0-12 12-22 22-31", nil, "foliage shoot", 3},
		{"hackenbush 0-12 12-22 0-14 14-16 14-25", nil, "", 2},
	} {
		picture := new(Game).Draw(parse(c.left), &game.DrawState{Frame: parse(treeAndHouse), Chosen: c.chosen}).HTML()
		if got, wooden := strings.Join(coloursIn(picture), " "), strings.Count(picture, " wooden"); got != c.colours || wooden != c.wooden {
			t.Errorf("%s with %v chosen is painted %q, with %d edges of wood", c.left, c.chosen, got, wooden)
		}
	}
}

func TestAnyFigureKeepsOneLineForEachEdgeAndEndsUnpainted(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 2))
	for i := range 200 {
		text, points := "hackenbush", []int{0}
		for range 9 {
			from, to := points[random.IntN(len(points))], 10*(1+random.IntN(3))+2+random.IntN(3)
			if i%2 == 0 {
				to = random.IntN(9)
			}
			text, points = text+fmt.Sprintf(" %d-%d", from, to), append(points, to)
		}
		frame := parse(text)
		for p := frame; ; p = cut(p, random.IntN(len(edgesOf(p)))) {
			picture := new(Game).Draw(p, &game.DrawState{Frame: frame}).HTML()
			if lines := strings.Count(picture, `"tile edge`) + strings.Count(picture, `"tile listed`); lines != len(edgesOf(p)) || strings.Contains(picture, "%!") {
				t.Fatalf("%v, cut from %v, has %d lines: %s", p, frame, lines, picture)
			}
			if p.Over() {
				if left := coloursIn(picture); left != nil {
					t.Fatalf("%v leaves %v", frame, left)
				}
				break
			}
		}
	}
}
