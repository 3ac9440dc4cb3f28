package family

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
)

var cellControl = regexp.MustCompile(`name="cell" value="(\d+)"`)

// Every move can be picked out by at most two taps on what is drawn, and its cells lead back to it.
func TestEveryMoveCanBeTapped(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 14))
	for _, text := range []string{
		"subtract 9 4 set=1,3,4", "kayles 6 3 misere", "octal 8 code=0.07", "grundy 9 5", "wythoff 4 6", "chomp 3x4", "tactix ooo./o.oo/oooo",
		"hackenbush 0-12 0-14 12-14 12-23 14-23 23-23 23-34", "kayles 4 + nim 3 2 + wythoff 1 2",
	} {
		start := Parse(text)
		for p, kit := start, Of(start); !p.Over(); p = engine.RandomMove(p, random) {
			var cells []int
			for _, match := range cellControl.FindAllStringSubmatch(kit.Draw(p, Sight{Frame: start, Use: board.Touch}).HTML(), -1) {
				cell, _ := strconv.Atoi(match[1])
				cells = append(cells, cell)
			}
			var reached []string
			for _, first := range cells {
				once := kit.Pick(p, nil, first)
				for _, second := range cells {
					for _, picked := range [][]int{once, kit.Pick(p, once, second)} {
						if len(picked) > 0 {
							reached = append(reached, kit.After(p, picked).String())
						}
					}
				}
			}
			for move := range p.Moves() {
				if back := kit.After(p, kit.Cells(p, move)); back.String() != move.String() || !slices.Contains(reached, move.String()) {
					t.Fatalf("%v to %v: its cells lead to %v, or no taps choose it", p, move, back)
				}
			}
		}
	}
}

func TestAnyDrawingFoldsToItsValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1976, 0))
	for range 200 {
		sketch, p := Sketch{}, Parse("hackenbush")
		for range 10 + random.IntN(150) {
			sketch, p = sketch.Tap(p, 10*random.Int64N(4)+1+random.Int64N(5))
		}
		folds := Folds(p)
		if value := engine.Solve(p).NimValue; !Of(p).Fits(p) || strconv.Itoa(folds[len(folds)-1].Edges) != value {
			t.Fatalf("%v does not fit, or folds to %d edges, though its value is %s", p, folds[len(folds)-1].Edges, value)
		}
	}
}

func TestFusionSetsAChimneyDownUnstretched(t *testing.T) {
	f, roof := folding{}, []int{}
	for _, e := range edgesOf(Parse("hackenbush 0-12 0-14 12-23 14-23 23-33 33-44")) {
		if f.limbs = append(f.limbs, limb{edgeCell(e), e, strokeOf(e)}); e[1] <= 23 {
			roof = append(roof, edgeCell(e))
		}
	}
	f.fuse(roof)
	got, want := [2]stroke{f.limbs[4].stroke, f.limbs[5].stroke}, [2]stroke{{from: spot{3, 0}, to: spot{3, 1}}, {from: spot{3, 1}, to: spot{4, 2}}}
	if got != want {
		t.Errorf("the chimney lies at %v, want %v", got, want)
	}
}
