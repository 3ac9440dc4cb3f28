package game

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
)

// A whole position is one game or a sum of several, an ending, and a number of players.

// Parts is the games of a sum, or else the one game.
func Parts(p engine.Position) []engine.Position {
	if several, is := TwoPlayer(p).(engine.Sum); is {
		return several.Parts()
	}
	return []engine.Position{TwoPlayer(p)}
}

// IsSum reports whether a position has several [Parts].
func IsSum(p engine.Position) bool {
	_, is := TwoPlayer(p).(engine.Sum)
	return is
}

// ChangedPart finds the game in which a move is made.
func ChangedPart(p, move engine.Position) (i int, was, now engine.Position) {
	before, after := Parts(p), Parts(move)
	for i < len(before)-1 && before[i].String() == after[i].String() {
		i++
	}
	return i, before[i], after[i]
}

// WithPart replaces one of the [Parts], unless a link could no longer hold the whole.
func WithPart(p engine.Position, i int, part engine.Position) (engine.Position, error) {
	if several, is := TwoPlayer(p).(engine.Sum); is {
		grows := len(part.String()) > len(several.Parts()[i].String())
		if part = several.With(i, part); grows && len(part.String()) > engine.MaxLine {
			return nil, msg.New("that would make the position longer than 64 kB")
		}
	}
	if several, is := p.(engine.Party); is {
		return several.WithTable(part), nil
	}
	return part, nil
}
