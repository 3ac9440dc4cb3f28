package shrink

import "slices"

// A frame's size differs from function to function, and so does the offset of every argument,
// which lies beyond the frame. With the size in a local, all functions spell these alike.

func goEpilogue(frameSize int64) code {
	return code{
		{localGet, spLocal}, {i32Const, frameSize}, {i32Add, 0}, {localTee, spLocal}, {globalSet, spGlobal},
		{localGet, spLocal}, {i32Const, 8}, {i32Add, 0}, {localTee, spLocal}, {globalSet, spGlobal}, {i32Const, 0}, {ret, 0},
	}
}

var pastFrame = code{{localGet, spLocal}, {localGet, frameLocal}, {i32Add, 0}}

// useFrameLocal expects frameLocal to hold frameSize.
func useFrameLocal(c code, frameSize int64) (out code) {
	prologue, epilogue := code{{localGet, spLocal}, {i32Const, frameSize}, {i32Sub, 0}}, goEpilogue(frameSize)
	for _, in := range c {
		out = append(out, in)
		switch {
		case out.endsWith(prologue):
			out[len(out)-2] = instruction{localGet, frameLocal}
		case out.endsWith(epilogue):
			out = append(append(out[:len(out)-len(epilogue)], pastFrame...), code{{i32Const, 8}, {i32Add, 0}, {globalSet, spGlobal}, {i32Const, 0}, {ret, 0}}...)
		case (in.op.loads() || in.op.stores()) && in.value >= frameSize && isOnStack(out):
			out[len(out)-1].value -= frameSize
			out = slices.Insert(out, endOfAddress(out), pastFrame[1:]...)
		}
	}
	return out
}
