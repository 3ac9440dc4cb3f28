// Package action is what a reader, a pause or the worker does to a widget, and how that is spelt in the page and in stored progress.
package action

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
)

type Action struct {
	Verb Verb
	Text string
	// Number and Second are the text's first two numbers. One that is missing is -1.
	Number, Second int64
	// A control named "row:7@2" sends Row, with Which 7, from Part 2 of a sum.
	Which string
	Part  int
	Seed  uint64 // all the chance that the widget may use
}

// Read takes the name and value of a control. A name that is no verb's is one of a game's own.
func Read(name, value string) Action {
	name, part, _ := strings.Cut(name, "@")
	name, which, _ := strings.Cut(name, ":")
	a := Verb(max(slices.Index(spellings[:], name), 0)).With(value)
	if a.Which = which; a.Verb == Adjust {
		a.Which = name
	}
	a.Part, _ = strconv.Atoi(part)
	return a
}

func (v Verb) Alone() Action { return v.With("") }

func (v Verb) With(text string) Action {
	first, second, _ := strings.Cut(text, " ")
	return Action{Verb: v, Text: text, Number: readNumber(first), Second: readNumber(second)}
}

func readNumber(text string) int64 {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	return -1
}

func (v Verb) WithNumber(n int) Action { return v.With(say.Number(n)) }

// To is the action with a position, which is spelt by its rows in Nim, and otherwise by its whole text.
func (v Verb) To(p engine.Position) Action {
	if nim, is := p.(engine.Nim); is {
		return v.With(say.Numbers(nim.Rows()))
	}
	return v.With(p.String())
}

// StartAt is the action that sets a lesson's board to a position.
func StartAt(p engine.Position) Action {
	if _, is := p.(engine.Nim); is {
		return Rows.To(p)
	}
	return Start.To(p)
}

// Position reads what [Verb.To] wrote of a position like p. It is nil if it cannot.
func (a *Action) Position(like engine.Position) engine.Position {
	if _, is := like.(engine.Nim); !is {
		p, _ := engine.Parse(a.Text)
		return p
	}
	var rows []int64
	for _, word := range strings.Fields(a.Text) {
		rows = append(rows, readNumber(word))
	}
	p, _ := engine.WithRows(like, rows)
	return p
}

// MoveFrom is the action's position if that is a legal move from p, and otherwise nil.
func (a *Action) MoveFrom(p engine.Position) engine.Position {
	if after := a.Position(p); after != nil && p.Check(after) == nil {
		return after
	}
	return nil
}

// Below reports whether the action's number is one of so many, counted from 0.
func (a *Action) Below(count int) bool { return a.Number >= 0 && a.Number < int64(count) }

func (a *Action) Random() *rand.Rand { return rand.New(rand.NewPCG(a.Seed, 0)) }

// Spell writes actions as they are stored: see docs/progress.md.
func Spell(actions []Action) string {
	texts := make([]string, len(actions))
	for i, a := range actions {
		texts[i] = strings.TrimSpace(say.Either(a.Verb == Adjust, a.Which, a.Verb.Name()) + " " + strings.ReplaceAll(a.Text, ";", ","))
	}
	return strings.Join(texts, ";")
}

// ReadStored is the reverse of [Spell]. It passes over what only the worker may send.
func ReadStored(text string) (actions []Action) {
	for _, step := range strings.Split(text, ";") {
		name, value, _ := strings.Cut(step, " ")
		if a := Read(name, value); a.Verb != Thought {
			actions = append(actions, a)
		}
	}
	return actions
}
