package shrink

import "slices"

const i32Type, i64Type = 0x7f, 0x7e

// Every compiled function starts with two locals. The second is a copy of spGlobal.
const pcLocal, spLocal, spGlobal = 0, 1, 0

// Rewriting adds three more, before the rest.
const (
	frameLocal  = 2 + iota // the size of the frame
	entryLocal             // the address of the function
	returnLocal            // the return address of the last call
)

// addLocals makes room for them, in c and in the types.
func addLocals(c code, types []byte) []byte {
	added := []byte{i32Type, i64Type, i64Type}
	for i, in := range c {
		if in.op.namesLocal() && in.value > spLocal {
			c[i].value += int64(len(added))
		}
	}
	return slices.Insert(types, frameLocal-spLocal, added...)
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
