package shrink

import "encoding/binary"

// A pcTable gives a value for each pc of a function, from 0. The last value holds for all later pcs.
type pcTable []int64

// The runtime stores pairs of varints: a change of value, starting from -1, and for how many pcs it holds.
const noValue = -1

func readPCTable(all []byte, offset int) (table pcTable) {
	if offset == noTable {
		return nil
	}
	r := reader{rest: all[offset:]}
	for value := int64(noValue); !r.failed; {
		change := int64(r.number())
		if change == 0 && table != nil {
			break
		}
		value += change>>1 ^ -(change & 1)
		for range r.number() {
			table = append(table, value)
		}
	}
	return table
}

func (t pcTable) at(pc int64) int64 {
	if len(t) == 0 {
		return noValue
	}
	return t[min(int(pc), len(t)-1)]
}

// encode lets the last value run to the highest pc there is, so that tables of different lengths can be equal.
func (t pcTable) encode() (encoded []byte) {
	if len(t) == 0 {
		return nil
	}
	for start, value := 0, int64(noValue); start < len(t); {
		length := 1
		for start+length < len(t) && t[start+length] == t[start] {
			length++
		}
		if start+length == len(t) {
			length = 1 << 16
		}
		encoded = appendNumber(binary.AppendVarint(encoded, t[start]-value), length)
		start, value = start+length, t[start]
	}
	return append(encoded, 0)
}
