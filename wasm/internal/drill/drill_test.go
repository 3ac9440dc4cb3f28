package drill

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/typed"
)

const seeds = 10_000

func TestEveryKindOfExerciseAgreesWithSearch(t *testing.T) {
	for _, set := range RuleSets {
		for _, skill := range Skills {
			kind := Kind{set, skill}
			if KindOf(set, skill) != kind {
				continue
			}
			t.Run(fmt.Sprint(kind), func(t *testing.T) {
				t.Parallel()
				tempting, distinct := 0, map[string]bool{}
				for seed := range uint64(seeds) {
					level := int(seed%Levels) + 1
					e := Make(kind, level, seed)
					if again, ok := Read(e.String()); !ok || again.String() != e.String() || e.Kind() != kind || e.Level != level {
						t.Fatalf("seed %d makes %v, which reads back as %v, %v", seed, e, again, ok)
					}
					if err := check(e, rand.New(rand.NewPCG(seed, 1))); err != nil {
						t.Fatalf("seed %d, %v: %v", seed, e, err)
					}
					if distinct[e.Position.String()] = true; e.Tempts() {
						tempting++
					}
				}
				t.Logf("%d distinct positions, and a wrong rule tempts in %d%%", len(distinct), 100*tempting/seeds)
				if len(distinct) < 100 || tempting < seeds*6/10 {
					t.Error("too few positions, or too few that tempt")
				}
			})
		}
	}
}

// check has the exercise judge its own answer, and others both right and wrong.
func check(e Exercise, random *rand.Rand) error {
	rows, rules := e.Position.Rows(), e.Position.Rules()
	truth, expected := sieveFor(rules), map[string]bool{}
	digits := func(rows []int64) string {
		var text string
		for _, count := range columnCounts(rows) {
			text += fmt.Sprint(count % (max(rules.Rows, 1) + 1))
		}
		return text
	}
	switch {
	case e.Skill == Binary:
		left := rows[0]
		for rules.Cap > 0 && left > rules.Cap {
			left -= rules.Cap + 1
		}
		expected[digits([]int64{left})], expected[digits([]int64{left ^ 1<<random.IntN(7)})] = true, false
	case e.Skill == Outcome:
		expected[Losing], expected[Winning] = truth.losing(rows...), !truth.losing(rows...)
	case e.Skill == Sum && rules.Rows > 1:
		if allZero := strings.Trim(digits(rows), "0") == ""; allZero != truth.losing(rows...) {
			return fmt.Errorf("the counts give %s, against the search", digits(rows))
		}
		expected[digits(rows)], expected["1"+digits(rows)] = true, false
	case e.Row > 0:
		for take := range e.Row + 2 {
			left := slices.Clone(rows)
			left[slices.Index(rows, e.Row)] -= take
			expected[fmt.Sprint(take)] = take <= e.Row && truth.legal(rows, left) && truth.losing(left...)
		}
	case e.Skill == Sum && !rules.Misere:
		worth := truth.worth(rows)
		expected[fmt.Sprint(worth)], expected[fmt.Sprintf("%b", worth)], expected[fmt.Sprint(worth+1)] = true, true, false
	default:
		if truth.losing(rows...) {
			return fmt.Errorf("there is no win to find")
		}
		moves := append(engine.Decide(e.Position).WinningMoves, engine.RandomMove(e.Position, random), engine.RandomMove(e.Position, random))
		for _, move := range moves[max(len(moves)-6, 0):] {
			left := move.(engine.Nim).Rows()
			wins := truth.legal(rows, left) && truth.losing(left...)
			if e.Skill != Sum {
				random.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
				expected[say.Numbers(left)] = wins
			} else if worth := sieveFor(engine.NimRules{}).worth(left); wins {
				expected[fmt.Sprint(worth)], expected[fmt.Sprint(1-worth)] = true, false
			}
		}
	}
	if !slices.Contains(slices.Collect(maps.Values(expected)), true) {
		return fmt.Errorf("the search bears out none of %v", expected)
	}
	if own, _ := typed.ReadRows(e.Answer()); e.Skill == Move && (!truth.legal(rows, own) || !truth.losing(own...)) || !e.Judge(e.Answer()).Right {
		return fmt.Errorf("its own answer, %s, is wrong", e.Answer())
	}
	for answer, right := range expected {
		if verdict := e.Judge(answer); verdict.Right != right || verdict.Unread || verdict.Text == "" {
			return fmt.Errorf("%q should be %v, and gets %+v", answer, right, verdict)
		}
	}
	return nil
}

func exercise(t *testing.T, text string) Exercise {
	t.Helper()
	e, ok := Read(text)
	if !ok {
		t.Fatalf("%q is no exercise", text)
	}
	return e
}

func TestAnswersAreReadLenientlyAndSlipsAreNamed(t *testing.T) {
	const accepted, unread = "(right)", "(unread)"
	for text, answers := range map[string]map[string]string{
		"binary 2 nim 13": {"1101": accepted, " 01101 ": accepted, "1 1 0 1": accepted, "１１０１": accepted, "0b1101": accepted, "1101₂": accepted, "1-1-0-1": accepted, "(1,1,0,1).": accepted,
			"1011": "backwards", "111": "left out the zeros", "1001": "13\u00a0=\u00a08", "-1101": unread, "": unread, "thirteen": unread},
		"binary 2 nim 13 cap=4":      {"11": accepted, "1101": "forgot the remainders", "1": "used groups of 4"},
		"sum 3 nim 6 12 3":           {"9": accepted, "009": accepted, "９.": accepted, "1001": accepted, "1 0 0 1": accepted, "21": "added with carries", "15": "kept one bundle", "3 4": unread, "9.5": unread},
		"sum 3 nim 7 9 12 cap=3":     {"2": accepted, "4": "added with carries", "1": "used groups of 3"},
		"sum 3 nim 3 8":              {"11": accepted, "0b1011": accepted, "0b11": "No."},
		"sum 3 nim 6 9 cap=3":        {"3": accepted, "15": "forgot the remainders"},
		"sum 3 nim 6 7 12 14 rows=2": {"2101": accepted, "2, 1, 0, 1": accepted, "0011": "used modulo 2", "2431": "stopped at the counts"},
		"sum 1 nim 1 1 5 misere":     {"1": accepted, "0": "played the misère ending as normal"},
		"sum 1 nim 1 4 6 misere":     {"0": accepted, "1": "too early"},
		"outcome 1 nim 3 5 8":        {Winning: accepted, Losing: "added with carries"},
		"outcome 1 nim 1 2 3 rows=2": {Losing: "used modulo 2"},
		"outcome 1 nim 1 5 cap=3":    {Winning: "forgot the remainders"},
		"move 5 nim 3 5 7": {"2 5 7": accepted, "3,4,7": accepted, "(3-5-6)": accepted, "nim 7 5 2": accepted, "3 5 2": "added with carries",
			"3 5": "is winning for me", "2 4 7": unread, "3 5 7": unread, "1 1 1 1": unread, "3 5.5": unread},
		"move 5 nim 4 4 9":        {"4 4": accepted, "4 4 0": accepted},
		"move 5 nim 1 1 5 misere": {"1 1 1": accepted, "1 1 0": "played the misère ending as normal"},
	} {
		e := exercise(t, text)
		for answer, want := range answers {
			v := e.Judge(answer)
			if got := say.Either(v.Right, accepted, say.Either(v.Unread, unread, v.Text)); !strings.Contains(got, want) {
				t.Errorf("%s: %q gets %+v, want %s", text, answer, v, want)
			}
		}
	}
}

func TestTheSameSeedMakesTheSameExercise(t *testing.T) {
	kind := Kind{Rows, Move}
	if a, b, c := Make(kind, 3, 7), Make(kind, 3, 7), Make(kind, 3, 8); a.String() != b.String() || a.String() == c.String() {
		t.Errorf("seeds 7, 7 and 8 make %v, %v and %v", a, b, c)
	}
}

func TestLevelsFollowTheReaderAndMissesReturn(t *testing.T) {
	kinds, random := []Kind{{Capped, Outcome}}, rand.New(rand.NewPCG(1, 2))
	var r Record
	var levels []int
	var posed []string
	for _, success := range []bool{true, true, true, true, false, true, true, false, false, false, true} {
		var e Exercise
		r, e = r.Next(kinds, false, random)
		r, levels, posed = r.Note(e, success), append(levels, e.Level), append(posed, e.String())
	}
	// The fifth returns as the eighth and, missed again, as the eleventh.
	if want := []int{1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 3}; !slices.Equal(levels, want) || posed[7] != posed[4] || posed[10] != posed[4] {
		t.Errorf("levels %v, want %v, of %q", levels, want, posed)
	}
	if r.Level(kinds[0]) != 3 || len(r.Missed) != 2 || r.Solved != 6 {
		t.Errorf("at the end: %+v", r)
	}
	if _, e := r.Next([]Kind{{Plain, Sum}}, false, random); e.Kind() != (Kind{Plain, Sum}) {
		t.Errorf("a miss of another kind came back: %v", e)
	}
}

func TestAMissDoesNotComeBackBeforeItIsDue(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, kind := range []Kind{{Plain, Binary}, {Misere, Outcome}} {
		for seed := range uint64(300) {
			missed := Make(kind, 1, seed)
			if _, e := (Record{}).Note(missed, false).Next([]Kind{kind}, false, random); e.String() == missed.String() {
				t.Fatalf("%v came straight back", e)
			}
		}
	}
}
