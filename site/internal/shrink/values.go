package shrink

// startOfValue finds where c starts to compute the value that it leaves on top of the stack.
// It returns -1 if that takes more than reading and arithmetic.
func startOfValue(c code) int {
	for i, missing := len(c)-1, 1; i >= 0; i-- {
		operands, pure := c[i].op.operands()
		if !pure {
			break
		}
		if missing += operands - 1; missing == 0 {
			return i
		}
	}
	return -1
}

// operands counts what an instruction takes from the stack, if it only computes one value from that.
func (op opcode) operands() (count int, pure bool) {
	within := func(first, last opcode) bool { return first <= op && op <= last }
	switch {
	case op == localGet, op == globalGet, within(i32Const, f64Const):
		return 0, true
	case op.loads(), op == i32Eqz, op == i64Eqz, within(wrap, i64Extend32S):
		return 1, true
	case within(i32Eqz, f64Ge), within(i32Add, i32Rotr), within(i64Add, i64Rotr):
		return 2, true
	case op == choose:
		return 3, true
	}
	return 0, false
}

// endOfAddress finds where c has computed the address for the load or store that ends it, or returns -1.
func endOfAddress(c code) int {
	last := len(c) - 1
	if c[last].op.stores() {
		return startOfValue(c[:last])
	}
	return last
}

// isOnStack reports whether the load or store that ends c counts its offset from the stack pointer.
func isOnStack(c code) bool {
	return c[:max(endOfAddress(c), 0)].endsWith(code{{localGet, spLocal}})
}
