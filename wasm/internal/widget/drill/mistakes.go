package drill

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
)

// mistake is the wrong number or digits that a slip leads to.
type mistake struct {
	answer string
	slip   coach.Slip
}

// mistakes lists what each slip would answer to a [Binary] or [Sum] exercise, where that is wrong.
func (e Exercise) mistakes() (all []mistake) {
	p, right := e.Position, e.Answer()
	add := func(answer string, slip coach.Slip) {
		if answer != right {
			all = append(all, mistake{answer, slip})
		}
	}
	if e.Row > 0 {
		return slices.DeleteFunc(e.cut().mistakes(), func(m mistake) bool { return m.answer == right })
	}
	slips := coach.Slips(p.Rules())
	if p.Misere() {
		add("0", slips[0])
		add("1", slips[1])
		return all
	}
	if e.Kind().Rules != Plain {
		for _, slip := range slips {
			add(e.written(board.Nim(p.Rows(), slip.Rules)), slip)
		}
	}
	balance := p.Balance()
	switch {
	case e.Skill == Binary:
		backwards := say.Counts(balance)
		slices.Reverse(backwards)
		add(withoutZeros(backwards), coach.Slip{Cause: msg.New("Your choice would seem right if you wrote it backwards, or left out a 0."), Advice: msg.New("The largest bundle goes on the left, and every smaller size has its place.")})
		if right != "0" {
			add(strings.ReplaceAll(right, "0", ""), coach.Slip{Cause: msg.New("Your choice would seem right if you left out the zeros."), Advice: msg.New("A size that the row lacks still has its place.")})
		}
	case e.inDigits():
		add(withoutZeros(say.Counts(balance)), coach.Slip{Cause: msg.New("Your choice would seem right if you stopped at the counts."), Advice: msg.New("Now take each modulo {modulus}.", p.Rules().Rows+1)})
	default:
		var total, present int64
		for _, rest := range balance.Remainders {
			total, present = total+rest, present|rest
		}
		add(say.Number(total), coach.Carries)
		add(say.Number(present), coach.Slip{Cause: msg.New("Your choice would seem right if you kept one bundle of each pair."), Advice: msg.New("Two equal bundles cancel completely.")})
	}
	return all
}
