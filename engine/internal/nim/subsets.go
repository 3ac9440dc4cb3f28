package nim

import (
	"iter"
	"slices"
)

// fewestSubsets is a lower bound on the number of choices of size items.
func fewestSubsets(items []int, size int) int {
	if size == 0 || size == len(items) {
		return 1
	}
	return len(items)
}

// subsets yields each choice of size items, reusing the slice.
func subsets(items []int, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		// Most callers stop at the first choice, so it costs no memory.
		if !yield(items[:size]) || size == 0 || size == len(items) {
			return
		}
		chosen := slices.Clone(items[:size])
		skipped := make([]int, size) // chosen[i] is items[i+skipped[i]]
		for {
			last := size - 1
			for last >= 0 && skipped[last] == len(items)-size {
				last--
			}
			if last < 0 {
				return
			}
			for i, skip := last, skipped[last]+1; i < size; i++ {
				skipped[i], chosen[i] = skip, items[i+skip]
			}
			if !yield(chosen) {
				return
			}
		}
	}
}
