package shrink

import "strings"

// keptNames is all that the runtime asks about a function's name: whether it is
// one of reflect's two stubs, or its own. Any other becomes the first of these.
const keptNames = "?\x00reflect.makeFuncStub\x00reflect.methodValueCall\x00runtime.\x00"

func keptName(name string) (offset int) {
	for kept := range strings.SplitSeq(keptNames, "\x00") {
		if kept != "" && strings.HasPrefix(name, kept) {
			return offset
		}
		offset += len(kept) + 1
	}
	return 0
}

// dropTraces clears what only a stack trace reads: the names, files and lines of functions,
// and the layout of their arguments. A panic still prints its message. The points at which
// a signal may not preempt a function go too, since WebAssembly has no signals.
func dropTraces(t functionTable) {
	for _, f := range t.functions {
		f.Name = uint32(keptName(f.name))
		f.Files, f.Lines, f.Unit, f.Line = 0, 0, 0, 0
		for i := range f.tables {
			if i == unsafePoints || i == liveArguments {
				f.tables[i] = nil
			}
		}
		for i := range f.data {
			if i == argumentLayout || i == argumentLiveness || i == wrapped {
				f.data[i] = nil
			}
		}
	}
	t.names.replace([]byte(keptNames))
}
