// Package simpler finds the same game written in a way that a formula or a table may
// cover: 500 + 500 is nim 500 500. The two have the same moves, one for one.
package simpler

import (
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/heaps"
	"github.com/laststone/laststone/engine/internal/nim"
	"github.com/laststone/laststone/engine/internal/sum"
)

// Form is another way to write a position.
type Form struct {
	game.Position
	// Back turns one of its moves into that move of the first position.
	Back func(move game.Position) game.Position
}

// parts are the games of a position that still have a move.
type parts struct {
	games []game.Position
	// with is the whole position after a move in one of them.
	with func(i int, move game.Position) game.Position
}

// Of returns a simpler form of a position for two, if it has one.
func Of(p game.Position) (_ Form, found bool) {
	live := parts{[]game.Position{p}, func(_ int, move game.Position) game.Position { return move }}
	whole, isSum := p.(sum.Position)
	if plain, is := p.(nim.Position); is && plain.Rules().RowsPerMove() == 1 || p.Over() {
		return Form{}, false
	} else if isSum {
		live = liveParts(whole)
	}
	if form, found := live.asNim(p.Misere()); found || !isSum {
		return form, found
	}
	if len(live.games) == 1 {
		return Form{game.WithEnding(live.games[0], p.Misere()), func(move game.Position) game.Position { return live.with(0, game.WithEnding(move, false)) }}, true
	}
	return live.asHeaps(p.Misere())
}

func liveParts(whole sum.Position) (live parts) {
	var places []int
	for i, part := range whole.Parts() {
		if !part.Over() {
			live.games, places = append(live.games, part), append(places, i)
		}
	}
	live.with = func(i int, move game.Position) game.Position { return whole.With(places[i], move) }
	return live
}

// nimRows is [game.NimInDisguise] for any position. Nim's own methods are public, so it lacks that one.
func nimRows(p game.Position) (rows game.Rows, most int64, is bool) {
	switch p := p.(type) {
	case game.NimInDisguise:
		return p.AsNim()
	case nim.Position:
		filled := slices.DeleteFunc(p.Rows(), func(stones int64) bool { return stones == 0 })
		return game.Rows{Stones: p.Rows(), Leave: func(row int, left []int64) game.Position {
			after := p.Rows()
			after[row] = left[0]
			return nim.Of(after, p.Rules())
		}}, p.Rules().Cap, p.Rules().RowsPerMove() == 1 || len(filled) == 1
	}
	return rows, 0, false
}

// asNim needs one cap to serve for all: a part with a larger one must be too short to tell.
func (live parts) asNim(misere bool) (_ Form, found bool) {
	var all []game.Rows
	var limit, uncapped int64
	for _, part := range live.games {
		rows, most, is := nimRows(part)
		if !is {
			return Form{}, false
		}
		switch longest := slices.Max(rows.Stones); {
		case most == 0 || most >= longest:
			uncapped = max(uncapped, longest)
		case limit > 0 && most != limit:
			return Form{}, false
		default:
			limit = most
		}
		all = append(all, rows)
	}
	if limit > 0 && uncapped > limit {
		return Form{}, false
	}
	return live.joined(all, func(stones []int64) game.Position { return nim.Of(stones, nim.Rules{Cap: limit, Misere: misere}) }), true
}

// asHeaps joins games that are played on rows by the same rules.
func (live parts) asHeaps(misere bool) (_ Form, found bool) {
	first, _ := live.games[0].(heaps.Position)
	var all []game.Rows
	for _, part := range live.games {
		next, is := part.(heaps.Position)
		if !is || !next.PlaysLike(first) {
			return Form{}, false
		}
		all = append(all, next.AsRows())
	}
	return live.joined(all, func(stones []int64) game.Position { return game.WithEnding(first.Holding(stones), misere) }), true
}

// joined lays the rows of all the parts in one game, where a move changes one row into one or two.
func (live parts) joined(all []game.Rows, build func(stones []int64) game.Position) Form {
	var stones []int64
	for _, rows := range all {
		stones = append(stones, rows.Stones...)
	}
	return Form{build(stones), func(move game.Position) game.Position {
		after, row, part := move.(interface{ Rows() []int64 }).Rows(), 0, 0
		for stones[row] == after[row] {
			row++
		}
		left := after[row : row+1+len(after)-len(stones)]
		for ; row >= len(all[part].Stones); part++ {
			row -= len(all[part].Stones)
		}
		return live.with(part, all[part].Leave(row, left))
	}}
}
