package drill

import (
	"math/bits"
	"slices"
)

// kinds lists those that the sheet's skills and rules make.
func (s Sheet) kinds() (kinds []Kind) {
	for _, set := range s.Rules {
		for _, skill := range s.Skills {
			if kind := KindOf(set, skill); !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

// shares says how many exercises each kind gets. No two differ by more than one. From the second
// edition on, what is over goes another way if that is fairer to the rules and skills.
func (s Sheet) shares(kinds []Kind) []int {
	best, shares := make([]int, len(kinds)), make([]int, len(kinds))
	for i := range s.Count {
		best[i*len(kinds)/s.Count]++
	}
	least := s.unevenness(kinds, best)
	for extras := range uint(1) << len(kinds) {
		if s.Edition == 1 || bits.OnesCount(extras) != s.Count%len(kinds) {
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

// unevenness grows with how far each rule set and skill is from a fair share, and far more if it has none.
func (s Sheet) unevenness(kinds []Kind, shares []int) (total int) {
	const leftOut = 1 << 20
	weigh := func(among, others int, has func(Kind) bool) {
		count := 0
		for i, kind := range kinds {
			if has(kind) {
				count += shares[i]
			}
		}
		off := others * (among*count - s.Count)
		total += off*off + leftOut*(1-min(count, 1))
	}
	for _, set := range s.Rules {
		weigh(len(s.Rules), len(s.Skills), func(k Kind) bool { return k.Rules == set })
	}
	for _, skill := range s.Skills {
		weigh(len(s.Skills), len(s.Rules), func(k Kind) bool { return k.Skill == skill })
	}
	return total
}
