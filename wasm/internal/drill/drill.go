// Package drill chooses exercises from the topics of all the games: what a reader should meet next, and what goes on a worksheet.
package drill

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
)

// Topics are those of every game, in the registry's order.
var Topics = gather()

func gather() (topics []game.Topic) {
	for _, g := range games.All {
		if practised, is := g.(game.Practised); is {
			topics = append(topics, practised.Topics()...)
		}
	}
	return topics
}

// Usual names the topic that practice opens on, and that a worksheet's link means if it names none.
const Usual = "plain"

func Named(name string) game.Topic {
	for _, topic := range Topics {
		if own, _ := topic.Info(); own == name {
			return topic
		}
	}
	return nil
}

// TopicOf names the topic that has a position, if one does.
func TopicOf(p engine.Position) string {
	for _, topic := range Topics {
		if name, _ := topic.Info(); p != nil && topic.Has(p) {
			return name
		}
	}
	return ""
}

// Offered names the topics that have exercises.
func Offered() (names []string) {
	for _, topic := range Topics {
		if name, title := topic.Info(); !title.Empty() {
			names = append(names, name)
		}
	}
	return names
}

// Kinds lists what some topics set for some skills, once each.
func Kinds(topics []string, skills []game.Skill) (kinds []game.Kind) {
	for _, name := range topics {
		for _, skill := range skills {
			if kind, _ := Named(name).Offer(skill); kind.Skill != "" && !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

func AllKinds() []game.Kind { return Kinds(Offered(), game.Skills) }

// Edition numbers the ways in which exercises have been made and shared out. A worksheet keeps to its own.
const Edition = 2

// mostTries is how many exercises are made in search of one that is not a repeat.
const mostTries = 60

// Make returns the same exercise for the same arguments.
func Make(edition int, kind game.Kind, level int, seed uint64) *game.Exercise {
	e := &game.Exercise{Kind: kind, Level: level}
	Named(kind.Topic).Fill(e, edition, rand.New(rand.NewPCG(seed, uint64(level))))
	return e
}

// Read is the reverse of [game.Exercise.String]. It is nil for what [Make] could not have meant.
func Read(text string) *game.Exercise {
	head, text, _ := strings.Cut(text, " ")
	level, text, _ := strings.Cut(text, " ")
	skill, row, hasRow := strings.Cut(head, ":")
	e := &game.Exercise{}
	e.Position, _ = engine.Parse(text)
	e.Level, _ = strconv.Atoi(level)
	e.Row, _ = strconv.ParseInt(row, 10, 64)
	e.Kind = game.Kind{Topic: TopicOf(e.Position), Skill: skill}
	if e.Level < 1 || e.Level > game.Levels || hasRow != (e.Row > 0) || !slices.Contains(AllKinds(), e.Kind) || !Named(e.Topic).Allows(e) {
		return nil
	}
	return e
}
