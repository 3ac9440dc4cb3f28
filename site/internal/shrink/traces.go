package shrink

import "strings"

// The runtime asks three things about a function's name: whether it is one of reflect's two
// stubs, whether it is its own, and, when a wrapper is given a nil pointer, where its brackets are.
const (
	methodName, runtimeName = "?.(*?).?", "runtime.(*?).?"

	keptNames = "\x00" + methodName + "\x00" + runtimeName + "\x00reflect.makeFuncStub\x00reflect.methodValueCall\x00"
)

// keptName is 0, the empty name, for most functions.
func keptName(name string) (offset int) {
	if strings.HasPrefix(name, "runtime.") {
		name = runtimeName
	} else if strings.Contains(name, ".(*") {
		name = methodName
	}
	return strings.Index(keptNames, "\x00"+name+"\x00") + 1
}

// dropTraces clears what stack traces and runtime.Caller read: the names, files and lines of functions,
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
