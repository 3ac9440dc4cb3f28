package turns

import (
	"slices"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/ui"
)

// played is a lesson's game after some moves, whoever made them.
func played(seat int, ending, start string, moves ...string) Loop {
	l := New(ui.BoardOf(game.Must(engine.Parse(start+ending)), board.Verdict))
	l.Seat = seat
	for _, rows := range moves {
		l.Play(game.Must(engine.Parse(rows+ending)), action.Take.Alone())
	}
	return l
}

func TestTheReviewFindsTheMoveThatDecidedTheGame(t *testing.T) {
	for ending, want := range map[string]Review{"": {0, 1, 0, 0, 0, 0, 0, 0}, " misere": {0, 1, 0, 0, 0, 1, 1, 1}} {
		l := played(0, ending, "3 4 5", "3 4 4", "2 4 4", "0 4 4", "0 4 1", "0 1 1", "0 1 0", "0 0 0")
		l.ReviewAtOnce()
		if review := l.Review(); !slices.Equal(review, want) || review.Decisive() != map[string]int{"": 2, " misere": 5}[ending] || int(review[7]) != l.Winner() {
			t.Errorf("%q: %v, decided at %d", ending, review, review.Decisive())
		}
	}
}

func TestUndoTakesBackTheReadersMoveAndAnyReply(t *testing.T) {
	moves := []string{"3 4 4", "2 4 4", "0 4 4", "0 4 1"}
	for seat, left := range [][]int{{0, 0, 0, 2, 2}, {0, 1, 1, 1, 3}} {
		for made, want := range left {
			l := played(seat, "", "3 4 5", moves[:made]...)
			if l.Update(action.Undo.Alone()); l.At != want || len(l.Line) != want+1 || l.Retried != (want < made) {
				t.Errorf("from seat %d, an undo after %d moves leaves %d of %v, retried %v; want %d", seat, made, l.At, l.Line, l.Retried, want)
			}
		}
	}
}

func TestAGuessStaysWithItsMoveWhenALongGameForgetsItsFirst(t *testing.T) {
	l := New(ui.BoardConfig{Start: game.Must(engine.Parse("5000")), Roomy: true})
	for l.Now().String() != "nim 3997" {
		if l.Play(game.WithRows(l.Now(), game.RowsOf(l.Now())[0]-1), action.Take.Alone()); l.Now().String() == "nim 4000" {
			l.Update(action.Guessed.Alone())
		}
	}
	if !l.Guessed(l.At-3) || len(l.guesses) != 1 || l.At == 1003 {
		t.Errorf("after %d moves the guesses are %v", l.At, l.guesses)
	}
}

func TestOpeningsVaryFromGameToGameAndHoldForOne(t *testing.T) {
	heard := map[string]int{}
	starts := []string{"3 4 5", "3 5 7", "1 3 5 7", "5 5", "21 cap=3", "3 4 5 rows=2", "1 3 5 7 misere", "kayles 7", "grundy 8", "wythoff 4 6", "chomp 3x4", "tactix 4x4"}
	for _, start := range starts {
		first, again := played(0, "", start), played(0, "", "1 2")
		again.Load(first.Game)
		line := first.Remark(Usual).Line.String()
		if heard[line]++; heard[line] > len(starts)/3 || again.Remark(Usual).Line.String() != line {
			t.Errorf("%s opens with %q, as %d games do, and when loaded with %q", start, line, heard[line], again.Remark(Usual).Line)
		}
	}
}
