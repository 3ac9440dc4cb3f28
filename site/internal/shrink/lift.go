package shrink

// Go must be able to leave a function at any call and come back later, so it cuts the
// function into numbered pieces, and enters it through a table (cmd/internal/obj/wasm):
//
//	block                 leaving this returns 1, "unwind"
//	  loop                every jump sets the pc and comes back here
//	    block ... block   one for each piece
//	      br_table        from the pc to its piece
//	    end  piece 0  end  piece 1 ...
//	  end
//	end
//
// Lifting replaces that scaffolding with the instructions below, which say what it means.
const (
	label      opcode = 0x200 + iota // the start of a piece
	jump                             // to a piece
	jumpIf                           // to a piece
	pushReturn                       // before a call that comes back at the next label; holds Go's pc for that
	unwindIf                         // after such a call
	growStack                        // calls a morestack, which runs the function again from the start
	panicOnNil                       // calls sigpanic, which does not come back
)

var (
	reloadSP   = code{{globalGet, spGlobal}, {localSet, spLocal}}
	makeRoom   = code{{localGet, spLocal}, {i32Const, 8}, {i32Sub, 0}, {localTee, spLocal}, {globalSet, spGlobal}, {localGet, spLocal}}
	goPush     = join(makeRoom, code{{i64Const, anyValue}, {i64Store, 0}})
	goUnwind   = join(reloadSP, code{{brIf, anyValue}})
	goLastCall = join(code{{ifThen, 0}}, goPush, code{{i32Const, 0}, {call, anyValue}}, goUnwind, code{{end, 0}})
	goJump     = code{{i32Const, anyValue}, {localSet, pcLocal}, {br, anyValue}}
	goJumpIf   = join(code{{ifThen, 0}}, goJump, code{{end, 0}})
	goDispatch = code{{localGet, pcLocal}, {brTable, anyValue}}
)

// lift reads the code of the function at the address entry. It accepts no branch but Go's own.
func lift(c code, entry int64, sigpanic int64) (lifted code, s scaffolding, known bool) {
	s, c, known = takeScaffolding(c)
	if !known {
		return nil, s, false
	}
	piece := int64(-1)
	// Both take the number of ifs that are open around the branch.
	isJump := func(c code, ifs int64) bool {
		return s.loops && s.piece(c[0].value) >= 0 && c[2].value == s.lastPiece()-piece+ifs
	}
	isUnwind := func(branch instruction, ifs int64) bool {
		depth := s.lastPiece() - piece + ifs
		if s.loops {
			depth++
		}
		return s.unwinds && branch.value == depth
	}
	for len(c) > 0 {
		in, length := c[0], 1
		switch {
		case c.startsWith(goJumpIf) && isJump(c[1:], 1):
			in, length = instruction{jumpIf, s.piece(c[1].value)}, len(goJumpIf)
		case c.startsWith(goJump) && isJump(c, 0):
			in, length = instruction{jump, s.piece(c[0].value)}, len(goJump)
		case c.startsWith(goLastCall) && isUnwind(c[len(goLastCall)-2], 1):
			address, callee := c[1+len(makeRoom)].value, c[2+len(goPush)].value
			if in, length = (instruction{growStack, callee}), len(goLastCall); callee == sigpanic {
				in.op = panicOnNil
			} else if address != entry {
				return nil, s, false
			}
		case c.startsWith(goPush) && s.piece(c[len(makeRoom)].value-entry) == piece+1:
			in, length = instruction{pushReturn, c[len(makeRoom)].value - entry}, len(goPush)
		case c.startsWith(goUnwind) && isUnwind(c[len(reloadSP)], 0):
			in, length = instruction{unwindIf, 0}, len(goUnwind)
		case in.op == end:
			piece++
			in = instruction{label, piece}
		case in.op == block, in.op == loop, in.op == ifThen, in.op == br, in.op == brIf, in.op == brTable:
			return nil, s, false
		}
		lifted, c = append(lifted, in), c[length:]
	}
	return lifted, s, piece == s.lastPiece() && callsAreWhole(lifted)
}

// callsAreWhole checks that every call that may unwind had its return address recognised, and ends its piece.
func callsAreWhole(c code) bool {
	pushed := false
	for i, in := range c {
		switch in.op {
		case pushReturn, label:
			if pushed {
				return false
			}
			pushed = in.op == pushReturn
		case unwindIf:
			if !pushed || !c[i+1:].startsWith(code{{label, anyValue}}) {
				return false
			}
			pushed = false
		}
	}
	return !pushed
}
