package shrink

import "slices"

// localBits has a bit for each local.
type localBits uint64

// mostLocals is what Go's compiler can declare: the stack pointer and 48 registers.
const mostLocals = 49

// With the pc and the three that are added they must fit, or a live local would pass for dead.
const _ localBits = 1 << (mostLocals + 3)

// neededAfter tells, for each instruction of lifted code, which locals may be read later before they are written.
func neededAfter(c code) []localBits {
	after, atLabel := make([]localBits, len(c)), map[int64]localBits{}
	for changed := true; changed; {
		changed = false
		var needed localBits
		for i, in := range slices.Backward(c) {
			after[i] = needed
			switch in.op {
			case localGet:
				needed |= 1 << in.value
			case localSet, localTee:
				needed &^= 1 << in.value
			case jump:
				needed = atLabel[in.value]
			case jumpIf:
				needed |= atLabel[in.value]
			case ret:
				needed = 0
			case label:
				changed = changed || atLabel[in.value] != needed
				atLabel[in.value] = needed
			}
		}
	}
	return after
}

// bypassLocals computes a value where it is used, if it was put in a local only to be read once.
func bypassLocals(c code) (out code) {
	needed := neededAfter(c)
	for i, in := range c {
		if (in.op == localGet || in.op == localTee) && in.value > spLocal && needed[i]&(1<<in.value) == 0 {
			if in.op == localTee {
				continue
			}
			if start, set, found := movableValue(out, in.value); found {
				value := slices.Clone(out[start:set])
				out = append(slices.Delete(out, start, set+1), value...)
				continue
			}
		}
		out = append(out, in)
	}
	return out
}

// movableValue finds the code that last set a local, if nothing has read the
// local since, and if that code would give the same value at the end of c.
func movableValue(c code, local int64) (start, set int, found bool) {
	set = len(c) - 1
	for set >= 0 && c[set].op != label && !(c[set].op.namesLocal() && c[set].value == local) {
		set--
	}
	if set < 0 || c[set].op != localSet {
		return 0, 0, false
	}
	if start = startOfValue(c[:set]); start < 0 {
		return 0, 0, false
	}
	for i := set + 1; i < len(c); i++ {
		if !leavesAlone(c[:i+1], c[start:set]) {
			return 0, 0, false
		}
	}
	return start, set, true
}

// leavesAlone reports whether the last instruction of c goes on to the next, and changes nothing that value reads.
func leavesAlone(c, value code) bool {
	last := c[len(c)-1]
	switch _, pure := last.op.operands(); {
	case last.op == localSet, last.op == localTee:
		return !slices.Contains(value, instruction{localGet, last.value})
	case last.op.stores():
		for i, in := range value {
			if in.op.loads() && !(isOnStack(value[:i+1]) && isOnStack(c) && apart(in, last)) {
				return false
			}
		}
		return true
	default:
		return pure
	}
}

// apart compares two loads or stores that start from the same address.
func apart(a, b instruction) bool {
	return a.value+1<<alignment(a.op) <= b.value || b.value+1<<alignment(b.op) <= a.value
}
