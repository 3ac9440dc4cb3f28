package shrink

import (
	"bytes"
	"encoding/binary"
)

// The runtime's table of functions is laid out by pcHeader in runtime/symtab.go,
// _func in runtime/runtime2.go, and internal/abi/symtab.go.
var tableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in the table's header.
const countField, namesField, pcTablesField, indexField = 8, 32, 56, 64

// A record is the fixed part of what the runtime knows of a function.
type record struct {
	Entry, Name, ArgumentSize uint32
	Recovery                  uint32 // the pc to go on from after a recovered panic, or 0
	FrameSizes, Files, Lines  uint32 // offsets of pcTables
	TableCount, Unit, Line    uint32
	ID, Flags, _, DataCount   uint8
}

const assemblyFlag = 4

// Places among a function's further tables, and among its data.
const (
	unsafePoints, stackMaps, inlinedCalls, liveArguments = 0, 1, 2, 3
	argumentLayout, argumentLiveness                     = 5, 6
	noData                                               = 1<<32 - 1
)

// A function is a record with all that it points to.
type function struct {
	record
	name       string
	frameSizes pcTable
	tables     []pcTable
	data       []uint32
	place      []byte // of the record, in memory
}

// address is what Go code holds as the function's pc 0.
func (f *function) address() int64 { return int64(f.Entry) << 16 }

// A functionTable lists a module's functions in the order of their bodies. Its slices are parts of the module's memory.
type functionTable struct {
	functions []*function
	names     []byte // with the names of files, which follow them
	pcTables  []byte
}

func word(at []byte, offset int) int { return int(binary.LittleEndian.Uint32(at[offset:])) }

func readFunctionTable(m *module) (t functionTable, known bool) {
	if bytes.Count(m.memory, tableMagic) != 1 {
		return t, false
	}
	header := m.memory[bytes.Index(m.memory, tableMagic):]
	t.names = header[word(header, namesField):word(header, pcTablesField)]
	t.pcTables = header[word(header, pcTablesField):word(header, indexField)]
	index := header[word(header, indexField):]
	for i := range word(header, countField) {
		f := &function{place: index[word(index, 8*i+4):]}
		size, _ := binary.Decode(f.place, binary.LittleEndian, &f.record)
		name, _, _ := bytes.Cut(t.names[f.Name:], []byte{0})
		f.name, f.frameSizes = string(name), readPCTable(t.pcTables, int(f.FrameSizes))
		for range f.TableCount {
			f.tables = append(f.tables, readPCTable(t.pcTables, word(f.place, size)))
			size += 4
		}
		for range f.DataCount {
			f.data = append(f.data, uint32(word(f.place, size)))
			size += 4
		}
		t.functions = append(t.functions, f)
	}
	return t, true
}

// write puts the records back in their places, with their pcTables packed anew.
func (t functionTable) write() (fits bool) {
	packed, offsets := []byte{0}, map[string]uint32{"": 0} // to the runtime, offset 0 is "no table"
	pack := func(table pcTable) uint32 {
		encoded := string(table.encode())
		if _, stored := offsets[encoded]; !stored {
			offsets[encoded] = uint32(len(packed))
			packed = append(packed, encoded...)
		}
		return offsets[encoded]
	}
	for _, f := range t.functions {
		f.FrameSizes = pack(f.frameSizes)
	}
	for _, f := range t.functions {
		var rest []uint32
		for _, table := range f.tables {
			rest = append(rest, pack(table))
		}
		size, _ := binary.Encode(f.place, binary.LittleEndian, f.record)
		binary.Encode(f.place[size:], binary.LittleEndian, append(rest, f.data...))
	}
	clear(t.pcTables)
	return copy(t.pcTables, packed) == len(packed)
}
