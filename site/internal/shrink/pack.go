package shrink

import (
	"encoding/binary"
	"slices"
)

// A pool stores equal things once.
type pool struct {
	content []byte
	offsets map[string]uint32
}

func newPool(start []byte, offsetOfNothing uint32) *pool {
	return &pool{start, map[string]uint32{"": offsetOfNothing}}
}

func (p *pool) add(item []byte) uint32 {
	offset, stored := p.offsets[string(item)]
	if !stored {
		offset = uint32(len(p.content))
		p.offsets[string(item)] = offset
		p.content = append(p.content, item...)
	}
	return offset
}

// pack writes the functions back to memory, without what indexBuilder works out, and reports whether they fit.
func pack(t functionTable) bool {
	tables, data := newPool([]byte{0}, noTable), newPool(nil, noData)
	for _, f := range t.functions {
		f.FrameSizes = tables.add(f.frameSizes.encode())
	}
	var records []byte
	for _, f := range t.functions {
		var tableOffsets, dataOffsets []uint32
		for _, table := range f.tables {
			tableOffsets = append(tableOffsets, tables.add(table.encode()))
		}
		for _, datum := range f.data {
			dataOffsets = append(dataOffsets, data.add(datum))
		}
		tableOffsets, dataOffsets = trimmed(tableOffsets, noTable), trimmed(dataOffsets, noData)
		record := f.record
		record.Entry, record.TableCount, record.DataCount = 0, uint32(len(tableOffsets)), uint8(len(dataOffsets))
		records, _ = binary.Append(records, binary.LittleEndian, record)
		records, _ = binary.Append(records, binary.LittleEndian, slices.Concat(tableOffsets, dataOffsets))
	}
	clear(t.index.content[:indexEntrySize*len(t.functions)]) // one more entry marks the end
	clear(t.buckets.content)
	return t.pcTables.replace(tables.content) && t.records.replace(records) && t.data.replace(data.content)
}

// trimmed leaves off the absent ones at the end, as the runtime allows.
func trimmed(offsets []uint32, absent uint32) []uint32 {
	for len(offsets) > 0 && offsets[len(offsets)-1] == absent {
		offsets = offsets[:len(offsets)-1]
	}
	return offsets
}
