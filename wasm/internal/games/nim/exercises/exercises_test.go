package exercises_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/games/nim/exercises"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/typed"
)

var topics = []string{"plain", "cap", "rows", "misere"}

func judge(e *game.Exercise, answer string) game.Verdict {
	return drill.Named(e.Topic).Pose(e).Judge(answer)
}

func answerTo(e *game.Exercise) string { return drill.Named(e.Topic).Pose(e).Answer }

func TestEveryKindOfExerciseAgreesWithSearch(t *testing.T) {
	seeds := 10_000
	if testing.Short() {
		seeds = 1000
	}
	for _, set := range topics {
		for _, skill := range game.Skills {
			kind := game.Kind{Topic: set, Skill: skill}
			if offered, _ := drill.Named(set).Offer(skill); offered != kind {
				continue
			}
			t.Run(fmt.Sprint(kind), func(t *testing.T) {
				t.Parallel()
				tempting, distinct := 0, map[string]bool{}
				for seed := range uint64(seeds) {
					level := int(seed%game.Levels) + 1
					e := drill.Make(drill.Edition, kind, level, seed)
					if again := drill.Read(e.String()); again == nil || again.String() != e.String() || again.Kind != kind || e.Level != level {
						t.Fatalf("seed %d makes %v, which reads back as %v", seed, e, again)
					}
					if err := check(e, rand.New(rand.NewPCG(seed, 1))); err != nil {
						t.Fatalf("seed %d, %v: %v", seed, e, err)
					}
					if distinct[e.Position.String()] = true; exercises.Tempts(e) {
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
func check(e *game.Exercise, random *rand.Rand) error {
	rows, rules := e.Position.(engine.Nim).Rows(), e.Position.(engine.Nim).Rules()
	truth, expected := sieveFor(rules), map[string]bool{}
	digits := func(rows []int64) string {
		var text string
		for _, count := range columnCounts(rows) {
			text += fmt.Sprint(count % (max(rules.Rows, 1) + 1))
		}
		return text
	}
	switch {
	case e.Skill == game.WriteBinary:
		left := rows[0]
		for rules.Cap > 0 && left > rules.Cap {
			left -= rules.Cap + 1
		}
		expected[digits([]int64{left})], expected[digits([]int64{left ^ 1<<random.IntN(7)})] = true, false
	case e.Skill == game.SayOutcome:
		expected[game.Losing], expected[game.Winning] = truth.losing(rows...), !truth.losing(rows...)
	case e.Skill == game.FindSum && rules.Rows > 1:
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
	case e.Skill == game.FindSum && !rules.Misere:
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
			if e.Skill != game.FindSum {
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
	if own, _ := typed.ReadRows(answerTo(e)); e.Skill == game.FindMove && (!truth.legal(rows, own) || !truth.losing(own...)) || !judge(e, answerTo(e)).Right {
		return fmt.Errorf("its own answer, %s, is wrong", answerTo(e))
	}
	for answer, right := range expected {
		if verdict := judge(e, answer); verdict.Right != right || verdict.Unread || verdict.Text.String() == "" {
			return fmt.Errorf("%q should be %v, and gets %+v", answer, right, verdict)
		}
	}
	return nil
}

func exercise(t *testing.T, text string) *game.Exercise {
	t.Helper()
	e := drill.Read(text)
	if e == nil {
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
		"outcome 1 nim 3 5 8":        {game.Winning: accepted, game.Losing: "added with carries"},
		"outcome 1 nim 1 2 3 rows=2": {game.Losing: "used modulo 2"},
		"outcome 1 nim 1 5 cap=3":    {game.Winning: "forgot the remainders"},
		"move 5 nim 3 5 7": {"2 5 7": accepted, "3,4,7": accepted, "(3-5-6)": accepted, "nim 7 5 2": accepted, "3 5 2": "added with carries",
			"3 5": "is winning for me", "2 4 7": unread, "3 5 7": unread, "1 1 1 1": unread, "3 5.5": unread},
		"move 5 nim 4 4 9":        {"4 4": accepted, "4 4 0": accepted},
		"move 5 nim 1 1 5 misere": {"1 1 1": accepted, "1 1 0": "played the misère ending as normal"},
	} {
		e := exercise(t, text)
		for answer, want := range answers {
			v := judge(e, answer)
			if got := say.Either(v.Right, accepted, say.Either(v.Unread, unread, v.Text.String())); !strings.Contains(got, want) {
				t.Errorf("%s: %q gets %+v, want %s", text, answer, v, want)
			}
		}
	}
}

func TestTheMisereNimSumCannotBeGuessed(t *testing.T) {
	const tries = 500
	for level := 1; level <= game.Levels; level++ {
		answers, endings := map[string]int{}, 0
		for seed := range uint64(tries) {
			e := drill.Make(drill.Edition, game.Kind{Topic: "misere", Skill: game.FindSum}, level, seed)
			if answers[answerTo(e)]++; len(e.Position.(engine.Nim).Balance().Long()) == 1 {
				endings++
			}
		}
		for answer, count := range answers {
			if count > tries/3 || endings < tries/10 {
				t.Errorf("at level %d, %d of %d answers are %s, and %d reach the ending", level, count, tries, answer, endings)
			}
		}
	}
}

func TestAMisereNimSumOfEitherEditionIsReadAndJudged(t *testing.T) {
	for text, answers := range map[string]map[string]string{
		"sum 1 nim 1 1 5 misere":     {"1": "Leave", "4": "No."},
		"sum:5 1 nim 1 1 5 misere":   {"4": "None of them is long", "5": "played the misère ending as normal", "1": "gave the number to leave", "100": "No."},
		"sum:6 1 nim 1 4 6 misere":   {"1": "cut the 6 to 5", "2": "too early", "3": "If another row is long"},
		"sum:14 3 nim 3 5 14 misere": {"8": "the nim-sum 6", "6": "gave the number to leave"},
	} {
		e := exercise(t, text)
		for answer, want := range answers {
			if v := judge(e, answer); !strings.Contains(v.Text.String(), want) || v.Right != (answer == answerTo(e)) || e.String() != text {
				t.Errorf("%v: %s gets %+v, want %s", e, answer, v, want)
			}
		}
	}
	for _, text := range []string{"sum:1 1 nim 1 4 6 misere", "sum:7 1 nim 1 4 6 misere", "sum: 1 nim 1 4 6 misere", "sum:6 1 nim 1 4 6", "move:6 1 nim 1 4 6 misere", "sum:6 1 nim 6 misere"} {
		if drill.Read(text) != nil {
			t.Errorf("%q is read", text)
		}
	}
}
