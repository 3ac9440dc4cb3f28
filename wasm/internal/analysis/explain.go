package analysis

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/think"
)

var ranking = game.Explanation{
	Text: msg.New("Each player plays for the best place, and places count backwards from the last move."), Step: "three-players/#ranking", Title: msg.New("The ranking, in chapter 14"),
}

// ProvedWin finds a theorem of the course by which the player to move wins, where the engine
// has to search, since it must name the moves too.
func ProvedWin(p engine.Position) (why game.Explanation, proved bool) {
	if prover, is := games.Narrator(p).(game.Prover); is && game.Players(p) == 2 {
		return prover.ProvedWin(game.TwoPlayer(p))
	}
	return why, false
}

func explain(answer *engine.Answer, values []int64) game.Explanation {
	p, general := answer.Position, game.TwoRules
	several, over := game.Players(p) > 2, msg.New("No move is left.")
	if several {
		general = ranking
	} else if !game.IsSum(p) && games.Of(p).Info().Unsolved != nil {
		general = *games.Of(p).Info().Unsolved
	}
	switch {
	case answer.Outcome == engine.Unknown:
		return general.After(msg.New("No formula covers it, and it is too large for me to search."))
	case p.Over() && several:
		return ranking.After(over)
	case p.Over():
		return game.Explanation{Text: msg.Join(over, games.Words(p).Ending), Step: game.TwoRules.Step, Title: msg.New("Winning and losing, in chapter 2")}
	case values != nil:
		return game.SpragueGrundy.After(msg.Sentence(game.ValuesReason(values)))
	case answer.SolvedAs != nil:
		return explainSimpler(*answer)
	case several && answer.Method != engine.Formula:
		return ranking.After(game.Searched)
	}
	return games.Narrator(p).Explain(*answer)
}

// longestQuoted is the length of the longest position that a sentence spells out.
const longestQuoted = 60

// explainSimpler names a simpler game with the same moves, and explains that.
func explainSimpler(answer engine.Answer) game.Explanation {
	simple := answer.SolvedAs
	same := msg.New("It has the same moves as `{position}`.", simple.String())
	if len(simple.String()) > longestQuoted {
		same = msg.New("It has the same moves as one game of {game}.", games.Of(simple).Info().Title)
	}
	if answer.Position, answer.SolvedAs, answer.WinningMoves = simple, nil, nil; len(game.RowsOf(simple)) <= engine.MaxRows {
		answer.WinningMoves = think.Quickly(simple).WinningMoves
	}
	return explain(&answer, nil).After(same)
}
