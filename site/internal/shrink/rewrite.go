package shrink

import "slices"

// rewrite returns a new body for f, and changes f's tables to go with it.
// If anything in f is not as Go's compiler writes it, both stay as they are.
func rewrite(f *function, body []byte, sigpanic int64) []byte {
	r := reader{rest: body}
	locals := readLocals(&r)
	original := readCode(&r)
	if r.failed || !canRenumber(f) || len(locals) == 0 || len(locals) > mostLocals || locals[0] != i32Type {
		return body
	}
	lifted, scaffolding, known := lift(original, f.address(), sigpanic)
	recovery := scaffolding.piece(int64(f.Recovery))
	if !known || recovery < 0 {
		return body
	}
	renumbered, pcOfPiece := renumber(simplify(lifted), recovery)
	f.Recovery = uint32(pcOfPiece[recovery])
	renumberTables(f, renumbered)

	locals = addLocals(renumbered, locals)
	frameSize := slices.Max(f.frameSizes)
	improved := simplify(bypassLocals(renumbered))
	if frameSize > 0 {
		improved = useFrameLocal(improved, frameSize)
	}
	return appendCode(appendLocals(nil, locals), lower(improved, f.address(), frameSize))
}

// canRenumber is false if more than f's own calls may know its pcs, as the runtime does
// for its assembly, and as the tree of inlined calls does.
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
