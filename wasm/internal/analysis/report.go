package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
)

// mostOthers is the number of moves that are listed beside the winning ones.
const mostOthers = 100

// Report is the analysis of one position. Its seats count from the player to move.
type Report struct {
	Winner int
	Why    Explanation
	// Values are those of the separate rows or games, where the position is a sum of such.
	Values []int64
	Moves  []Move // the best first
	// More is set if some moves are not listed, and MoreWins if some winning ones may not be.
	More, MoreWins bool
}

// Move is what a move is worth.
type Move struct {
	Code, Deed string
	Winner     int
	Value      string // of the position that it leaves, or empty
}

// ReportJob asks for a [Report].
func ReportJob(p engine.Position) string { return "analyse " + p.String() }

func analyse(solver *engine.Solver, p engine.Position) Report {
	if family.Players(p) == 2 {
		p = family.Table(p) // with "players=2" it is the usual game, and has the usual reasons
	}
	answer := solver.Decide(p)
	r := Report{Winner: Winner(answer), MoreWins: !answer.AllMoves}
	if answer.Outcome == engine.Unknown {
		r.Why = explain(answer, nil)
		if why, proved := ProvedWin(p); proved {
			r.Winner, r.Why = 0, why.after("It is too large for me to search.")
		}
		return r
	}
	best := answer.WinningMoves
	if r.Winner > 0 && r.Winner < family.Players(p)-1 {
		best = append(best, solver.Reply(p, noChance()))
	}
	// The tables that settled the position settle its parts and its moves at once, or not at all.
	quick := *solver
	quick.Effort = engine.Quick
	r.Values = values(&quick, p)
	r.Why = explain(answer, r.Values)
	most := min(len(best)+mostOthers, positionsFor(solver, p))
	if len(best) > most {
		best, r.MoreWins = best[:most], true
	}
	for _, move := range best {
		r.list(&quick, p, move, r.Winner)
	}
	for move := range p.Moves() {
		if r.More = len(r.Moves) == most; r.More {
			break
		}
		// Where best play comes last, so does any.
		if players := family.Players(p); r.Winner == players-1 || players == 2 && answer.AllMoves {
			r.list(&quick, p, move, players-1)
		} else {
			r.list(&quick, p, move, Unknown)
		}
		// On the page's own thread, a hundred searches that run out would take seconds.
		if last := len(r.Moves) - 1; solver.Effort == engine.Quick && r.Moves[last].Winner == Unknown {
			r.Moves, r.More = r.Moves[:last], true
			break
		}
	}
	slices.SortStableFunc(r.Moves, func(a, b Move) int { return int(uint16(a.Winner)) - int(uint16(b.Winner)) })
	return r
}

// WinnerAfter is who can force a win after a move, in seats from its maker.
func WinnerAfter(solver *engine.Solver, move engine.Position) int {
	if winner := Winner(solver.Decide(move)); winner != Unknown {
		return (winner + 1) % family.Players(move)
	}
	return Unknown
}

func (r *Report) list(solver *engine.Solver, p, move engine.Position, winner int) {
	code := family.Code(p, move)
	if slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Code == code }) {
		return
	}
	words, deed := family.Tell(p, move)
	m := Move{Code: code, Deed: words.Verb + " " + deed, Winner: winner}
	if winner == Unknown {
		m.Winner = WinnerAfter(solver, move)
	}
	if hasValues(p) {
		m.Value = r.valueAfter(solver, p, move)
	}
	r.Moves = append(r.Moves, m)
}

// valueAfter weighs only the game of a sum that a move changes.
func (r *Report) valueAfter(solver *engine.Solver, p, move engine.Position) string {
	if _, isSum := p.(engine.Sum); !isSum || r.Values == nil {
		return solver.Solve(move).NimValue
	}
	changed, _, now := family.ChangedPart(p, move)
	total, err := strconv.ParseInt(solver.Solve(now).NimValue, 10, 64)
	for i, value := range r.Values {
		if i != changed {
			total ^= value
		}
	}
	return say.Either(err == nil, say.Number(total), "")
}

// hasValues reports whether the course weighs a game by its nim-values.
func hasValues(p engine.Position) bool {
	nim, _ := p.(engine.Nim)
	return family.Players(p) == 2 && !p.Misere() && nim.Rules().Rows <= 1 && !slices.Contains([]string{"wythoff", "chomp", "tactix"}, p.Game())
}

func values(solver *engine.Solver, p engine.Position) []int64 {
	parts := family.Parts(p)
	if !hasValues(p) || p.Game() == "nim" || p.Game() == "hackenbush" {
		return nil
	}
	if len(parts) == 1 {
		return valuesOf(solver, family.RowsOf(p), say.Number, func(stones int64) engine.Position { return family.WithRows(p, stones) })
	}
	return valuesOf(solver, parts, engine.Position.String, func(part engine.Position) engine.Position { return part })
}

// valuesOf weighs each different row or game once. It is nil unless all are known.
func valuesOf[T any](solver *engine.Solver, pieces []T, name func(T) string, alone func(T) engine.Position) (all []int64) {
	known := map[string]string{}
	for _, piece := range pieces {
		key := name(piece)
		if known[key] == "" {
			known[key] = solver.Solve(alone(piece)).NimValue
		}
		value, err := strconv.ParseInt(known[key], 10, 64)
		if err != nil {
			return nil
		}
		all = append(all, value)
	}
	return all
}

func (r Report) String() string {
	text := fmt.Sprintf("%d\n%t %t\n%s\n%s\n%s\n%s", r.Winner, r.More, r.MoreWins, r.Why.Text, r.Why.Step, r.Why.Title, say.Numbers(r.Values))
	for _, m := range r.Moves {
		text += fmt.Sprintf("\n%s\n%s\n%d\n%s", m.Code, m.Deed, m.Winner, m.Value)
	}
	return text
}

// ReadReport reads the reply to [ReportJob].
func ReadReport(reply string) Report {
	lines := strings.Split(reply, "\n")
	r := Report{More: strings.HasPrefix(lines[1], "true"), MoreWins: strings.HasSuffix(lines[1], "true"), Why: Explanation{lines[2], lines[3], lines[4]}, Values: ReadNumbers(lines[5])}
	r.Winner, _ = strconv.Atoi(lines[0])
	for rest := lines[6:]; len(rest) > 0; rest = rest[4:] {
		winner, _ := strconv.Atoi(rest[2])
		r.Moves = append(r.Moves, Move{rest[0], rest[1], winner, rest[3]})
	}
	return r
}
