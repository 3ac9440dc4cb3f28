package nim

import (
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/party"
)

// Party is Li's theorem for plain Nim. Call a position balanced if every column's count
// is a multiple of the number of players. If the fewest rows to shorten to balance it is
// d, the player d−1 seats on wins; Moore's lemmas keep d below the number of players.
func (Family) Party(position game.Position, players int, work *game.Work) (party.Play, bool) {
	p := position.(Position)
	if p.rules.RowsPerMove() > 1 || p.groupSize() > 0 {
		return party.Play{}, false
	}
	counts := columnCounts(p.rows)
	if !slices.ContainsFunc(counts, func(ones int) bool { return ones%players != 0 }) {
		return party.Play{Seat: players - 1}, true
	}
	play := party.Play{All: true}
	for row, stones := range p.rows {
		var target int64
		for column, ones := range counts {
			missing := (players - (ones-int(stones>>column&1))%players) % players
			if missing > 1 {
				target = stones
				break
			}
			target |= int64(missing) << column
		}
		if target < stones {
			play.Moves = append(play.Moves, p.leaving(row, target))
		}
	}
	if len(play.Moves) > 0 {
		return play, true
	}
	// Moore's construction always does it with players−1 rows, so that needs no search.
	_, balanced := Position{p.rows, Rules{Rows: int64(players - 1)}}.MooreSteps()
	for most := 2; most < players; most++ {
		rows, found := balanced.rows, true
		if most < players-1 {
			rows, found = balanceWith(p.rows, counts, players, most, work)
		}
		if work.Steps < 0 {
			break
		}
		for row := 0; found; row++ {
			if rows[row] != p.rows[row] {
				return party.Play{Seat: most - 1, Moves: []game.Position{p.leaving(row, rows[row])}}, true
			}
		}
	}
	return party.Play{Seat: -1}, true
}

// balanceWith looks for a way to balance some rows by shortening at most so many.
// It is Moore's descent with fewer rows than that needs, so it can meet dead ends.
func balanceWith(rows []int64, counts []int, modulus, most int, work *game.Work) (after []int64, found bool) {
	d := descent{moore: moore{rows: rows, n: most}, modulus: modulus, counts: counts, after: slices.Clone(rows), isFree: make([]bool, len(rows)), work: work}
	d.yield = func(balanced []int64, _ int) bool {
		after, found = slices.Clone(balanced), true
		return false
	}
	d.settle(len(counts) - 1)
	return after, found
}
