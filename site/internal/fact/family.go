package fact

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
)

// anyGame holds the facts that are not Nim's alone. A claim is a fact that prints its position.
var anyGame = map[string]func(engine.Position) (string, error){
	"losing":    claim(engine.Loss, "losing"),
	"winning":   claim(engine.Win, "winning"),
	"outcome":   byOutcome("winning", "losing"),
	"seat":      byOutcome("first", "second"),
	"nimvalue":  nimValue,
	"moves":     func(p engine.Position) (string, error) { return fmt.Sprint(len(slices.Collect(p.Moves()))), nil },
	"wins":      fromMoves(func(_ engine.Position, moves []engine.Position) (string, error) { return fmt.Sprint(len(moves)), nil }),
	"only-move": onlyMove(func(_, after engine.Position) (string, error) { return named(after), nil }),
	"only-take": onlyMove(taken),
	"values": fromSequence(func(s engine.Sequence) (string, error) {
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Values), "[]"), " ", ", "), nil
	}),
	"period":  fromPeriod(func(s engine.Sequence) int64 { return s.Period }),
	"settles": fromPeriod(func(s engine.Sequence) int64 { return s.Start }),
	"winner":  winner,
}

// rowsOf is nil for a game that has no rows.
func rowsOf(p engine.Position) []int64 {
	if several, is := p.(engine.Party); is {
		p = several.Table()
	}
	if inRows, has := p.(engine.InRows); has {
		return inRows.Rows()
	}
	return nil
}

// named writes a position by its rows, if it has any.
func named(p engine.Position) string {
	if rows := rowsOf(p); rows != nil {
		return marked(rows)
	}
	return "`" + p.String() + "`"
}

func claim(outcome engine.Outcome, word string) func(engine.Position) (string, error) {
	return func(p engine.Position) (string, error) {
		if engine.OutcomeOf(p) != outcome {
			return "", fmt.Errorf("false claim: %v is not %s", p, word)
		}
		return named(p), nil
	}
}

func byOutcome(win, loss string) func(engine.Position) (string, error) {
	return func(p engine.Position) (string, error) {
		switch answer := engine.Decide(p); answer.Outcome {
		case engine.Win:
			return win, nil
		case engine.Loss:
			return loss, nil
		default:
			return "", errors.New(answer.Reason)
		}
	}
}

func nimValue(p engine.Position) (string, error) {
	if value := engine.Solve(p).NimValue; value != "" {
		return value, nil
	}
	return "", errors.New("the nim-value is not known")
}

func fromMoves(value func(p engine.Position, moves []engine.Position) (string, error)) func(engine.Position) (string, error) {
	return func(p engine.Position) (string, error) {
		answer := engine.Decide(p)
		if !answer.AllMoves {
			return "", errors.New("the engine cannot list all the winning moves")
		}
		return value(p, answer.WinningMoves)
	}
}

func onlyMove(value func(p, after engine.Position) (string, error)) func(engine.Position) (string, error) {
	return fromMoves(func(p engine.Position, moves []engine.Position) (string, error) {
		if len(moves) != 1 {
			return "", fmt.Errorf("false claim: there are %d winning moves, not one", len(moves))
		}
		return value(p, moves[0])
	})
}

func taken(p, after engine.Position) (string, error) {
	if rowsOf(p) == nil {
		return "", errors.New("this game has no rows of stones")
	}
	return fmt.Sprint(stones(p) - stones(after)), nil
}

// fromSequence has the values up to the position's one row, and any period that 2^20 values prove.
func fromSequence(value func(engine.Sequence) (string, error)) func(engine.Position) (string, error) {
	return func(p engine.Position) (string, error) {
		s, err := new(engine.Solver).Sequence(p, int(stones(p))+1, 1<<20)
		if err != nil {
			return "", err
		}
		return value(s)
	}
}

func fromPeriod(value func(engine.Sequence) int64) func(engine.Position) (string, error) {
	return fromSequence(func(s engine.Sequence) (string, error) {
		if s.Period == 0 {
			return "", errors.New("no period is proved")
		}
		return fmt.Sprint(value(s)), nil
	})
}

// winner names the seats as the boards do, with Red to move.
func winner(p engine.Position) (string, error) {
	seat, names := engine.Decide(p).WinnerSeat, []string{"Red", "Blue", "Gold"}
	if party, is := p.(engine.Party); !is || party.Players() != len(names) || seat == nil {
		return "", errors.New("winner needs a position with players=3")
	}
	return names[*seat], nil
}
