// Package staircase is staircase Nim: move one or more coins from a step to the one below. From the lowest they leave.
package staircase

import (
	"iter"
	"math"
	"slices"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/notation"
	"github.com/laststone/laststone/engine/msg"
)

const example = "staircase 3 0 2"

// Position is the coins on each step, lowest first. Their total fits in an int64, since all may meet on one step.
type Position struct {
	steps  []int64
	misere bool
}

func (p Position) Rows() []int64 { return slices.Clone(p.steps) }
func (p Position) Game() string  { return "staircase" }
func (p Position) Misere() bool  { return p.misere }
func (p Position) Over() bool    { return slices.Max(p.steps) == 0 }

func (p Position) String() string {
	return notation.Print("staircase", p.steps) + notation.Ending(p.misere)
}

func (p Position) WithEnding(misere bool) game.Position { return Position{p.steps, misere} }

func (p Position) WithRows(steps []int64) (game.Position, error) {
	if len(steps) == 0 {
		return nil, msg.New(`there are no steps: give the number of coins on each, lowest first, as in "{example}"`, example)
	}
	if err := notation.CheckRows(steps, example); err != nil {
		return nil, err
	}
	room := int64(math.MaxInt64)
	for _, coins := range steps {
		if room -= coins; room < 0 {
			return nil, msg.New("the coins are too many, since all may meet on one step: the most is {most} (2^63 − 1) in all", int64(math.MaxInt64))
		}
	}
	return Position{slices.Clone(steps), p.misere}, nil
}

// lowered is the move of some coins from steps[i].
func (p Position) lowered(i int, coins int64) game.Position {
	steps := p.Rows()
	if steps[i] -= coins; i > 0 {
		steps[i-1] += coins
	}
	return Position{steps, p.misere}
}

// Moves has the largest of each step first, so that a search meets the short games before the long ones.
func (p Position) Moves() iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		for i, coins := range p.steps {
			for ; coins > 0; coins-- {
				if !yield(p.lowered(i, coins)) {
					return
				}
			}
		}
	}
}

// Check takes the highest step that has changed as the one that the coins came from.
func (p Position) Check(next game.Position) error {
	after, same := next.(Position)
	if !same || after.misere != p.misere {
		return game.ErrOtherGame
	}
	if len(after.steps) != len(p.steps) {
		return msg.New("a move cannot change the number of steps")
	}
	i := len(p.steps) - 1
	for i > 0 && after.steps[i] == p.steps[i] {
		i--
	}
	switch moved := p.steps[i] - after.steps[i]; {
	case moved == 0:
		return msg.New("at least one coin must move")
	case moved < 0:
		return msg.New("step {step} gains coins, and they can come only from the step above it", i+1)
	case i > 0 && after.steps[i-1] != p.steps[i-1]+moved:
		return msg.New("{coins, plural, one {# coin leaves} other {# coins leave}} step {step}, so step {below} must then hold {total}", moved, i+1, i, p.steps[i-1]+moved)
	case i > 0 && !slices.Equal(after.steps[:i-1], p.steps[:i-1]):
		return msg.New("in one move, coins leave only one step")
	}
	return nil
}
