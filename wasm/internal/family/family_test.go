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
		"hackenbush 0-12 0-14 12-14 12-23 14-23 23-23 23-34", "hackenbush 0-23 0-23 23-33 33-23 0-12 12-22 22-32 12-32 23-0", "hackenbush 0-1 0-0 1-2 0-1 2-2 2-1",
		"kayles 4 + nim 3 2 + wythoff 1 2",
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
	edges := edgesOf(Parse("hackenbush 0-12 0-14 12-23 14-23 23-33 33-44"))
	f := folding{limbs: limbsOf(edges)}
	f.fuse(edgeCells(edges[:4]))
	got, want := [4]spot{f.limbs[4].from, f.limbs[4].to, f.limbs[5].from, f.limbs[5].to}, [4]spot{{3, 0}, {3, 1}, {3, 1}, {4, 2}}
	if got != want {
		t.Errorf("the chimney lies at %v, want %v", got, want)
	}
}
