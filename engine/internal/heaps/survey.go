package heaps

import (
	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/msg"
)

// Sequence is the values of single rows under some rules, from 0 stones up.
type Sequence struct {
	Values []uint16
	// Period is 0 unless it is proved that, from a row of Start on, the values repeat with it.
	Start, Period int64
	// Checked is how many values the proof needs or, with no proof, how many were worked out.
	Checked int64
}

// Survey returns the first count values in normal play, and seeks a period among the first most.
// It stops short of most where the work runs out, and fails only short of count.
func Survey(position game.Position, count, most int64, work *game.Work) (Sequence, error) {
	p, fits := position.(Position)
	if !fits || p.Misere() {
		return Sequence{}, msg.New("only subtract, octal, kayles and grundy, in normal play, have a sequence of values")
	}
	s := sequenceFor(p.rules, work)
	if s.extend(max(most, count)-1, true, work); s.period == 0 && int64(len(s.values)) < count {
		return Sequence{}, msg.New("those values take more work than the budget allows")
	}
	s.seekPeriod()
	found := Sequence{make([]uint16, count), s.start, s.period, int64(len(s.values))}
	for stones := range found.Values {
		found.Values[stones] = s.at(int64(stones))
	}
	if s.period > 0 {
		found.Checked = s.needed(s.start, s.period)
	}
	return found, nil
}
