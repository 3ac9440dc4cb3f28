package drill

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/laststone/laststone/wasm/internal/games/game"
)

const (
	run        = 2  // how many successes in a row raise a level, and how many misses lower it
	gap        = 2  // how many exercises come between a miss and its return
	SkippedGap = 10 // how many come before a miss returns again, if it is passed over
)

// Standing is how a reader is doing at one kind of exercise.
type Standing struct {
	Raised int // levels above the first
	Streak int // successes in a row at this level, or misses if negative
	Best   int // the most that Raised has been
}

type Missed struct {
	Exercise *game.Exercise
	Wait     int // exercises still to come before it
}

// Record is a reader's practice so far. A change to it leaves its copies as they were.
type Record struct {
	Standings map[game.Kind]Standing
	Missed    []Missed
	Solved    int
}

func (r *Record) Level(kind game.Kind) int { return r.Standings[kind].Raised + 1 }

// SetStanding keeps a standing within bounds.
func (r *Record) SetStanding(kind game.Kind, s Standing) {
	standings := map[game.Kind]Standing{}
	maps.Copy(standings, r.Standings)
	raised := min(max(s.Raised, 0), game.Levels-1)
	standings[kind] = Standing{raised, min(max(s.Streak, 1-run), run-1), min(max(s.Best, raised), game.Levels-1)}
	r.Standings = standings
}

// Miss puts an exercise at the end of those that will return.
func (r *Record) Miss(e *game.Exercise, wait int) { r.Missed = append(r.without(e), Missed{e, wait}) }

func (r *Record) without(e *game.Exercise) (others []Missed) {
	for _, m := range r.Missed {
		if m.Exercise.Kind != e.Kind || m.Exercise.String() != e.String() {
			others = append(others, m)
		}
	}
	return others
}

// Awaits reports whether an exercise was missed and has not been made good.
func (r *Record) Awaits(e *game.Exercise) bool { return len(r.without(e)) < len(r.Missed) }

// Note records the first try at an exercise. One that has returned moves no level and does not count as solved,
// since its answer has been seen.
func (r *Record) Note(e *game.Exercise, success bool) {
	s := r.Standings[e.Kind]
	switch {
	case r.Awaits(e):
	case success:
		s.Streak = max(s.Streak, 0) + 1
		r.Solved++
	default:
		s.Streak = min(s.Streak, 0) - 1
	}
	r.SetStanding(e.Kind, Standing{s.Raised + s.Streak/run, s.Streak % run, s.Best})
	if success {
		r.Missed = r.without(e)
	} else {
		r.Miss(e, gap)
	}
}

// Next picks an exercise of one of some kinds: a miss that is due, unless the exercise
// must be new. A new one is more often of a kind whose level is low.
func (r *Record) Next(kinds []game.Kind, mustBeNew bool, random *rand.Rand) *game.Exercise {
	var due *game.Exercise
	var waiting []Missed
	for _, m := range r.Missed {
		if due == nil && m.Wait == 0 && slices.Contains(kinds, m.Exercise.Kind) {
			due = m.Exercise
		}
		waiting = append(waiting, Missed{m.Exercise, max(m.Wait-1, 0)})
	}
	if r.Missed = waiting; due != nil && !mustBeNew {
		r.Miss(due, SkippedGap)
		return due
	}
	kind, other := kinds[random.IntN(len(kinds))], kinds[random.IntN(len(kinds))]
	if r.Level(other) < r.Level(kind) {
		kind = other
	}
	// A low level has few positions, and a miss should not come back early by chance.
	e := Make(Edition, kind, r.Level(kind), random.Uint64())
	for tries := 0; r.Awaits(e) && tries < mostTries; tries++ {
		e = Make(Edition, kind, r.Level(kind), random.Uint64())
	}
	return e
}
