package shrink

// lower puts scaffolding back around renumbered code. Unlike Go's, it is spelled with
// the same bytes wherever it can be, since a repeat costs gzip almost nothing.
func lower(c code, entry, frameSize int64) code {
	var last, pc int64
	jumpedTo, loops, calls := map[int64]bool{0: true}, false, false
	for _, in := range c {
		switch in.op {
		case label:
			last = in.value
		case jump, jumpIf:
			jumpedTo[in.value] = true
			loops = loops || in.value <= last
		case pushReturn, growStack, panicOnNil:
			calls = true
		}
	}

	out := join(reloadSP)
	emit := func(parts ...code) {
		for _, part := range parts {
			out = append(out, part...)
		}
	}
	if frameSize > 0 {
		emit(code{{i32Const, frameSize}, {localSet, frameLocal}})
	}
	if calls {
		emit(code{{i64Const, entry}, {localTee, entryLocal}, {localGet, pcLocal}, {extend, 0}, {i64Add, 0}, {localSet, returnLocal}})
	}
	if loops {
		out = append(out, instruction{loop, 0})
	}
	emit(repeat(block, last+1))
	emit(code{{localGet, pcLocal}, {brTable, last}})
	for pc := range last + 1 {
		out = append(out, instruction{tableEntry, pc})
	}

	lastCall := func(callee int64) code { return code{{i64Store, 0}, {i32Const, 0}, {call, callee}, {ret, 0}, {end, 0}} }
	// A return address is a step from the one before, if that is sure to be the way here, and else from the entry.
	from, fromPC := int64(entryLocal), int64(0)
	for _, in := range c {
		switch in.op {
		case label:
			if pc = in.value; jumpedTo[pc] || pc != fromPC {
				from, fromPC = entryLocal, 0
			}
			emit(code{{end, 0}})
		case jump:
			if in.value > pc {
				emit(code{{br, in.value - pc - 1}})
			} else {
				emit(code{{i32Const, in.value}, {localSet, pcLocal}, {br, last - pc}})
			}
		case jumpIf:
			if in.value > pc {
				emit(code{{brIf, in.value - pc - 1}})
			} else {
				emit(code{{i32Const, in.value}, {localSet, pcLocal}, {brIf, last - pc}})
			}
		case pushReturn:
			emit(makeRoom, code{{localGet, from}, {i64Const, pc + 1 - fromPC}, {i64Add, 0}, {localTee, returnLocal}, {i64Store, 0}})
			from, fromPC = returnLocal, pc+1
		case unwindIf:
			emit(reloadSP, code{{ifThen, 0}, {i32Const, 1}, {ret, 0}, {end, 0}})
		case growStack:
			emit(code{{ifThen, 0}}, makeRoom, code{{localGet, entryLocal}}, lastCall(in.value))
		case panicOnNil:
			// Any pc past the prologue will do: the runtime asks only for the size of the frame.
			emit(code{{ifThen, 0}}, makeRoom, code{{localGet, entryLocal}, {i64Const, 1}, {i64Add, 0}}, lastCall(in.value))
		default:
			out = append(out, in)
		}
	}
	if loops {
		emit(code{{end, 0}})
	}
	return append(out, code{{unreachable, 0}, {end, 0}}...)
}
