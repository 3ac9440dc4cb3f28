package say

import (
	"math/bits"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
)

// Column is "the 4s" or, where the size is too long to take in, "the 2⁶²s".
func Column(size int64) msg.M {
	digits := Number(size)
	if power, raised := bits.TrailingZeros64(uint64(size)), []rune("⁰¹²³⁴⁵⁶⁷⁸⁹"); size >= 1<<20 {
		digits = "2" + string(raised[power/10]) + string(raised[power%10])
	}
	return msg.New("the {size}s", digits)
}

// mostNamed is the number of columns that a sentence names one by one.
const mostNamed = 7

// Columns is "the 4s and the 1s".
func Columns(sizes []int64) msg.M {
	var names []msg.M
	for _, size := range sizes {
		names = append(names, Column(size))
	}
	return msg.Of(names)
}

func Sizes(columns []engine.Column) (sizes []int64) {
	for _, column := range columns {
		sizes = append(sizes, column.Size)
	}
	return sizes
}

// Bundled is "4 is one bundle and 6 = 4 + 2", with each length once.
func Bundled(rows []int64) msg.M {
	var clauses []msg.M
	for row, stones := range rows {
		if slices.Contains(rows[:row], stones) {
			continue
		}
		sum := msg.Plain(Number(stones) + "\u00a0=\u00a0" + Sum(Bundles(stones)))
		clauses = append(clauses, msg.Either(stones&(stones-1) != 0, sum, msg.New("{stones, plural, =0 {0 is no bundle} other {# is one bundle}}", stones)))
	}
	return msg.Of(clauses)
}

// Counts is the count of each column, largest first.
func Counts(b engine.Balance) []int64 {
	counts := make([]int64, max(len(b.Columns), 1))
	for i, column := range b.Columns {
		counts[len(counts)-1-i] = int64(len(column.Rows))
	}
	return counts
}

// Balance is a clause on the state of the columns: "the 4s and the 2s are odd".
func Balance(p engine.Nim) msg.M {
	modulus, sizes := p.Rules().RowsPerMove()+1, Sizes(p.Balance().Unbalanced())
	columns := Columns(sizes)
	if len(sizes) > mostNamed {
		columns = msg.New("{largest} and {others} smaller columns", Column(sizes[0]), len(sizes)-1)
	} else if sizes == nil {
		return msg.New("{modulus, plural, =2 {every column is even} other {every count is a multiple of #}}", modulus)
	}
	return msg.Either(modulus == 2, msg.New("{columns} are odd", columns), msg.New("{columns} are out of balance", columns))
}

// Verdict is [Balance], except at the end of a misère game, where the number of ones decides.
func Verdict(p engine.Nim) msg.M {
	balance, modulus := p.Balance(), p.Rules().RowsPerMove()+1
	long, capped := int64(len(balance.Long())), p.Rules().Cap > 0
	switch {
	case !p.Misere():
		return Balance(p)
	case long >= modulus:
		return msg.New("{capped, select, true {several remainders are above 1} other {several rows are long}}, and {balance}", capped, Balance(p))
	case long > 0 && capped:
		return msg.New("{long, plural, one {just one remainder is} other {just # remainders are}} above 1, so whoever moves can choose how many 1s to leave", long)
	case long > 0:
		return msg.New("{long, plural, one {just one row is} other {just # rows are}} long, so whoever moves can choose how many single stones to leave", long)
	}
	ones := balance.Column(1)
	count := msg.New("{count}, which is {odd, select, true {odd} other {even}}", len(ones.Rows), ones.Excess == 1)
	if modulus > 2 {
		count = msg.New("{count}, which {safe, select, true {is} other {is not}} one more than a multiple of {modulus}", len(ones.Rows), ones.Excess == 1, modulus)
	}
	return msg.Either(capped, msg.New("no remainder is above 1, and the count of 1s is {count}", count), msg.New("no row is long, and the number of single stones is {count}", count))
}

// Reason is [Verdict] for a reader who may not have the remainders in view.
func Reason(p engine.Nim) msg.M {
	if p.Rules().Cap == 0 {
		return Verdict(p)
	}
	return msg.New("the remainders are {remainders}, so {verdict}", Marked(p.Balance().Remainders), Verdict(p))
}
