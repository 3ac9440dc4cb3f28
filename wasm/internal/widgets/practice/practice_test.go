package practice

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/games/heaps"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets/play"
)

// standIn is all that a game writes to be practised.
var standIn = &game.SimpleTopic{Game: heaps.Kayles, Name: "skittles", Title: msg.New("Skittles"), Deal: func(level int, random *rand.Rand) engine.Position {
	return game.WithRows(games.Example(heaps.Kayles), 1+random.Int64N(4+int64(level)), 1+random.Int64N(4+int64(level)), 1+random.Int64N(4))
}}

// addStandIn puts it before all the released topics, where it would do most harm.
func addStandIn(t *testing.T) {
	released := drill.Topics
	drill.Topics = append([]game.Topic{standIn}, released...)
	t.Cleanup(func() { drill.Topics = released })
}

func after(m ui.Model, actions ...action.Action) ui.Model {
	for _, a := range actions {
		var effects []ui.Effect
		m, effects = m.Update(a)
		for _, e := range effects {
			m = after(m, e.Action)
		}
	}
	return m
}

func html(m ui.Model) string { return view.El("div", "", m.View()...).HTML() }

func newPractice(actions ...action.Action) Practice {
	return after(NewPractice(spec.Read("seed: 1")), actions...).(Practice)
}

func TestAnAddedTopicOffersOnlyItsOwnSkills(t *testing.T) {
	addStandIn(t)
	p := newPractice(action.Skill.With(game.WriteBinary), action.Rules.With("skittles"), action.Skill.With(game.FindSum))
	if p.skill != mixed || p.exercise.Topic != "skittles" {
		t.Errorf("%s is chosen, and %v is posed", p.skill, p.exercise)
	}
	for words, want := range map[string]bool{"Skittles": true, "Who wins?": true, "Find a move": true, "Win a game": true, "Binary": false, "Nim-sum": false} {
		if strings.Contains(html(p), words) != want {
			t.Errorf("%q shown: want %v", words, want)
		}
	}
}

// solve answers by the engine, and on a board by tapping.
func solve(t *testing.T, p Practice) Practice {
	for range 20 {
		var now engine.Position
		switch task := p.widget.(type) {
		case Ask:
			return after(p, action.Choose.With(say.Either(coach.Losing(p.exercise.Position), game.Losing, game.Winning))).(Practice)
		case play.Play:
			now = task.Now()
		default:
			now = p.exercise.Position
		}
		for _, cell := range standIn.Game.Cells(now, games.BestMove(now)) {
			p = after(p, action.Cell.WithNumber(cell)).(Practice)
		}
		if p = after(p, action.Take.Alone()).(Practice); p.grade != "" {
			return p
		}
	}
	t.Fatalf("%v does not end", p.exercise)
	return p
}

func TestAnAddedTopicIsPractisedOnItsOwnBoardAndSaved(t *testing.T) {
	addStandIn(t)
	for _, skill := range []game.Skill{game.SayOutcome, game.FindMove, game.WinGame} {
		p := newPractice(action.Rules.With("skittles"), action.Skill.With(skill))
		for round := range 10 {
			p = after(p, action.Action{Verb: action.Another, Seed: uint64(round)}).(Practice)
			if page := html(p); p.exercise.Level != 1+round/2 || !strings.Contains(page, "field heaps") || !strings.Contains(page, "two side by side") {
				t.Fatalf("round %d poses %v as %s", round, p.exercise, page)
			}
			if p = solve(t, p); p.grade != right {
				t.Fatalf("%v is graded %q", p.exercise, p.grade)
			}
			saved := action.Spell(p.SavedActions())
			if restored := newPractice(action.ReadStored(saved)...); action.Spell(restored.SavedActions()) != saved {
				t.Fatalf("%s comes back as %s", saved, action.Spell(restored.SavedActions()))
			}
		}
		if best := p.Earned().Bests["skittles "+skill]; best != game.Levels {
			t.Errorf("the best level at %s is %d", skill, best)
		}
	}
}

func sheetAt(link string) Worksheet {
	return after(NewWorksheet(spec.Read("seed: 1")), action.Link.With(link)).(Worksheet)
}

func TestAnAddedTopicIsPrintedWithItsRulesAndAKey(t *testing.T) {
	addStandIn(t)
	w := sheetAt("edition=2/rules=skittles/count=12")
	page := html(w)
	if strings.Count(page, "two side by side") != 12 || strings.Count(page, "field heaps") != 12 || strings.Contains(page, "Binary") {
		t.Errorf("the page is %s", page)
	}
	for i, e := range w.exercises {
		answer, why := standIn.Key(e)
		key := answer.String() + why.Text.String()
		if e.Skill != []game.Skill{game.SayOutcome, game.FindMove}[i/6] || !strings.Contains(key, "nim-sum") || !strings.Contains(page, why.Step) ||
			strings.HasPrefix(key, game.Losing) != coach.Losing(e.Position) {
			t.Errorf("%v has the key %s", e, key)
		}
		for _, move := range engine.Decide(e.Position).WinningMoves {
			if e.Skill == game.FindMove && !strings.Contains(key, games.Words(move).Name.String()) {
				t.Errorf("%v: the key leaves out %v", e, move)
			}
		}
	}
}

func TestASheetWithNothingToSetIsRefused(t *testing.T) {
	addStandIn(t)
	w := sheetAt("skills=binary/rules=skittles,plain")
	if unticked := after(w, action.Rules.With("plain")).(Worksheet); unticked.refusal.Empty() || unticked.Link() != w.Link() {
		t.Errorf("unticking leads to %s", unticked.Link())
	}
	if sheetAt("skills=binary/rules=skittles").sharing.LinkFault == nil {
		t.Error("such a link is read")
	}
}

func TestAnAddedTopicChangesNoSheet(t *testing.T) {
	papers := func() (all []string) {
		for _, link := range []string{"seed=7", "rules=plain,cap,rows,misere/count=17", "edition=2/rules=misere,rows,cap,plain/count=17", "edition=2/skills=sum,move/rules=cap,rows/count=5"} {
			w := sheetAt(link)
			all = append(all, w.Link()+w.papers().HTML())
		}
		return all
	}
	before := papers()
	if addStandIn(t); !slices.Equal(papers(), before) {
		t.Error("a sheet has changed")
	}
}

func TestEveryTopicAndSkillAppearsAmongMoreKindsThanAreWeighed(t *testing.T) {
	addStandIn(t)
	for count := 5; count <= drill.MostExercises; count++ {
		seen := map[string]bool{}
		w := sheetAt("edition=2/rules=skittles,plain,cap,rows,misere/count=" + say.Number(count))
		for _, e := range w.exercises {
			seen[e.Topic], seen[e.Skill] = true, true
		}
		if len(seen) != 5+4 || len(w.exercises) != count {
			t.Errorf("%d exercises of %d have %v", len(w.exercises), count, seen)
		}
	}
}

func TestFaultsInADirectiveAreNamed(t *testing.T) {
	for _, c := range []struct {
		read         func(*spec.Spec) ui.Model
		source, want string
	}{
		{NewAsk, "prompt: ?\nanswer: losing\noption: Winning | No.", "not among the options"},
		{NewAsk, "prompt: ?\nanswer: 3\nright: Yes.\nwrong: No.\nslip: 3 | Oh.", "also listed as a slip"},
		{NewDuel, "position: chomp 3x4", "no topic"},
	} {
		s := spec.Read(c.source)
		if c.read(s); s.Err() == nil || !strings.Contains(s.Err().Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.source, s.Err(), c.want)
		}
	}
}
