package shrink

import (
	"encoding/binary"
	"math"
	"slices"
)

type opcode uint16

const (
	unreachable  opcode = 0x00
	nop          opcode = 0x01
	block        opcode = 0x02
	loop         opcode = 0x03
	ifThen       opcode = 0x04
	end          opcode = 0x0b
	br           opcode = 0x0c
	brIf         opcode = 0x0d
	brTable      opcode = 0x0e
	ret          opcode = 0x0f
	call         opcode = 0x10
	callIndirect opcode = 0x11
	drop         opcode = 0x1a
	choose       opcode = 0x1b // "select"
	localGet     opcode = 0x20
	localSet     opcode = 0x21
	localTee     opcode = 0x22
	globalGet    opcode = 0x23
	globalSet    opcode = 0x24
	i32Load      opcode = 0x28 // the first load
	i64Load      opcode = 0x29
	i32Load8U    opcode = 0x2d
	i64Load32U   opcode = 0x35 // the last load
	i32Store     opcode = 0x36 // the first store
	i64Store     opcode = 0x37
	i64Store32   opcode = 0x3e // the last store
	i32Const     opcode = 0x41
	i64Const     opcode = 0x42
	f32Const     opcode = 0x43
	f64Const     opcode = 0x44
	i32Eqz       opcode = 0x45 // the first operator on numbers
	i32LtU       opcode = 0x49
	i64Eqz       opcode = 0x50
	i64Eq        opcode = 0x51
	i64Ne        opcode = 0x52
	i64LtS       opcode = 0x53
	i64LtU       opcode = 0x54
	i64GtS       opcode = 0x55
	i64GtU       opcode = 0x56
	i64LeS       opcode = 0x57
	i64LeU       opcode = 0x58
	i64GeS       opcode = 0x59
	i64GeU       opcode = 0x5a
	f64Ge        opcode = 0x66 // the last comparison
	i32Add       opcode = 0x6a
	i32Sub       opcode = 0x6b
	i32Mul       opcode = 0x6c
	i32DivU      opcode = 0x6e
	i32Rotr      opcode = 0x78
	i64Add       opcode = 0x7c
	i64Rotr      opcode = 0x8a
	wrap         opcode = 0xa7 // i32.wrap_i64
	extend       opcode = 0xad // i64.extend_i32_u
	i64Extend32S opcode = 0xc4 // the last operator on numbers

	prefix     opcode = 0xfc
	firstTrunc opcode = 0xfc00
	lastTrunc  opcode = 0xfc07
	memoryCopy opcode = 0xfc0a
	memoryFill opcode = 0xfc0b

	tableEntry opcode = 0x100 // one of the depths that follow a brTable
)

const noResult = 0x40 // the type of every block that Go writes

func (op opcode) loads() bool      { return i32Load <= op && op <= i64Load32U }
func (op opcode) namesLocal() bool { return localGet <= op && op <= localTee }
func (op opcode) stores() bool     { return i32Store <= op && op <= i64Store32 }

// An instruction has at most one operand that matters: an index, a depth, an offset or a constant.
type instruction struct {
	op    opcode
	value int64
}

type code []instruction

// anyValue in a pattern matches every operand.
const anyValue = math.MinInt64

func (c code) startsWith(pattern code) bool {
	if len(c) < len(pattern) {
		return false
	}
	for i, want := range pattern {
		if c[i].op != want.op || c[i].value != want.value && want.value != anyValue {
			return false
		}
	}
	return true
}

func (c code) endsWith(pattern code) bool { return c[max(len(c)-len(pattern), 0):].startsWith(pattern) }

// readCode reads to the end, and fails on an instruction that Go's compiler does not write.
func readCode(r *reader) (c code) {
	expect := func(want byte) { r.failed = r.byte() != want || r.failed }
	for r.more() {
		op, value := opcode(r.byte()), int64(0)
		if op == prefix {
			op = op<<8 | opcode(r.byte())
		}
		switch {
		case op == block, op == loop, op == ifThen:
			expect(noResult)
		case op == br, op == brIf, op == brTable, op == call, localGet <= op && op <= globalSet:
			value = int64(r.number())
		case op == callIndirect:
			value = int64(r.number())
			expect(0)
		case op.loads(), op.stores():
			r.number() // the alignment, which is only a hint
			value = int64(r.number())
		case op == i32Const, op == i64Const:
			value = r.signed()
		case op == f32Const, op == f64Const:
			var bits [8]byte
			copy(bits[:], r.take(floatSize(op)))
			value = int64(binary.LittleEndian.Uint64(bits[:]))
		case op == memoryCopy:
			expect(0)
			expect(0)
		case op == memoryFill:
			expect(0)
		case op == unreachable, op == nop, op == end, op == ret, op == drop, op == choose:
		case i32Eqz <= op && op <= i64Extend32S, firstTrunc <= op && op <= lastTrunc:
		default:
			r.failed = true
		}
		c = append(c, instruction{op, value})
		for left := value; op == brTable && left >= 0 && !r.failed; left-- {
			c = append(c, instruction{tableEntry, int64(r.number())})
		}
	}
	return c
}

func floatSize(op opcode) int { return 4 << (op - f32Const) }

func appendCode(to []byte, c code) []byte {
	for _, in := range c {
		op := in.op
		if op>>8 == prefix {
			to = append(to, byte(prefix))
		}
		if op != tableEntry {
			to = append(to, byte(op))
		}
		switch {
		case op == block, op == loop, op == ifThen:
			to = append(to, noResult)
		case op == br, op == brIf, op == brTable, op == tableEntry, op == call, localGet <= op && op <= globalSet:
			to = appendNumber(to, int(in.value))
		case op == callIndirect:
			to = append(appendNumber(to, int(in.value)), 0)
		case op.loads(), op.stores():
			to = appendNumber(append(to, alignment(op)), int(in.value))
		case op == i32Const, op == i64Const:
			to = appendSigned(to, in.value)
		case op == f32Const, op == f64Const:
			to = append(to, binary.LittleEndian.AppendUint64(nil, uint64(in.value))[:floatSize(op)]...)
		case op == memoryCopy:
			to = append(to, 0, 0)
		case op == memoryFill:
			to = append(to, 0)
		}
	}
	return to
}

// alignment is the logarithm of the bytes that a load or a store moves.
func alignment(op opcode) byte {
	return [...]byte{2, 3, 2, 3, 0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 2, 3, 2, 3, 0, 1, 0, 1, 2}[op-i32Load]
}

func join(parts ...code) code { return slices.Concat(parts...) }

func repeat(op opcode, count int64) code { return slices.Repeat(code{{op, 0}}, int(count)) }
