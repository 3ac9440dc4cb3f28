package coach_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

// judge knows only the rules: which moves there are, and who wins at the end.
type judge map[string]*finding

type finding struct {
	position engine.Position
	moves    []*finding
	// place is the mover's by best play, from 0 for a win.
	place int
	// value is the mex of the values one move away.
	value int
}

func (j judge) find(p engine.Position) *finding {
	text, players := p.String(), game.Players(p)
	if j[text] != nil {
		return j[text]
	}
	f := &finding{position: p, place: players - 1}
	if p.Over() && p.Misere() {
		f.place = 0
	}
	for move := range p.Moves() {
		after := j.find(move)
		f.moves, f.place = append(f.moves, after), min(f.place, (after.place+1)%players)
	}
	for slices.ContainsFunc(f.moves, func(move *finding) bool { return move.value == f.value }) {
		f.value++
	}
	j[text] = f
	return f
}

// keeps reports whether a move keeps the mover's place.
func (f *finding) keeps(move *finding) bool {
	return (move.place+1)%game.Players(f.position) == f.place
}

func (f *finding) best() []*finding {
	return slices.DeleteFunc(slices.Clone(f.moves), func(move *finding) bool { return !f.keeps(move) })
}

// follow is a reader who takes each sentence of a ladder at its word. Every one must be
// true and leave a move to make, and once one settles the move, any that fits must be good.
func (j judge) follow(ladder []coach.Hint, at *finding, theory coach.Theory, heard hearing) error {
	r := &reader{judge: j, finding: at, left: at.moves}
	good := at.keeps
	if nim, is := at.position.(engine.Nim); is && coach.MethodOf(theory, nim) == coach.ByRecipe && !isBalanced(nim) {
		good = func(move *finding) bool { return isBalanced(move.position) }
	}
	for _, hint := range ladder {
		for sentence := range strings.SplitSeq(sentenceEnds.Replace(hint.Text.String()), "\n") {
			m := heard.understand(sentence)
			if m.meaning == nil {
				return fmt.Errorf("no meaning is known for %q", sentence)
			}
			if r.said = m.parts; m.force == overrules {
				r.left, good = at.moves, at.keeps
			}
			if m.isFact && !m.allows(r, nil) {
				return fmt.Errorf("%q is false", sentence)
			}
			r.left = slices.DeleteFunc(slices.Clone(r.left), func(move *finding) bool { return !m.isFact && !m.allows(r, move) })
			if len(r.left) == 0 {
				return fmt.Errorf("%q fits no legal move", sentence)
			}
			if bad := slices.IndexFunc(r.left, func(move *finding) bool { return !good(move) }); bad >= 0 && m.force != narrows {
				return fmt.Errorf("%q allows %v", sentence, r.left[bad].position)
			}
		}
	}
	chosen := ladder[len(ladder)-1].Move
	switch hopeless := at.place == game.Players(at.position)-1; {
	case hopeless != r.gaveUp:
		return fmt.Errorf("the mover's place is %d", at.place+1)
	case chosen == nil && hopeless:
		return nil
	case chosen == nil || at.position.Check(chosen) != nil || !slices.Contains(r.left, j.find(chosen)):
		return fmt.Errorf("the board would choose %v", chosen)
	case !hopeless && !at.keeps(j.find(chosen)):
		return fmt.Errorf("%v gives the game away", chosen)
	}
	return nil
}

var sentenceEnds = strings.NewReplacer("\u00a0", " ", ". ", ".\n", "? ", "?\n")

// hearing is every sentence so far.
type hearing map[string]understood

type understood struct {
	*meaning
	parts []string
}

func (h hearing) understand(sentence string) understood {
	for i := 0; h[sentence].meaning == nil && i < len(meanings); i++ {
		if parts := meanings[i].pattern.FindStringSubmatch(sentence); parts != nil {
			h[sentence] = understood{&meanings[i], parts}
		}
	}
	return h[sentence]
}

var otherGames = []string{
	"subtract 9 6 6 set=1,3,4", "subtract 12 5 set=2,5", "subtract 8 4 set=1,3,4 misere", "kayles 8 3", "kayles 7 misere", "octal 9 3 code=0.137", "octal 7 code=4.07",
	"grundy 11 4", "grundy 9 misere", "wythoff 12 13", "wythoff 8 9 misere", "chomp 4x5", "chomp 2x7",
	"tactix 3x3 normal", "tactix 2x4 normal", "tactix 3x2 normal", "tactix ooo/o.o/ooo", "tactix 1x5 normal",
	"hackenbush 0-12 12-22 22-31 22-33 0-14 0-16 14-16 14-25 16-25", "hackenbush 0-23 0-23 23-33 33-33 0-15 15-25 15-25", "hackenbush 0-12 12-21 12-23 0-14 misere",
	"hackenbush 0-1 1-2 1-3 3-4 0-5 5-5 0-0", "hackenbush 0-1 0-2 1-2 0-1 2-3 1-0",
	"subtract 6 set=1,3,4 + kayles 4 + nim 3", "nim 2 3 rows=2 + wythoff 2 3", "nim 5 2 cap=2 + kayles 3 misere", "chomp 2x2 + grundy 5 + hackenbush 0-1 1-2", "tactix 2x2 + nim 3 normal",
}

func TestEveryHintIsTrueAndItsMoveIsAsGoodAsItSays(t *testing.T) {
	heard := hearing{}
	sweep := func(start engine.Position, theories ...coach.Theory) {
		j := judge{}
		j.find(start)
		for _, at := range j {
			var methods []any
			for _, theory := range theories {
				// Two coaches that see a position alike say the same of it.
				if nim, is := at.position.(engine.Nim); is {
					if methods = append(methods, coach.MethodOf(theory, nim)); slices.Index(methods, coach.MethodOf(theory, nim)) < len(methods)-1 {
						continue
					}
				}
				for _, ladder := range laddersFrom(at, theory) {
					if err := j.follow(ladder, at, theory, heard); err != nil {
						t.Errorf("%v, knowing %s: %v\n%q", at.position, theory, err, say.Each(ladder, func(h coach.Hint) string { return h.Text.String() }))
						return
					}
				}
			}
		}
	}
	for i := range 24 {
		rules := engine.NimRules{Rows: []int64{0, 2, 3}[i%3], Cap: int64(i / 3 % 4), Misere: i >= 12}
		for _, rows := range [][]int64{{9}, {9, 5}, {4, 6, 7}, {1, 3, 2, 4}, {1, 1, 2, 1, 2}} {
			sweep(board.Nim(rows, rules), coach.Moves, coach.Mirror, coach.Full, coach.Recipe)
		}
	}
	for _, text := range otherGames {
		sweep(parse(text), coach.Moves, coach.Full)
	}
	sweep(parse("nim 3 5 6 4 players=3"), coach.Moves, coach.Full)
	all := slices.Collect(maps.Values(heard))
	for _, m := range meanings {
		if !t.Failed() && !slices.ContainsFunc(all, func(u understood) bool { return u.pattern == m.pattern }) {
			t.Errorf("no hint said %s", m.pattern)
		}
	}
}

// laddersFrom is the first ladder, and those to the next few moves, for a reader who is to find them all.
func laddersFrom(at *finding, theory coach.Theory) (ladders [][]coach.Hint) {
	p := at.position
	if p.Over() || game.Players(p) > 2 && at.place == 2 {
		return nil
	}
	if game.Players(p) > 2 {
		return [][]coach.Hint{games.Towards(theory, p, engine.Reply(p, rand.New(rand.NewPCG(0, 0))), msg.New("Before you move, ask what I would do next."))}
	}
	var found []string
	for answer := engine.Decide(p); len(ladders) < min(max(len(answer.WinningMoves), 1), 3); {
		ladder := games.Hints(theory, answer, func(move engine.Position) bool { return slices.Contains(found, move.String()) })
		ladders, found = append(ladders, ladder), append(found, fmt.Sprint(ladder[len(ladder)-1].Move))
	}
	return ladders
}

func parse(text string) engine.Position { return game.Must(engine.Parse(text)) }
