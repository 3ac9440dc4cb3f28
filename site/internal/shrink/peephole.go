package shrink

import "math"

var opposite = map[opcode]opcode{
	i64Eq: i64Ne, i64LtS: i64GeS, i64LtU: i64GeU, i64GtS: i64LeS, i64GtU: i64LeU,
	i64Ne: i64Eq, i64GeS: i64LtS, i64GeU: i64LtU, i64LeS: i64GtS, i64LeU: i64GtU,
}

// simplify replaces short runs of instructions with shorter ones. Most of them are
// there because Go reckons addresses in 64 bits, and WebAssembly takes them in 32.
func simplify(c code) (out code) {
	for _, in := range c {
		out = append(out, in)
		for {
			length, shorter := shorterEnding(out)
			if length == 0 {
				break
			}
			out = append(out[:len(out)-length], shorter...)
		}
	}
	return out
}

// shorterEnding returns what may replace so many instructions at the end of c.
func shorterEnding(c code) (length int, shorter code) {
	back := func(steps int) instruction {
		if steps >= len(c) {
			return instruction{op: unreachable}
		}
		return c[len(c)-1-steps]
	}
	last, before := back(0), back(1)
	switch {
	case last.op == nop:
		return 1, nil
	case last.op == wrap && before.op == extend:
		return 2, nil
	case last.op == wrap && before.op == i64Const:
		return 2, code{{i32Const, int64(int32(before.value))}}
	case last.op == wrap && c.endsWith(code{{extend, 0}, {i64Const, anyValue}, {i64Add, 0}, {wrap, 0}}):
		return 4, code{{i32Const, int64(int32(back(2).value))}, {i32Add, 0}}
	case last.op == i64Eqz && before.op == extend:
		return 2, code{{i32Eqz, 0}}
	case last.op == i32Eqz && opposite[before.op] != 0:
		return 2, code{{opposite[before.op], 0}}
	case last.op == jumpIf && before.op == i32Eqz && back(2).op == i32Eqz:
		return 3, code{last}
	case last.op == localGet && before == instruction{localSet, last.value}:
		return 2, code{{localTee, last.value}}
	case last.op.loads() || last.op.stores():
		return foldOffset(c)
	}
	return 0, nil
}

// foldOffset moves a constant that is added to the stack pointer into the load or store that ends c.
func foldOffset(c code) (length int, shorter code) {
	access, operand := c[len(c)-1], endOfAddress(c)
	if operand < 0 || !c[:operand].endsWith(code{{localGet, spLocal}, {i32Const, anyValue}, {i32Add, 0}}) {
		return 0, nil
	}
	added := c[operand-2].value
	if access.value += added; added < 0 || access.value > math.MaxInt32 {
		return 0, nil
	}
	return len(c) - operand + 2, join(c[operand:len(c)-1], code{access})
}
