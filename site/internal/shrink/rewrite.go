package shrink

import "slices"

const i32Type, i64Type = 0x7f, 0x7e

// rewrite returns a new body for f, and changes f's tables to go with it.
// If anything in f is not as Go's compiler writes it, both stay as they are.
func rewrite(f *function, body []byte, sigpanic int64) []byte {
	r := reader{rest: body}
	locals := readLocals(&r)
	original := readCode(&r)
	if r.failed || !canRenumber(f) || len(locals) == 0 || locals[0] != i32Type {
		return body
	}
	lifted, scaffolding, known := lift(original, f.address(), sigpanic)
	recovery := scaffolding.piece(int64(f.Recovery))
	if !known || recovery < 0 {
		return body
	}
	renumbered, pcOfPiece := renumber(lifted, recovery)
	f.Recovery = uint32(pcOfPiece[recovery])
	renumberTables(f, renumbered)

	locals = slices.Insert(locals, entryLocal-spLocal, i64Type, i64Type)
	renumbered = simplify(renumbered)
	return appendCode(appendLocals(nil, locals), lower(renumbered, f.address()))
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
			// The runtime looks one pc before the return address, and takes no value for map 0.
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

// readLocals returns the type of each local after the parameter.
func readLocals(r *reader) (types []byte) {
	for range r.number() {
		count, valueType := r.number(), r.byte()
		types = append(types, slices.Repeat([]byte{valueType}, count)...)
	}
	return types
}

func appendLocals(to, types []byte) []byte {
	to = appendNumber(to, len(slices.Compact(slices.Clone(types))))
	for start, next := 0, 1; next <= len(types); next++ {
		if next == len(types) || types[next] != types[start] {
			to = append(appendNumber(to, next-start), types[start])
			start = next
		}
	}
	return to
}
