package exercises

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

// mistake is the wrong number or digits that a slip leads to.
type mistake struct {
	answer string
	words  msg.M
}

// mistakes lists what each slip would answer to a written exercise, where that is wrong.
func (e *exercise) mistakes() (all []mistake) {
	p, right := e.p, e.answer()
	add := func(answer string, words msg.M) {
		if answer != right {
			all = append(all, mistake{answer, words})
		}
	}
	if e.Row > 0 {
		return cutOf(p, e.Row).mistakes()
	}
	slips := coach.Slips(p.Rules())
	if p.Misere() {
		add("0", slips[0].Words())
		add("1", slips[1].Words())
		return all
	}
	if e.Topic != plain {
		for _, slip := range slips {
			add(e.written(board.Nim(p.Rows(), slip.Rules)), slip.Words())
		}
	}
	balance := p.Balance()
	switch {
	case e.Skill == game.WriteBinary:
		backwards := say.Counts(balance)
		slices.Reverse(backwards)
		add(withoutZeros(backwards), msg.New("Your choice would seem right if you wrote it backwards, or left out a 0. The largest bundle goes on the left, and every smaller size has its place."))
		if right != "0" {
			add(strings.ReplaceAll(right, "0", ""), msg.New("Your choice would seem right if you left out the zeros. A size that the row lacks still has its place."))
		}
	case e.inDigits():
		add(withoutZeros(say.Counts(balance)), msg.New("Your choice would seem right if you stopped at the counts. Now take each modulo {modulus}.", p.Rules().Rows+1))
	default:
		var total, present int64
		for _, rest := range balance.Remainders {
			total, present = total+rest, present|rest
		}
		add(say.Number(total), coach.Carries.Words())
		add(say.Number(present), msg.New("Your choice would seem right if you kept one bundle of each pair. Two equal bundles cancel completely."))
	}
	return all
}
