package family

import (
	"errors"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// A whole position is one game or a sum of several, an ending, and a number of players.

// Players is the number who take turns.
func Players(p engine.Position) int {
	if several, is := p.(engine.Party); is {
		return several.Players()
	}
	return 2
}

// Table is a position as two would play it.
func Table(p engine.Position) engine.Position {
	if several, is := p.(engine.Party); is {
		return several.Table()
	}
	return p
}

// Parts is the games of a sum, or else the one game.
func Parts(p engine.Position) []engine.Position {
	if several, is := Table(p).(engine.Sum); is {
		return several.Parts()
	}
	return []engine.Position{Table(p)}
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
	if several, is := Table(p).(engine.Sum); is {
		grows := len(part.String()) > len(several.Parts()[i].String())
		if part = several.With(i, part); grows && len(part.String()) > engine.MaxLine {
			return nil, errors.New("that would make the position longer than 64 kB")
		}
	}
	if several, is := p.(engine.Party); is {
		return several.WithTable(part), nil
	}
	return part, nil
}

// Compose joins games into a position. Their own endings are passed over.
func Compose(parts []engine.Position, misere bool, players int) (engine.Position, error) {
	text := strings.Join(say.Each(parts, func(part engine.Position) string {
		return strings.TrimSuffix(strings.TrimSuffix(part.String(), " misere"), " normal")
	}), " + ")
	return engine.Parse(text + say.Either(players > 2, " players="+say.Number(players), "") + say.Either(misere, " misere", " normal"))
}

// WordsOf returns the words of any position.
func WordsOf(p engine.Position) Words { return Of(Table(p)).Words(Table(p)) }

// Tell is what a move takes, bites or cuts, with the words of the game that it is made in.
func Tell(p, move engine.Position) (words Words, deed string) {
	p, move = Table(p), Table(move)
	_, part, _ := ChangedPart(p, move)
	if nim, is := p.(engine.Nim); is {
		return WordsOf(p), say.Take(nim, move.(engine.Nim)).String()
	}
	return WordsOf(part), Of(p).Deed(p, move)
}

// What is drawn outside a lesson, where a board may scroll.
const mostDrawnRows, mostDrawnBar = 10, 20

// Drawable reports whether one game can be played on a picture. If not, it is in rows, and is played on their numbers.
func Drawable(p engine.Position) bool {
	switch p.Game() {
	case "tactix", "hackenbush":
		return true
	case "chomp":
		return len(RowsOf(p)) <= mostDrawnBar && RowsOf(p)[0] <= mostDrawnBar
	case "wythoff":
		return queen{}.Fits(p)
	}
	return len(RowsOf(p)) <= mostDrawnRows && canTapRows(p)
}

// Rewritten is a game in rows after some of them are replaced, each by one row or more.
// In Chomp, the rows below follow. The result need not be a legal move away.
func Rewritten(p engine.Position, changes map[int][]int64) (engine.Position, error) {
	was := RowsOf(p)
	var rows []int64
	for row := range was {
		left, changed := changes[row]
		if !changed {
			left = was[row : row+1]
		}
		if rows = append(rows, left...); changed && p.Game() == "chomp" {
			bitten(was, row, left[0])
		}
	}
	if nim, is := p.(engine.Nim); is && len(rows) == len(was) {
		return board.With(nim, rows), nil
	}
	return engine.Parse(p.Game() + " " + say.Numbers(rows) + " " + Options(p))
}
