package analysis

import (
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
)

// mostOthers is the number of moves that are listed beside the winning ones.
const mostOthers = 100

// Report is the analysis of one position. Its seats count from the player to move.
type Report struct {
	Winner int
	Why    game.Explanation
	// Values are those of the separate rows or games, where the position is a sum of such.
	Values []int64
	Moves  []Move // the best first
	// More is set if some moves are not listed, and MoreWins if some winning ones may not be.
	More, MoreWins bool
}

type Move struct {
	Code    string
	Command msg.M
	Winner  int
	Value   string // of the position that it leaves, or empty
}

func ReportJob(p engine.Position) string { return "analyse " + p.String() }

func analyse(solver *engine.Solver, p engine.Position) *Report {
	players := game.Players(p)
	if players == 2 {
		p = game.TwoPlayer(p) // with "players=2" it is the usual game, and has the usual reasons
	}
	answer := solver.Decide(p)
	r := &Report{Winner: Winner(answer), MoreWins: !answer.AllMoves}
	if answer.Outcome == engine.Unknown {
		r.Why = explain(&answer, nil)
		if why, proved := ProvedWin(p); proved {
			r.Winner, r.Why = 0, why.After(msg.New("It is too large for me to search."))
		}
		return r
	}
	best := answer.WinningMoves
	if r.Winner > 0 && r.Winner < players-1 {
		best = append(best, solver.Reply(p, think.Chance(0)))
	}
	// The tables that settled the position settle its parts and its moves at once, or not at all.
	quick := *solver
	quick.Effort = engine.Quick
	r.Values = values(&quick, p)
	r.Why = explain(&answer, r.Values)
	most := min(len(best)+mostOthers, positionsFor(solver, p))
	if len(best) > most {
		best, r.MoreWins = best[:most], true
	}
	for _, move := range best {
		r.list(&quick, p, move, r.Winner)
	}
	othersWinner := Unknown
	if r.Winner == players-1 || players == 2 && answer.AllMoves { // where best play comes last, so does any
		othersWinner = players - 1
	}
	for move := range p.Moves() {
		if r.More = len(r.Moves) == most; r.More {
			break
		}
		r.list(&quick, p, move, othersWinner)
		// On the page's own thread, a hundred searches that run out would take seconds.
		if last := len(r.Moves) - 1; solver.Effort == engine.Quick && r.Moves[last].Winner == Unknown {
			r.Moves, r.More = r.Moves[:last], true
			break
		}
	}
	for i := range r.Moves { // by insertion, with the unknown last, since each library sort enlarges the module
		for j := i; j > 0 && uint16(r.Moves[j-1].Winner) > uint16(r.Moves[j].Winner); j-- {
			r.Moves[j-1], r.Moves[j] = r.Moves[j], r.Moves[j-1]
		}
	}
	return r
}

// WinnerAfter is who can force a win after a move, in seats from its maker.
func WinnerAfter(solver *engine.Solver, move engine.Position) int {
	if winner := Winner(solver.Decide(move)); winner != Unknown {
		return (winner + 1) % game.Players(move)
	}
	return Unknown
}

func (r *Report) list(solver *engine.Solver, p, move engine.Position, winner int) {
	code := games.Code(p, move)
	if slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Code == code }) {
		return
	}
	m := Move{Code: code, Command: games.Describe(p, move).Command(), Winner: winner}
	if winner == Unknown {
		m.Winner = WinnerAfter(solver, move)
	}
	if hasValues(p) {
		m.Value = r.valueAfter(solver, p, move)
	}
	r.Moves = append(r.Moves, m)
}

// valueAfter works out only the game of a sum that a move changes.
func (r *Report) valueAfter(solver *engine.Solver, p, move engine.Position) string {
	if !game.IsSum(p) || r.Values == nil {
		return solver.Solve(move).NimValue
	}
	changed, _, now := game.ChangedPart(p, move)
	value := game.ValueBy(solver, now)
	return say.Either(value >= 0, say.Number(game.NimSum(r.Values)^r.Values[changed]^value), "")
}

func hasValues(p engine.Position) bool {
	return game.Players(p) == 2 && !p.Misere() && games.Narrator(p).Traits(p).Valued
}

func values(solver *engine.Solver, p engine.Position) []int64 {
	var rows []engine.Position
	switch {
	case !hasValues(p):
	case game.IsSum(p):
		return game.ValuesOf(solver, game.Parts(p))
	case games.Of(p).Traits(p).RowsApart:
		for _, stones := range game.RowsOf(p) {
			rows = append(rows, game.WithRows(p, stones))
		}
	}
	return game.ValuesOf(solver, rows)
}

// String is the worker's reply. Its sentences are codes and arguments, which the page puts into its own language.
func (r *Report) String() string {
	lines := []string{say.Number(r.Winner), strconv.FormatBool(r.More), strconv.FormatBool(r.MoreWins), r.Why.Text.Encode(), r.Why.Step, r.Why.Title.Encode(), say.Numbers(r.Values)}
	for _, m := range r.Moves {
		lines = append(lines, m.Code, m.Command.Encode(), say.Number(m.Winner), m.Value)
	}
	return strings.Join(lines, "\n")
}

func ReadReport(reply string) Report {
	lines := strings.Split(reply, "\n")
	r := Report{More: lines[1] == "true", MoreWins: lines[2] == "true", Values: ReadNumbers(lines[6])}
	r.Winner, _ = strconv.Atoi(lines[0])
	r.Why.Text, _ = msg.Decode(lines[3])
	r.Why.Title, _ = msg.Decode(lines[5])
	r.Why.Step = lines[4]
	for rest := lines[7:]; len(rest) > 0; rest = rest[4:] {
		command, _ := msg.Decode(rest[1])
		winner, _ := strconv.Atoi(rest[2])
		r.Moves = append(r.Moves, Move{rest[0], command, winner, rest[3]})
	}
	return r
}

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
