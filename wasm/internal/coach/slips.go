package coach

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
)

// Slip is a tempting wrong rule.
type Slip struct {
	// Cause does not say that the reader made the slip: the same answer may have had another.
	Cause, Advice msg.M
	// Rules are those under which the wrong rule would be right, if there are any.
	Rules       engine.NimRules
	seemsLosing func(engine.Nim) bool
}

// Words is the slip's two sentences.
func (s *Slip) Words() msg.M { return msg.Join(s.Cause, s.Advice) }

// Carries is the slip of taking the nim-sum for an ordinary sum.
var Carries = Slip{Cause: msg.New("Your choice would seem right if you added with carries."), Advice: msg.New("In a nim-sum, two equal bundles cancel."),
	seemsLosing: func(p engine.Nim) bool { return 2*slices.Max(p.Rows()) == board.Total(p) }}

// playedAs is the slip of judging a position by other rules.
func playedAs(rules engine.NimRules, cause, advice msg.M) Slip {
	return Slip{cause, advice, rules, func(p engine.Nim) bool { return Losing(board.Nim(p.Rows(), rules)) }}
}

// Slips lists the wrong rules that tempt under some rules, the likeliest first.
func Slips(rules engine.NimRules) (slips []Slip) {
	n, k := rules.RowsPerMove(), rules.Cap
	vary := func(rows, limit int64, cause, advice msg.M) {
		slips = append(slips, playedAs(engine.NimRules{Rows: rows, Cap: limit, Misere: rules.Misere}, cause, advice))
	}
	if n > 1 && k > 0 {
		return nil
	}
	if rules.Misere {
		slips = append(slips, playedAs(engine.NimRules{Rows: rules.Rows, Cap: k},
			msg.New("Your choice would seem right if you played the misère ending as normal."), msg.New("Here the last stone loses.")))
	}
	switch {
	case k > 0:
		vary(0, 0, msg.New("Your choice would seem right if you forgot the remainders."), msg.New("Set aside whole groups of {group} first.", k+1))
		if k > 1 {
			vary(0, k-1, msg.New("Your choice would seem right if you used groups of {group}.", k), msg.New("A group is one more than the cap."))
		}
	case n > 1:
		advice := msg.New("With {rows} rows in a move, count modulo {modulus}.", n, n+1)
		vary(0, 0, msg.New("Your choice would seem right if you used modulo {modulus}.", 2), advice)
		if n > 2 {
			vary(n-1, 0, msg.New("Your choice would seem right if you used modulo {modulus}.", n), advice)
		}
	case rules.Misere:
		slips = append(slips, Slip{Cause: msg.New("Your choice would seem right if you switched to the ending too early."),
			Advice: msg.New("Play as usual while a long row will remain."), seemsLosing: func(p engine.Nim) bool { return p.Balance().NimSum == 1 }})
	default:
		slips = append(slips, Carries)
	}
	return slips
}

// Tempted finds a wrong rule that calls p losing, or one that calls it winning.
func Tempted(p engine.Nim, asLosing bool) (Slip, bool) {
	for _, slip := range Slips(p.Rules()) {
		if slip.seemsLosing(p) == asLosing {
			return slip, true
		}
	}
	return Slip{}, false
}
