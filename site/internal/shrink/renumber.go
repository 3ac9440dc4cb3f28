package shrink

import "slices"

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

// canRenumber is false if more than f's own calls may know its pcs, as the runtime does
// for its assembly, and as the tree of inlined calls does. It follows dropTraces, since
// any table but the stack maps would keep the old pcs.
func canRenumber(f *function) bool {
	for i, table := range f.tables {
		if table != nil && i != stackMaps {
			return false
		}
	}
	return f.Flags&assemblyFlag == 0
}

// renumberTables moves what the runtime looks up for each call to the call's new pc.
func renumberTables(f *function, renumbered code) {
	f.frameSizes = pcTable{f.frameSizes.at(0), slices.Max(f.frameSizes)}
	if len(f.tables) <= stackMaps {
		return
	}
	var maps pcTable
	var pc int64
	for _, in := range renumbered {
		switch in.op {
		case label:
			pc = in.value
		case pushReturn:
			// The runtime looks one pc before the return address, and reads a missing table as map 0.
			for int64(len(maps)) <= pc {
				maps = append(maps, max(f.tables[stackMaps].at(in.value-1), 0))
			}
		}
	}
	if len(maps) > 0 && slices.Max(maps) == 0 {
		maps = nil
	}
	f.tables[stackMaps] = maps
}
