package say

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/laststone/laststone/engine"
)

// Column is "the 4s" or, where the size is too long to take in, "the 2⁶²s".
func Column(size int64) string {
	if size < 1<<20 {
		return "the " + Number(size) + "s"
	}
	power, raised := bits.TrailingZeros64(uint64(size)), []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return "the 2" + string(raised[power/10]) + string(raised[power%10]) + "s"
}

// mostNamed is the number of columns that a sentence names one by one.
const mostNamed = 7

// Columns is "the 4s and the 1s".
func Columns(sizes []int64) string { return List(Each(sizes, Column)) }

// Bundled is "4 is one bundle and 6 = 4 + 2", with each length once.
func Bundled(rows []int64) string {
	var lengths []int64
	for _, stones := range rows {
		if !slices.Contains(lengths, stones) {
			lengths = append(lengths, stones)
		}
	}
	return List(Each(lengths, func(stones int64) string {
		if stones&(stones-1) == 0 {
			return Number(stones) + Either(stones == 0, " is no bundle", " is one bundle")
		}
		return Number(stones) + "\u00a0=\u00a0" + Sum(Bundles(stones))
	}))
}

// Counts is the count of each column, largest first.
func Counts(b engine.Balance) []int64 {
	counts := make([]int64, max(len(b.Columns), 1))
	for i, column := range b.Columns {
		counts[len(counts)-1-i] = int64(len(column.Rows))
	}
	return counts
}

// Balance is a phrase for the state of the columns: "the 4s and the 2s are odd".
func Balance(p engine.Nim) string {
	modulus := p.Rules().RowsPerMove() + 1
	unbalanced := p.Balance().Unbalanced()
	columns := List(Each(unbalanced, func(c engine.Column) string { return Column(c.Size) }))
	if len(unbalanced) > mostNamed {
		columns = Column(unbalanced[0].Size) + " and " + Count(len(unbalanced)-1, "smaller column")
	}
	switch {
	case columns == "" && modulus == 2:
		return "every column is even"
	case columns == "":
		return "every count is a multiple of " + Number(modulus)
	case modulus == 2:
		return columns + " are odd"
	}
	return columns + " are out of balance"
}

// Verdict is [Balance], except at the end of a misère game, where the number of ones decides.
func Verdict(p engine.Nim) string {
	balance, modulus := p.Balance(), p.Rules().RowsPerMove()+1
	long, capped := int64(len(balance.Long())), p.Rules().Cap > 0
	switch {
	case !p.Misere():
		return Balance(p)
	case long >= modulus:
		return Either(capped, "several remainders are above 1, and ", "several rows are long, and ") + Balance(p)
	case long > 0:
		noun := Either(capped, " remainder", " row")
		few := Either(long == 1, "just one"+noun+" is", "just "+Number(long)+noun+"s are")
		return few + Either(capped, " above 1", " long") + ", so whoever moves can choose how many " + Either(capped, "1s", "single stones") + " to leave"
	}
	ones := balance.Column(1)
	number := Either(ones.Excess == 1, "odd", "even")
	if modulus > 2 {
		number = Either(ones.Excess == 1, "", "not ") + "one more than a multiple of " + Number(modulus)
	}
	if capped {
		return fmt.Sprintf("no remainder is above 1, and the count of 1s is %d, which is %s", len(ones.Rows), number)
	}
	return fmt.Sprintf("no row is long, and the number of single stones is %d, which is %s", len(ones.Rows), number)
}

// Reason is [Verdict] for a reader who may not have the remainders in view.
func Reason(p engine.Nim) string {
	if p.Rules().Cap == 0 {
		return Verdict(p)
	}
	return "the remainders are " + Marked(p.Balance().Remainders) + ", so " + Verdict(p)
}
