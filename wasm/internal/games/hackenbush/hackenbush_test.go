package hackenbush

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

func parse(text string) engine.Position { return game.Must(engine.Parse(text)) }

func tapAll(p engine.Position, cells ...int) (game.PositionEditor, engine.Position) {
	s := new(Game).Editor()
	for _, cell := range cells {
		s, p = s.Tap(p, cell)
	}
	return s, p
}

func TestTwoLegsStandWhereTheyWereDrawn(t *testing.T) {
	_, p := tapAll(parse("hackenbush"), 2, 23, 23, 33, 23, 4)
	strokes, fits := latticeStrokes(edgesOf(p))
	if p.String() != "hackenbush 0-23 0-23 23-33" || !fits || strokes[0].from != spotOf(2) || strokes[1].from != spotOf(4) {
		t.Errorf("%v is drawn as %+v", p, strokes)
	}
}

func TestTappingDotsNeverRemovesAnEdge(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 0))
	for range 20 {
		s, p := new(Game).Editor(), parse("hackenbush")
		for range 80 {
			was := edgesOf(p)
			s, p = s.Tap(p, 10*random.IntN(3)+1+random.IntN(3))
			if _, fits := latticeStrokes(edgesOf(p)); !fits || slices.ContainsFunc(was, func(e edge) bool { return copies(edgesOf(p), e) < copies(was, e) }) {
				t.Fatalf("%v has become %v", was, p)
			}
		}
	}
}

func TestRubbingOutSaysWhatFallsAndWaitsToBeConfirmed(t *testing.T) {
	start := parse("hackenbush 0-23 0-23 23-33 33-42 33-44")
	for _, c := range []struct {
		taps         []int
		left, status string
	}{
		{[]int{rubOut}, start.String(), "Tap two dots"},
		{[]int{switchMode, rubOut}, start.String(), "Tap an edge"},
		{[]int{switchMode, 2333}, start.String(), "That would rub out C2–C3, and 2 more edges would fall."},
		{[]int{switchMode, 2333, 2333, rubOut}, start.String(), "Tap an edge"},
		{[]int{switchMode, 2333, switchMode, rubOut}, start.String(), "Tap two dots"},
		{[]int{switchMode, 2333, rubOut}, "hackenbush 0-23 0-23", "Rubbed out C2–C3, and 2 more edges fell."},
		{[]int{switchMode, 23 + cellsOfRepeat, rubOut}, "hackenbush 0-23 23-33 33-42 33-44", "Rubbed out ground–C2, and nothing else fell."},
		{[]int{switchMode, 23, rubOut, 23, rubOut}, "hackenbush", "Rubbed out ground–C2, and 3 more edges fell. Tap two dots"},
	} {
		if s, p := tapAll(start, c.taps...); p.String() != c.left || !strings.Contains(s.Invitation(p).String(), c.status) {
			t.Errorf("%v leaves %v, and says %q", c.taps, p, s.Invitation(p).String())
		}
	}
}

// How the edges of these look and feel in a browser is tested in site/e2e.
func TestOrdinaryFiguresAreDrawnAndNotListed(t *testing.T) {
	random, listed := rand.New(rand.NewPCG(13, 1)), 0
	const figures = 400
	for i := range figures {
		text, points := "hackenbush", []int{0}
		for edge := range 10 {
			from, to := points[random.IntN(len(points))], edge+1
			if i%2 == 0 {
				to = 10*(1+random.IntN(3)) + 2 + random.IntN(4)
			} else if random.IntN(3) == 0 {
				to = points[random.IntN(len(points))]
			}
			text, points = text+fmt.Sprintf(" %d-%d", from, to), append(points, to)
		}
		if p := parse(text); strings.Contains(new(Game).Draw(p, &game.DrawState{Frame: p}).HTML(), "edge-list") {
			listed++
		}
	}
	if listed > figures/50 {
		t.Errorf("%d of %d figures are only listed", listed, figures)
	}
}

func TestWhatIsInNobodysWayIsDrawnPlainly(t *testing.T) {
	edges := edgesOf(parse("hackenbush 0-12 0-14 12-23 14-23 23-33 33-33 23-32 23-34 0-26"))
	strokes, _ := latticeStrokes(edges)
	for i, s := range strokes {
		if s.bow != 0 || (s.loop || edges[i][0] == 0) && s.from.x != s.to.x {
			t.Errorf("%v is drawn as %+v", edges[i], s)
		}
	}
}

func TestAnyDrawingFoldsToItsValue(t *testing.T) {
	random := rand.New(rand.NewPCG(1976, 0))
	for range 200 {
		editor, p := new(Game).Editor(), parse("hackenbush")
		for range 10 + random.IntN(150) {
			editor, p = editor.Tap(p, 10*random.IntN(4)+1+random.IntN(5))
		}
		folds := Folds(p)
		left := strings.Count(folds[len(folds)-1].Picture().HTML(), `"tile edge`)
		if value := engine.Solve(p).NimValue; !onLattice(p) || strconv.Itoa(left) != value {
			t.Fatalf("%v does not fit, or folds to %d edges, though its value is %s", p, left, value)
		}
	}
}

func TestFusionSetsAChimneyDownUnstretched(t *testing.T) {
	p := parse("hackenbush 0-12 0-14 12-23 14-23 23-33 33-44")
	f := folding{edges: drawnEdges(p)}
	f.fuse(cellsOf(p)[:4])
	got, want := [4]spot{f.edges[4].from, f.edges[4].to, f.edges[5].from, f.edges[5].to}, [4]spot{{3, 0}, {3, 1}, {3, 1}, {4, 2}}
	if got != want {
		t.Errorf("the chimney lies at %v, want %v", got, want)
	}
}
