package shrink

import "bytes"

// readSegments returns memory from address 0, as a data section fills it.
func readSegments(r *reader) (memory []byte) {
	for range r.number() {
		kind, opening, address, closing, content := r.number(), opcode(r.byte()), int(r.signed()), opcode(r.byte()), r.bytes()
		if r.failed || kind != 0 || opening != i32Const || address < 0 || closing != end {
			r.failed = true
			return nil
		}
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	return memory
}

// segments writes a data section that skips only long runs of zeros. The linker skips
// some 60,000 short ones, whose addresses cost far more after gzip than the zeros do.
func segments(memory []byte) []byte {
	longRun := make([]byte, 4096)
	var count int
	var all []byte
	for rest := memory; ; count++ {
		if rest = bytes.TrimLeft(rest, "\x00"); len(rest) == 0 {
			return append(appendNumber(nil, count), all...)
		}
		address := len(memory) - len(rest)
		var content []byte
		content, rest, _ = bytes.Cut(rest, longRun)
		all = appendBytes(appendCode(append(all, 0), code{{i32Const, int64(address)}, {end, 0}}), content)
	}
}
