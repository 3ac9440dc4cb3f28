package game

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
)

// A whole position is one game or a sum of several, an ending, and a number of players.

// TwoPlayer is a position as two would play it.
func TwoPlayer(p engine.Position) engine.Position {
	if party, is := p.(engine.Party); is {
		return party.Table()
	}
	return p
}

func Players(p engine.Position) int {
	if party, is := p.(engine.Party); is {
		return party.Players()
	}
	return 2
}

// Must returns a position that a game has made itself, and so knows to be valid.
func Must(p engine.Position, err error) engine.Position {
	if err != nil {
		panic(err)
	}
	return p
}

// RowsOf returns the rows of a game that has them, and otherwise nil.
func RowsOf(p engine.Position) []int64 {
	if rows, has := TwoPlayer(p).(engine.InRows); has {
		return rows.Rows()
	}
	return nil
}

// WithRows returns other rows, which must be valid, under the rules of p.
func WithRows(p engine.Position, rows ...int64) engine.Position {
	return Must(engine.WithRows(p, rows))
}

// Parts is the games of a sum, or else the one game.
func Parts(p engine.Position) []engine.Position {
	if sum, is := TwoPlayer(p).(engine.Sum); is {
		return sum.Parts()
	}
	return []engine.Position{TwoPlayer(p)}
}

func IsSum(p engine.Position) bool {
	_, is := TwoPlayer(p).(engine.Sum)
	return is
}

func ChangedPart(p, move engine.Position) (i int, was, now engine.Position) {
	before, after := Parts(p), Parts(move)
	for i < len(before)-1 && before[i].String() == after[i].String() {
		i++
	}
	return i, before[i], after[i]
}

// WithPart replaces one of the [Parts], unless a link could no longer hold the whole.
func WithPart(p engine.Position, i int, part engine.Position) (engine.Position, error) {
	if sum, is := TwoPlayer(p).(engine.Sum); is {
		grows := len(part.String()) > len(sum.Parts()[i].String())
		if part = sum.With(i, part); grows && len(part.String()) > engine.MaxLine {
			return nil, msg.New("that would make the position longer than 64 kB")
		}
	}
	if party, is := p.(engine.Party); is {
		return party.WithTable(part), nil
	}
	return part, nil
}
