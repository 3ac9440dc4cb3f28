package nim

import "slices"

// Repair is Bouton's construction, carried out on one row.
type Repair struct {
	Row     int
	Broken  int64   // the size of the bundle given up: that of the largest odd column
	Dropped []int64 // the smaller bundles that the row gives up, largest first
	Added   []int64 // the smaller bundles that it gains, largest first
	// Target is the row's new remainder, which is the nim-sum of all the others.
	Target int64
	Take   int64
	After  Position
}

// Repairs returns Bouton's construction for each row that owns a bundle in the
// largest odd column. It returns none if the position is balanced, or if a move
// may take from several rows. The moves win in normal play.
func (p Position) Repairs() []Repair {
	balance := p.Balance()
	odd := balance.Unbalanced()
	if len(odd) == 0 || p.rules.RowsPerMove() > 1 {
		return nil
	}
	var repairs []Repair
	for _, row := range odd[0].Rows {
		rest := balance.Remainders[row]
		repair := Repair{Row: row, Broken: odd[0].Size, Target: rest ^ balance.NimSum}
		for _, column := range odd[1:] {
			if rest&column.Size != 0 {
				repair.Dropped = append(repair.Dropped, column.Size)
			} else {
				repair.Added = append(repair.Added, column.Size)
			}
		}
		repair.Take = rest - repair.Target
		repair.After = p.leaving(row, p.rows[row]-repair.Take)
		repairs = append(repairs, repair)
	}
	return repairs
}

// MooreStep is Moore's construction in one column. At most one of Given and
// Cleared has any rows; the other free rows get a zero.
type MooreStep struct {
	Size    int64
	Free    []int // the t rows already shortened in a higher column
	Ones    int   // the count of ones in the other rows
	Excess  int   // s, that count modulo n+1
	Given   []int // the n+1−s free rows that get a one, if t allows it
	Cleared []int // otherwise, the s other rows that lose their one and become free
}

// MooreStep balances one column, given the at most n rows that are already free.
func (p Position) MooreStep(size int64, free []int) MooreStep {
	fixed := slices.DeleteFunc(p.Balance().Column(size).Rows, func(row int) bool { return slices.Contains(free, row) })
	step := MooreStep{Size: size, Free: slices.Clone(free), Ones: len(fixed), Excess: p.excess(len(fixed))}
	if step.Excess == 0 {
		return step
	}
	if missing := p.rules.RowsPerMove() - int64(step.Excess) + 1; missing <= int64(len(free)) {
		step.Given = slices.Clone(free[:missing])
	} else {
		step.Cleared = fixed[:step.Excess]
	}
	return step
}

// MooreSteps runs Moore's construction from the largest column down, and returns
// the balanced position that it reaches: p itself, if p is balanced. Without a
// cap, a move to it wins in normal play.
func (p Position) MooreSteps() (steps []MooreStep, after Position) {
	balance := p.Balance()
	after = p.with(p.rows)
	var free []int
	for _, column := range slices.Backward(balance.Columns) {
		step := p.MooreStep(column.Size, free)
		for _, row := range step.Cleared {
			after.rows[row] -= column.Size + balance.Remainders[row]%column.Size
		}
		for _, row := range step.Given {
			after.rows[row] += column.Size
		}
		free = append(free, step.Cleared...)
		steps = append(steps, step)
	}
	return steps, after
}
