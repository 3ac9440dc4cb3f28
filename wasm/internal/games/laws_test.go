package games_test

// These laws hold for every game in the registry. A new game needs no line here.

import (
	"html"
	"math"
	"math/rand/v2"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/engine/msg/pseudo"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

func TestTheEngineAndTheRegistryHaveTheSameGames(t *testing.T) {
	for _, name := range engine.Games() {
		if games.Named(name) == nil {
			t.Errorf("the engine has the game %q, but the page has no board for it: write one and add it to games.All, as docs/contributing.md tells", name)
		}
	}
	for _, g := range games.All {
		info := g.Info()
		if !slices.Contains(engine.Games(), info.Name) {
			t.Errorf("games.All has %q, but the engine has only %v", info.Name, engine.Games())
		} else if games.Named(info.Name) != g {
			t.Errorf("games.All has two games called %q", info.Name)
		} else if p, err := engine.Parse(info.Example); err != nil || p.Game() != info.Name || p.Over() || !drawable(g, p) {
			t.Errorf("the example of %s, %q, must be a position of that game, with a move and a picture (%v)", info.Name, info.Example, err)
		} else if _, err := engine.Compose([]engine.Position{p}, true, 2); (err != nil) != info.NeverMisere {
			t.Errorf("%s must have either WithEnding in the engine or NeverMisere in its Info, but that is %t and misère play gives the error %v", info.Name, info.NeverMisere, err)
		}
	}
}

// usualView is the playground's picture, without analysis.
func usualView(g game.Game, p engine.Position) game.View {
	return g.Views(p, game.Context{Players: 2})[0]
}

func drawable(g game.Game, p engine.Position) bool { return g.Drawable(p, usualView(g, p)) }

// touchable is the board as the player to move has it.
func touchable(g game.Game, p engine.Position, chosen []int) view.Node {
	return g.Draw(p, &game.DrawState{Context: game.Context{Players: 2}, Frame: p, View: usualView(g, p), Tally: board.Verdict, Use: board.Touch, Chosen: chosen})
}

var (
	controlTag = regexp.MustCompile(`<(?:input|button)[^>]*>`)
	cellName   = regexp.MustCompile(` name="(?:cell|pick)\b`)
	cellValue  = regexp.MustCompile(` value="(\d+)(?: (\d+))?"`)
)

// offered lists the cells that can be tapped in a picture.
func offered(picture view.Node) (cells []int) {
	for _, tag := range controlTag.FindAllString(picture.HTML(), -1) {
		if value := cellValue.FindStringSubmatch(tag); value != nil && cellName.MatchString(tag) && !strings.Contains(tag, "disabled") {
			cell, _ := strconv.Atoi(value[1])
			if place, err := strconv.Atoi(value[2]); err == nil {
				cell = cell*game.Side + place
			}
			cells = append(cells, cell)
		}
	}
	return cells
}

// work gives a control some value that it takes.
func work(c game.Control, random *rand.Rand) (engine.Position, *game.Control, error) {
	value := say.Number(c.Least + random.Int64N(c.Most-c.Least+1))
	if c.Options != nil {
		value = c.Options[random.IntN(len(c.Options))]
	}
	a := action.Read(c.Name, value)
	a.Seed = random.Uint64()
	return game.Work([]game.Control{c}, a)
}

// setUp changes a position by one of its controls, or by a few taps in its editor.
func setUp(g game.Game, p engine.Position, random *rand.Rand) engine.Position {
	if controls := g.Controls(p); len(controls) > 0 && random.IntN(2) == 0 {
		if changed, worked, err := work(controls[random.IntN(len(controls))], random); worked != nil && err == nil {
			return changed
		}
	}
	for editor, taps := g.Editor(), 0; taps < 4 && drawable(g, p); taps++ {
		if cells := offered(editor.Draw(p, view.Node{})); cells != nil {
			editor, p = editor.Tap(p, cells[random.IntN(len(cells))])
		}
	}
	return p
}

// reachable lists a game's example under each ending, and what set-up and play to the end make of it.
// A game in rows also gets some that are too long to draw.
func reachable(g game.Game) (positions []engine.Position) {
	random, seen := rand.New(rand.NewPCG(14, 0)), map[string]bool{}
	add := func(p engine.Position) {
		if !seen[p.String()] {
			positions, seen[p.String()] = append(positions, p), true
		}
	}
	for walk := range 8 {
		p := games.Example(g)
		if other, err := engine.Compose([]engine.Position{p}, walk%2 == 1, 2); err == nil {
			p = other
		}
		for range walk / 2 * 2 {
			p = setUp(g, p, random)
		}
		if rows := game.RowsOf(p); rows != nil && walk < 4 {
			for row := range rows {
				rows[row] = 20*rows[row] + 1
			}
			if long, err := engine.WithRows(p, rows); err == nil {
				add(long)
			}
		}
		for add(p); !p.Over(); add(p) {
			p = engine.RandomMove(p, random)
		}
	}
	return positions
}

// someMoves is every move, or where there are many the first few and some by chance.
func someMoves(p engine.Position, random *rand.Rand) (moves []engine.Position) {
	const most = 40
	for move := range p.Moves() {
		if moves = append(moves, move); len(moves) == most {
			for i := most / 4; i < most; i++ {
				moves[i] = engine.RandomMove(p, random)
			}
			break
		}
	}
	return moves
}

// trial is one position of one game, under one law.
type trial struct {
	*testing.T
	g      game.Game
	p      engine.Position
	random *rand.Rand
}

// forAll holds every game to a law, in a language that shows up any English.
func forAll(t *testing.T, law func(trial)) {
	msg.Use(pseudo.Language)
	defer msg.Use(msg.Language{})
	for _, g := range games.All {
		t.Run(g.Info().Name, func(t *testing.T) {
			at, random := g.Info().Example, rand.New(rand.NewPCG(14, 1))
			defer func() {
				if fault := recover(); fault != nil {
					t.Fatalf("at %s: panic: %v\n%s", at, fault, debug.Stack())
				}
			}()
			for _, p := range reachable(g) {
				at = p.String()
				if law(trial{t, g, p, random}); p.String() != at {
					t.Errorf("the position was changed in place, to %v", p)
				}
				if t.Failed() {
					t.Fatalf("at %s", at)
				}
			}
		})
	}
}

// same compares pieces and rules, since one position can have two texts.
func same(p, q engine.Position) bool {
	return p != nil && q != nil && (p.String() == q.String() || engine.SameRules(p, q) && game.RowsOf(p) != nil && slices.Equal(game.RowsOf(p), game.RowsOf(q)))
}

func (t trial) translated(what, text string) {
	t.Helper()
	if left := pseudo.English(text); left != nil {
		t.Errorf("%s has words that did not pass through msg: %q", what, left)
	}
}

// said checks messages that must say something.
func (t trial) said(what string, all ...msg.M) {
	t.Helper()
	for i, m := range all {
		if t.translated(what, m.String()); m.String() == "" {
			t.Errorf("%s: message %d of %d is empty", what, i+1, len(all))
		}
	}
}

// drawn checks what is seen and heard of a picture, which must at least have a name.
func (t trial) drawn(what string, picture view.Node) {
	t.Helper()
	var texts []string
	markup := picture.HTML()
	for _, ends := range [][2]string{{">", "<"}, {` aria-label="`, `"`}, {` title="`, `"`}} {
		for _, rest := range strings.Split(markup, ends[0])[1:] {
			text, _, _ := strings.Cut(rest, ends[1])
			texts = append(texts, text)
		}
	}
	words := html.UnescapeString(strings.Join(texts, " "))
	if t.translated(what, words); strings.TrimSpace(words) == "" {
		t.Errorf("%s shows nothing", what)
	}
}

func TestAMoveHasCellsThatLeadBackToIt(t *testing.T) {
	forAll(t, func(t trial) {
		if !drawable(t.g, t.p) {
			return
		}
		for _, move := range someMoves(t.p, t.random) {
			if cells := t.g.Cells(t.p, move); len(cells) == 0 || !same(t.g.After(t.p, cells), move) {
				t.Errorf("the move to %v has the cells %v, which do not lead to it", move, cells)
			}
		}
	})
}

// tappable reports whether a move is chosen by tapping its own cells in order, or else any one or two.
func (t trial) tappable(move engine.Position, cells []int) bool {
	chooses := func(taps ...int) bool {
		var chosen []int
		for _, cell := range taps {
			if chosen = t.g.Tap(t.p, chosen, cell); !slices.Contains(cells, cell) {
				return false
			}
		}
		return len(chosen) > 0 && same(t.g.After(t.p, chosen), move)
	}
	return chooses(t.g.Cells(t.p, move)...) || slices.ContainsFunc(cells, func(first int) bool {
		return chooses(first) || slices.ContainsFunc(cells, func(second int) bool { return chooses(first, second) })
	})
}

func TestEveryMoveCanBeTapped(t *testing.T) {
	forAll(t, func(t trial) {
		if !drawable(t.g, t.p) {
			return
		}
		cells := offered(touchable(t.g, t.p, nil))
		for _, move := range someMoves(t.p, t.random) {
			if !t.tappable(move, cells) {
				t.Errorf("no taps on the cells that are drawn, %v, choose the move to %v", cells, move)
			}
		}
	})
}

// anyCell is mostly one of some cells, and otherwise what a stale page or stored progress might send.
func (t trial) anyCell(cells []int) int {
	if cells != nil && t.random.IntN(3) > 0 {
		return cells[t.random.IntN(len(cells))]
	}
	return t.random.IntN([]int{2, 4 * game.Side, 40 * game.Side, 1 << 20}[t.random.IntN(4)])
}

func TestAnyTapLeavesAChoiceThatCanBeShown(t *testing.T) {
	forAll(t, func(t trial) {
		if !drawable(t.g, t.p) {
			return
		}
		cells, chosen := offered(touchable(t.g, t.p, nil)), []int(nil)
		for tap := range 60 {
			before, kept := chosen, slices.Clone(chosen)
			if chosen = t.g.Tap(t.p, chosen, t.anyCell(cells)); !slices.Equal(before, kept) {
				t.Errorf("a tap changed the earlier choice from %v to %v", kept, before)
			}
			if len(chosen) > 0 && !engine.SameRules(t.p, t.g.After(t.p, chosen)) {
				t.Errorf("the choice %v changes the rules", chosen)
			}
			if tap%15 == 0 {
				t.drawn("a choice", touchable(t.g, t.p, chosen))
			}
		}
	})
}

var linkSafe = regexp.MustCompile(`^[a-z0-9-]+$`)

func TestAMoveComesBackFromItsCode(t *testing.T) {
	forAll(t, func(t trial) {
		for _, move := range someMoves(t.p, t.random) {
			code := t.g.Encode(t.p, move)
			if back, err := games.Play(t.p, code); err != nil || !same(back, move) || !linkSafe.MatchString(code) {
				t.Errorf("the move to %v has the code %q, which must match %v, and gives %v, %v", move, code, linkSafe, back, err)
			}
		}
	})
}

func TestAnyCodeIsALegalMoveOrIsRefusedInWords(t *testing.T) {
	pieces := []string{"a", "b", "c", "a", "b", "zz", "aaaa", "0", "1", "2", "3", "12", "33", "-", "-1", ".", "É", " ", say.Number(int64(math.MaxInt64)), "99999999999999999999"}
	forAll(t, func(t trial) {
		for range 150 {
			code := ""
			for range t.random.IntN(6) {
				code += pieces[t.random.IntN(len(pieces))]
			}
			if move, err := games.Play(t.p, code); err == nil && t.p.Check(move) != nil {
				t.Errorf("%q plays %v, which is no move", code, move)
			} else if _, isMessage := err.(msg.M); err != nil && !isMessage {
				t.Errorf("%q is refused with %q, which is no msg.M", code, err)
			}
		}
	})
}

func TestWhatCannotBeDrawnCanBeTyped(t *testing.T) {
	forAll(t, func(t trial) {
		typed, is := t.g.(game.Typed)
		if !is {
			for _, v := range t.g.Views(t.p, game.Context{Players: 2, Analysis: true}) {
				if !t.g.Drawable(t.p, v) || !drawable(t.g, t.p) {
					t.Error("the position has no picture, so its game must be game.Typed: embed game.WholeRows, or write those methods")
				}
			}
			return
		}
		t.said("the invitation to type", typed.TypingInvitation(t.p))
		for _, move := range someMoves(t.p, t.random) {
			changes := typed.Changes(t.p, move)
			if back, err := typed.Rewrite(t.p, changes); err != nil || !same(back, move) {
				t.Errorf("the move to %v is typed as %v, which gives %v, %v", move, changes, back, err)
			}
		}
	})
}

func TestEveryViewDraws(t *testing.T) {
	forAll(t, func(t trial) {
		for _, c := range []game.Context{{Players: 2}, {Players: 2, Analysis: true}, {Players: 3, Analysis: true}, {Players: 2, Analysis: true, InSum: true}} {
			views := t.g.Views(t.p, c)
			if len(views) == 0 {
				t.Errorf("there is no view for %+v", c)
			}
			if !c.Analysis && t.g.Fits(t.p) { // a lesson may ask for these too
				views = append(views, game.Plain, game.Values, game.Cold, game.Golden, game.Mirror)
			}
			for _, v := range views {
				if t.said("the title of "+string(v), v.Title()); !t.g.Drawable(t.p, v) {
					continue
				}
				s := game.DrawState{Context: c, Frame: t.p, View: v, Tally: board.Verdict, Use: board.Use(t.random.IntN(3))}
				if t.drawn(string(v), t.g.Draw(t.p, &s)); t.p.Over() {
					continue
				}
				move := engine.RandomMove(t.p, t.random)
				s.Chosen, s.Theirs, s.Use = t.g.Cells(t.p, move), true, board.Wait
				t.drawn(string(v)+", with the computer's choice", t.g.Draw(t.p, &s))
				s.Chosen, s.Theirs, s.Was, s.Last = nil, false, t.p, s.Chosen
				t.drawn(string(v)+", after a move", t.g.Draw(move, &s))
			}
		}
	})
}

func TestAPositionAndItsMovesHaveWords(t *testing.T) {
	players := []say.Player{say.You, say.Me, {Who: "other", Name: msg.Plain("P2")}}
	forAll(t, func(t trial) {
		w := t.g.Words(t.p)
		t.said("the headline of a win", w.Won)
		t.said("the words", t.g.Info().Title, w.Name, w.Rules, w.Ending, w.Invitation, w.Confirm)
		t.translated("the reason", games.Reason(coach.Full, t.p).String())
		if stressed := strings.Contains(w.Ending.String(), "**"); t.p.Misere() && !stressed {
			t.Errorf("the ending %q does not stress that the last move loses", w.Ending.Error())
		}
		for _, player := range players {
			t.said("the last move", player.Fill(w.Last))
		}
		for _, move := range someMoves(t.p, t.random) {
			m, player := t.g.DescribeMove(t.p, move), players[t.random.IntN(len(players))]
			t.said("a move", m.What, m.Command(), m.Infinitive(), m.Does(player), m.Did(player))
			t.translated("a move", msg.Join(m.InSum, m.OnButton).String())
		}
	})
}

func TestAnAnswerIsExplainedAndHintedAt(t *testing.T) {
	forAll(t, func(t trial) {
		answer := think.Quickly(t.p)
		if prover, is := t.g.(game.Prover); is {
			if why, proved := prover.ProvedWin(t.p); proved {
				if t.said("the proof", why.Text, why.Title); answer.Outcome != engine.Unknown && len(answer.WinningMoves) == 0 {
					t.Error("a win is proved, but there is no winning move")
				}
			}
		}
		if answer.Outcome == engine.Unknown || t.p.Over() {
			return
		}
		why := t.g.Explain(answer)
		if t.said("the explanation", why.Text, why.Title); !strings.Contains(why.Step, "/#") {
			t.Errorf("the explanation links to %q, which is no step", why.Step)
		}
		for _, move := range answer.WinningMoves[:min(len(answer.WinningMoves), 3)] {
			advice := t.g.Advice(t.p, move)
			t.said("the advice", advice.Where)
			t.translated("the advice", msg.Join(advice.Idea, advice.Size).String())
		}
		hints := games.Hints(coach.Full, answer, nil)
		for _, hint := range hints {
			t.said("a hint", hint.Text)
		}
		if last := hints[len(hints)-1].Move; len(answer.WinningMoves) > 0 && (last == nil || t.p.Check(last) != nil || len(think.Quickly(last).WinningMoves) > 0) {
			t.Errorf("the last hint is %v, which is no winning move", last)
		}
	})
}

func TestControlsHaveNamesOfTheirOwnAndKeepToTheGame(t *testing.T) {
	forAll(t, func(t trial) {
		panels := [][]game.Control{t.g.Controls(t.p)}
		if t.g.Fits(t.p) {
			panels = append(panels, t.g.Sizes(t.p, &game.Lesson{Edit: game.SizesOnly, Slider: "none"}))
		}
		for _, controls := range panels {
			for i, c := range controls {
				if a := action.Read(c.Name, ""); a.Verb != action.Adjust || a.Which != c.Name || c.Name == "" {
					t.Errorf("the control %q is read as another action: give it another name", c.Name)
				}
				if slices.ContainsFunc(controls[:i], func(other game.Control) bool { return other.Name == c.Name }) {
					t.Errorf("two controls are called %q", c.Name)
				}
				t.said("the control "+c.Name, c.Label)
				if changed, worked, err := work(c, t.random); (worked == nil) != c.Spent || worked != nil && err == nil && changed.Game() != t.p.Game() {
					t.Errorf("the control %q, with Spent %t, gives %v, %v", c.Name, c.Spent, changed, err)
				}
			}
		}
	})
}

func TestTheEditorTakesAnyTap(t *testing.T) {
	forAll(t, func(t trial) {
		editor, p := t.g.Editor(), t.p
		for tap := 0; tap < 6 && drawable(t.g, p); tap++ {
			picture := editor.Draw(p, view.Node{})
			t.drawn("the editor", picture)
			t.said("the editor's invitation", editor.Invitation(p))
			cell := t.anyCell(offered(picture))
			if editor, p = editor.Tap(p, cell); !engine.SameRules(p, t.p) {
				t.Errorf("a tap on %d changes the rules, to those of %v", cell, p)
			}
		}
	})
}

func TestSetUpChangesTheExample(t *testing.T) {
	for _, g := range games.All {
		p, editor := games.Example(g), g.Editor()
		cells := offered(editor.Draw(p, view.Node{}))
		if !slices.ContainsFunc(cells, func(cell int) bool {
			_, twice := editor.Tap(p, cell)
			if next, once := editor.Tap(p, cells[0]); same(once, p) {
				_, twice = next.Tap(once, cell)
			}
			return !same(twice, p)
		}) {
			t.Errorf("no tap or two in the editor of %v changes it", p)
		}
	}
}

func TestAGameGoesIntoASum(t *testing.T) {
	forAll(t, func(t trial) {
		if t.p.Over() {
			return
		}
		both := game.Must(engine.Compose([]engine.Position{games.Example(t.g), t.p}, t.p.Misere(), 2))
		move := engine.RandomMove(both, t.random)
		code := games.Code(both, move)
		if back, err := games.Play(both, code); err != nil || back.String() != move.String() {
			t.Errorf("the move from %v to %v has the code %q, which gives %v, %v", both, move, code, back, err)
		}
		t.said("a move in a sum", games.Did(say.You, both, move))
	})
}
