package shrink

import "encoding/binary"

// A reader takes WebAssembly's encodings from the front of a slice. Past the end it gives zeros, and notes the failure.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) more() bool { return len(r.rest) > 0 && !r.failed }

func (r *reader) take(length int) []byte {
	if length < 0 || length > len(r.rest) {
		r.failed = true
		return nil
	}
	content := r.rest[:length]
	r.rest = r.rest[length:]
	return content
}

func (r *reader) byte() byte {
	if content := r.take(1); content != nil {
		return content[0]
	}
	return 0
}

// bytes reads a length, and then so many bytes.
func (r *reader) bytes() []byte { return r.take(r.number()) }

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.rest = r.rest[max(size, 0):]
	return int(value)
}

func (r *reader) signed() (value int64) {
	for shift := 7; ; shift += 7 {
		b := r.byte()
		value |= int64(b&0x7f) << (shift - 7)
		if b < 0x80 {
			spare := max(64-shift, 0)
			return value << spare >> spare
		}
	}
}

func appendNumber(to []byte, value int) []byte { return binary.AppendUvarint(to, uint64(value)) }

func appendBytes(to, content []byte) []byte {
	return append(appendNumber(to, len(content)), content...)
}

func appendSigned(to []byte, value int64) []byte {
	for ; value < -64 || value >= 64; value >>= 7 {
		to = append(to, byte(value)|0x80)
	}
	return append(to, byte(value)&0x7f)
}
