// Package drill makes practice exercises from a seed, judges answers to them,
// and chooses what a reader should meet next.
package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Skill is what an exercise asks for. Its name is part of stored progress.
type Skill string

// The skills.
const (
	Binary  Skill = "binary"  // write a row, or its remainder, in binary
	Sum     Skill = "sum"     // find the nim-sum, or what stands for it under the rules
	Outcome Skill = "outcome" // say who wins
	Move    Skill = "move"    // find a winning move
	Game    Skill = "game"    // win against the perfect opponent
)

// Skills are in the order in which they build on one another.
var Skills = []Skill{Binary, Sum, Outcome, Move, Game}

// RuleSet is a kind of rules. Its name is part of stored progress.
type RuleSet string

// The rule sets.
const (
	Plain  RuleSet = "plain"
	Capped RuleSet = "cap"
	Rows   RuleSet = "rows"
	Misere RuleSet = "misere"
	// Both is a cap with several rows, on few enough rows for a theorem. It is only played.
	Both RuleSet = "both"
)

// RuleSets are those that can be practised.
var RuleSets = []RuleSet{Plain, Capped, Rows, Misere}

// RuleSetOf names the kind of some rules.
func RuleSetOf(rules engine.NimRules) RuleSet {
	switch {
	case rules.Misere:
		return Misere
	case rules.Cap > 0 && rules.Rows > 1:
		return Both
	case rules.Cap > 0:
		return Capped
	case rules.Rows > 1:
		return Rows
	}
	return Plain
}

// Levels is the number of levels, which count from 1.
const Levels = 5

// Kind is a skill under a rule set.
type Kind struct {
	Rules RuleSet
	Skill Skill
}

// KindOf pairs them. Of all the rules only a cap changes what is written in binary.
func KindOf(rules RuleSet, skill Skill) Kind {
	if skill == Binary && rules != Capped {
		rules = Plain
	}
	return Kind{rules, skill}
}

// Exercise is one task.
type Exercise struct {
	Skill    Skill
	Level    int
	Position engine.Nim
	// Row is the length of the row to cut, in a misère [Sum]. One of the first
	// edition has none, and asks for the nim-sum that a winning move leaves.
	Row int64
}

// Kind is the exercise's skill and rule set.
func (e Exercise) Kind() Kind { return Kind{RuleSetOf(e.Position.Rules()), e.Skill} }

// OnBoard reports whether the exercise is answered by playing, and not by typing or choosing.
func (e Exercise) OnBoard() bool { return e.Skill == Game || e.Skill == Move && e.Level < Levels }

// String holds the position and not its seed, so a stored exercise outlives a change in how they are made.
func (e Exercise) String() string {
	return fmt.Sprintf("%s%s %d %v", e.Skill, say.Either(e.Row > 0, ":"+say.Number(e.Row), ""), e.Level, e.Position)
}

// Read is the reverse of [Exercise.String]. It refuses what [Make] could not have meant.
func Read(text string) (e Exercise, ok bool) {
	words := strings.SplitN(text, " ", 3)
	if len(words) < 3 {
		return e, false
	}
	parsed, _ := engine.Parse(words[2])
	skill, row, hasRow := strings.Cut(words[0], ":")
	e.Skill = Skill(skill)
	e.Level, _ = strconv.Atoi(words[1])
	if e.Position, ok = parsed.(engine.Nim); !ok || e.Level < 1 || e.Level > Levels || !slices.Contains(Skills, e.Skill) {
		return e, false
	}
	kind, rows, rules := e.Kind(), e.Position.Rows(), e.Position.Rules()
	most := int64(mostWritten)
	if e.OnBoard() {
		most = board.MostBundled
	}
	switch {
	case kind.Rules == Both || kind != KindOf(kind.Rules, e.Skill) || rules.Misere && (rules.Cap > 0 || rules.Rows > 0):
		return e, false
	case len(rows) > mostRows || slices.Min(rows) < 1 || slices.Max(rows) > most || rules.Cap > mostCap || rules.Rows > mostN:
		return e, false
	case (e.Skill == Binary) != (len(rows) == 1) || hasRow && kind != Kind{Misere, Sum}:
		return e, false
	case hasRow:
		e.Row, _ = strconv.ParseInt(row, 10, 64)
		_, ok = cutOf(e.Position, e.Row)
		return e, ok
	}
	return e, !(e.needsAWin() && coach.Losing(e.Position))
}

func (e Exercise) needsAWin() bool {
	return e.Skill == Move || e.Skill == Game || e.Skill == Sum && e.Position.Misere()
}
