package games

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/think"
)

// coached returns a position as package coach takes it, if that is where its hints come from.
func coached(p engine.Position) (_ engine.Nim, is bool) {
	_, several := p.(engine.Party)
	if g, is := Narrator(p).(game.Coached); is && !several {
		return g.ForCoach(p), true
	}
	return engine.Nim{}, false
}

// Reason is a sentence on why p is winning or losing, or nothing if the theory has nothing to say.
func Reason(t coach.Theory, p engine.Position) msg.M {
	if nim, is := coached(p); is {
		return t.Reason(nim)
	} else if t != coach.Full || p.Over() {
		return msg.M{}
	}
	return msg.Sentence(Narrator(p).Reason(p))
}

// Slip names the wrong rule, if any, that would lead a player to leave a winning position.
func Slip(t coach.Theory, after engine.Position) msg.M {
	if nim, is := coached(after); is {
		return t.Slip(nim)
	}
	return msg.M{}
}

// Choose picks the winning move that is easiest to see through, of those not passed over if there are any.
func Choose(t coach.Theory, answer engine.Answer, passOver func(engine.Position) bool) (best engine.Position, found bool) {
	p, most := answer.Position, -1
	if nim, is := coached(p); is {
		return t.Best(nim, passOver)
	}
	for _, move := range answer.WinningMoves {
		merit := 2
		if passOver != nil && passOver(move) {
			merit = 0
		}
		if merit >= most && Narrator(p).Advice(p, move).Natural {
			merit++
		}
		if merit > most {
			best, most = move, merit
		}
		if most == 3 {
			break
		}
	}
	return best, best != nil
}

// BestMove is the same each time, and is the one that the chapter's proof would make.
func BestMove(p engine.Position) engine.Position {
	if move, found := Choose(coach.Full, think.Quickly(p), nil); found {
		return move
	}
	return engine.Reply(p, think.Chance(0))
}

// Hints returns those for the player to move, each of which says more than the one before.
func Hints(t coach.Theory, answer engine.Answer, passOver func(engine.Position) bool) []coach.Hint {
	p := answer.Position
	if nim, is := coached(p); is {
		return t.Ladder(nim, passOver)
	}
	move, found := Choose(t, answer, passOver)
	switch {
	case answer.Outcome == engine.Unknown:
		return []coach.Hint{{Text: msg.New("This position is too large for me to work out. Your guess is as good as mine.")}}
	case !found:
		return coach.Hopeless(Reason(t, p))
	}
	return Towards(t, p, move, msg.Join(coach.CanWin(&answer), msg.New("Before you move, ask what I would do next.")))
}

// Towards is the hints that lead to one move, by its game's advice. opening stands in for an idea that the theory lacks.
func Towards(t coach.Theory, p, move engine.Position, opening msg.M) []coach.Hint {
	advice := Narrator(p).Advice(p, move)
	hints := []coach.Hint{{Text: msg.Either(t != coach.Full || advice.Idea.Empty(), opening, advice.Idea)}, {Text: advice.Where}}
	if t == coach.Full && !advice.Size.Empty() {
		hints = append(hints, coach.Hint{Text: advice.Size})
	}
	return append(hints, coach.Hint{Text: msg.New("{command}, leaving {position}.", Describe(p, move).Command(), Words(move).Name), Move: move})
}
