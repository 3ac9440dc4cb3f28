package shrink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The runtime's table of functions is laid out by pcHeader in runtime/symtab.go,
// _func in runtime/runtime2.go, and internal/abi/symtab.go.
var tableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Offsets in the table's header, and in the moduledata that points to it.
const (
	countField, namesField, pcTablesField, indexField = 8, 32, 56, 64
	bucketsField, dataField                           = 152, 320
)

// firstEntry is the number by which Go code knows the first function. An address is such a number, then 16 bits of pc.
const firstEntry = 0x1000

// A record is the fixed part of what the runtime knows of a function.
type record struct {
	Entry, Name, ArgumentSize uint32
	Recovery                  uint32 // the pc to go on from after a recovered panic, or 0
	FrameSizes, Files, Lines  uint32 // offsets of pcTables
	TableCount, Unit, Line    uint32
	ID, Flags, _, DataCount   uint8
}

// Offsets in a record, and its size.
const tableCountField, dataCountField, recordSize = 28, 43, 44

const assemblyFlag = 4

// Places among a function's further tables, and among its data.
const (
	unsafePoints, stackMaps, inlinedCalls, liveArguments = 0, 1, 2, 3
	argumentLayout, argumentLiveness, wrapped            = 5, 6, 7
)

// What a record holds in place of an offset, for a table or for data that it lacks.
const noTable, noData = 0, 1<<32 - 1

// A function is a record with all that it points to.
type function struct {
	record
	name       string
	frameSizes pcTable
	tables     []pcTable
	data       [][]byte
}

func (f *function) address() int64 { return int64(f.Entry) << 16 }

// A region is a part of a module's memory.
type region struct {
	address int
	content []byte
}

// replace reports whether the new content fits.
func (r region) replace(content []byte) bool {
	clear(r.content)
	return copy(r.content, content) == len(content)
}

// A functionTable lists a module's functions in the order of their bodies.
type functionTable struct {
	functions []*function

	// In the order of their addresses. The names include those of files.
	names, pcTables, index, records, data, buckets region
}

func word(at []byte, offset int) int { return int(binary.LittleEndian.Uint32(at[offset:])) }

// only returns where part is, if it is there just once.
func only(memory, part []byte) (address int, found bool) {
	return bytes.Index(memory, part), bytes.Count(memory, part) == 1
}

func readFunctionTable(m *module) (t functionTable, known bool) {
	header, found := only(m.memory, tableMagic)
	if !found || word(m.memory, header+countField) != len(m.bodies) {
		return t, false
	}
	inHeader := func(field int) int { return header + word(m.memory, header+field) }
	firstFields, _ := binary.Append(nil, binary.LittleEndian, []uint64{uint64(header), uint64(inHeader(namesField))})
	moduleData, found := only(m.memory, firstFields)
	if !found {
		return t, false
	}
	index, buckets := inHeader(indexField), word(m.memory, moduleData+bucketsField)
	bounds := []int{
		inHeader(namesField), inHeader(pcTablesField), index, index + word(m.memory, index+4),
		word(m.memory, moduleData+dataField), buckets, buckets + bucketsSize(len(m.bodies)), len(m.memory),
	}
	if !slices.IsSorted(bounds) {
		return t, false
	}
	for i, r := range []*region{&t.names, &t.pcTables, &t.index, &t.records, &t.data, &t.buckets} {
		*r = region{bounds[i], m.memory[bounds[i]:bounds[i+1]]}
	}

	dataOffsets := make([][]int, len(m.bodies))
	for i := range m.bodies {
		var f *function
		if f, dataOffsets[i] = t.readFunction(m.memory[index+word(t.index.content, indexEntrySize*i+4):]); int(f.Entry) != firstEntry+i {
			return t, false
		}
		t.functions = append(t.functions, f)
	}
	t.readData(dataOffsets)
	return t, true
}

func (t functionTable) readFunction(place []byte) (f *function, dataOffsets []int) {
	f = &function{}
	next, _ := binary.Decode(place, binary.LittleEndian, &f.record)
	name, _, _ := bytes.Cut(t.names.content[f.Name:], []byte{0})
	f.name, f.frameSizes = string(name), readPCTable(t.pcTables.content, int(f.FrameSizes))
	for range f.TableCount {
		f.tables = append(f.tables, readPCTable(t.pcTables.content, word(place, next)))
		next += 4
	}
	for range f.DataCount {
		dataOffsets = append(dataOffsets, word(place, next))
		next += 4
	}
	return f, dataOffsets
}

// readData takes each datum to reach to the next, since none states its size.
func (t functionTable) readData(offsets [][]int) {
	starts := append(slices.Concat(offsets...), len(t.data.content))
	slices.Sort(starts)
	for i, f := range t.functions {
		f.data = make([][]byte, len(offsets[i]))
		for j, offset := range offsets[i] {
			if offset != noData {
				next, _ := slices.BinarySearch(starts, offset+1)
				f.data[j] = slices.Clone(t.data.content[offset:starts[next]])
			}
		}
	}
}
