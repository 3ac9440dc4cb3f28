package shrink

// renumber keeps only the labels that something arrives at, and numbers them from 0. The
// numbers serve as the function's new pcs, so every function's br_table reads 0, 1, 2...
// recovery is the piece where the function goes on after a recovered panic, or 0.
func renumber(c code, recovery int64) (renumbered code, pcOfPiece map[int64]int64) {
	wanted := map[int64]bool{0: true, recovery: true}
	for i, in := range c {
		switch in.op {
		case jump, jumpIf:
			wanted[in.value] = true
		case unwindIf:
			wanted[c[i+1].value] = true
		}
	}
	pcOfPiece = map[int64]int64{}
	pc := int64(-1)
	for _, in := range c {
		switch {
		case in.op != label:
			renumbered = append(renumbered, in)
		case wanted[in.value]:
			if !renumbered.endsWith(code{{label, pc}}) {
				pc++
				renumbered = append(renumbered, instruction{label, pc})
			}
			pcOfPiece[in.value] = pc
		}
	}
	for i, in := range renumbered {
		if in.op == jump || in.op == jumpIf {
			renumbered[i].value = pcOfPiece[in.value]
		}
	}
	return renumbered, pcOfPiece
}
