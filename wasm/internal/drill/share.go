package drill

import (
	"math/bits"
	"slices"

	"github.com/laststone/laststone/wasm/internal/games/game"
)

// mostWeighed is the most kinds among which every way of sharing is tried. Released links rely on it.
const mostWeighed = 14

// shares says how many exercises each kind gets. No two differ by more than one. From the second
// edition on, what is over goes another way if that is fairer to the topics and skills.
func (s *Sheet) shares(kinds []game.Kind) []int {
	best, shares := make([]int, len(kinds)), make([]int, len(kinds))
	if s.Edition > 1 && len(kinds) > mostWeighed {
		return s.sharesInTurn(kinds)
	}
	for i := range s.Count {
		best[i*len(kinds)/s.Count]++
	}
	if s.Edition == 1 {
		return best
	}
	least := s.unevenness(kinds, best)
	for extras := range uint(1) << len(kinds) {
		if bits.OnesCount(extras) != s.Count%len(kinds) {
			continue
		}
		for i := range shares {
			shares[i] = s.Count/len(kinds) + int(extras>>i&1)
		}
		if unevenness := s.unevenness(kinds, shares); unevenness < least {
			best, least = slices.Clone(shares), unevenness
		}
	}
	return best
}

// sharesInTurn gives each exercise to the kind, among those with fewest, that keeps the sheet most even.
func (s *Sheet) sharesInTurn(kinds []game.Kind) []int {
	shares := make([]int, len(kinds))
	for given := range s.Count {
		best, least := -1, 0
		for i := range shares {
			shares[i]++
			if unevenness := s.unevenness(kinds, shares); shares[i] == given/len(kinds)+1 && (best < 0 || unevenness < least) {
				best, least = i, unevenness
			}
			shares[i]--
		}
		shares[best]++
	}
	return shares
}

// unevenness grows with how far each topic and skill is from a fair share, and far more if it has none.
func (s *Sheet) unevenness(kinds []game.Kind, shares []int) (total int) {
	const leftOut = 1 << 20
	weigh := func(among, others int, has func(game.Kind) bool) {
		count := 0
		for i, kind := range kinds {
			if has(kind) {
				count += shares[i]
			}
		}
		off := others * (among*count - s.Count)
		total += off*off + leftOut*(1-min(count, 1))
	}
	for _, topic := range s.Topics {
		weigh(len(s.Topics), len(s.Skills), func(k game.Kind) bool { return k.Topic == topic })
	}
	for _, skill := range s.Skills {
		weigh(len(s.Skills), len(s.Topics), func(k game.Kind) bool { return k.Skill == skill })
	}
	return total
}
