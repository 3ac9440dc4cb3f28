package shrink

import "slices"

// rewrite returns a new body for f, and changes f's tables to go with it.
// If anything in f is not as Go's compiler writes it, both stay as they are.
func rewrite(f *function, body []byte, sigpanic int64) []byte {
	r := reader{rest: body}
	locals := readLocals(&r)
	original := readCode(&r)
	if r.failed || !canRenumber(f) || len(locals) == 0 || len(locals) > mostLocals || locals[0] != i32Type {
		return body
	}
	lifted, scaffolding, known := lift(original, f.address(), sigpanic)
	recovery := scaffolding.piece(int64(f.Recovery))
	if !known || recovery < 0 {
		return body
	}
	renumbered, pcOfPiece := renumber(simplify(lifted), recovery)
	f.Recovery = uint32(pcOfPiece[recovery])
	renumberTables(f, renumbered)

	locals = addLocals(renumbered, locals)
	frameSize := slices.Max(f.frameSizes)
	improved := simplify(bypassLocals(renumbered))
	if frameSize > 0 {
		improved = useFrameLocal(improved, frameSize)
	}
	return appendCode(appendLocals(nil, locals), lower(improved, f.address(), frameSize))
}
