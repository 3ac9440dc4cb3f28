package shrink

// scaffolding is what surrounds the pieces of one function.
type scaffolding struct {
	pieceAt        []int64 // for each pc
	loops, unwinds bool
}

// takeScaffolding returns the code from the start of the first piece to the end of the last.
func takeScaffolding(c code) (s scaffolding, pieces code, known bool) {
	if !c.startsWith(reloadSP) {
		return s, nil, false
	}
	c = c[len(reloadSP):]
	opened := c
	for len(c) > 0 && (c[0].op == block || c[0].op == loop) {
		s.loops = s.loops || c[0].op == loop
		c = c[1:]
	}
	opened = opened[:len(opened)-len(c)]
	if !c.startsWith(goDispatch) {
		return s, nil, false
	}
	for c = c[len(goDispatch):]; len(c) > 0 && c[0].op == tableEntry; c = c[1:] {
		s.pieceAt = append(s.pieceAt, c[0].value)
	}

	opening, closing := repeat(block, s.lastPiece()+1), code{{unreachable, 0}}
	if s.loops {
		opening, closing = join(code{{loop, 0}}, opening), join(code{{end, 0}}, closing)
	}
	if s.unwinds = len(opened) > len(opening); s.unwinds {
		opening, closing = join(code{{block, 0}}, opening), join(closing, code{{end, 0}, {i32Const, 1}})
	}
	closing = append(closing, instruction{end, 0})
	if !opened.startsWith(opening) || len(opened) != len(opening) || !c.endsWith(closing) {
		return s, nil, false
	}
	return s, c[:len(c)-len(closing)], true
}

func (s scaffolding) lastPiece() int64 { return s.pieceAt[len(s.pieceAt)-1] }

// piece returns -1 for a pc outside the function.
func (s scaffolding) piece(pc int64) int64 {
	if pc < 0 || pc >= int64(len(s.pieceAt)) {
		return -1
	}
	return s.pieceAt[pc]
}
