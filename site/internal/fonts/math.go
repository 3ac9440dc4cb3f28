package fonts

import (
	"encoding/binary"
	"slices"
)

// mathConstants cuts a MATH table down to its constants, which name no glyphs.
// Without them each browser guesses how far to raise an exponent, and Firefox guesses high.
func mathConstants(whole []byte) []byte {
	const (
		header, constants, glyphInfo, variants = 10, 214, 8, 10 // sizes in bytes
		firstRecord, records                   = 8, 51
	)
	var table []byte
	for _, field := range []uint16{1, 0, header, header + constants, header + constants + glyphInfo} {
		table = binary.BigEndian.AppendUint16(table, field)
	}
	table = slices.Concat(table, whole[binary.BigEndian.Uint16(whole[4:]):][:constants], make([]byte, glyphInfo+variants))
	// A record is a value, and the offset of corrections for small sizes, which are left behind.
	for record := range records {
		binary.BigEndian.PutUint16(table[header+firstRecord+4*record+2:], 0)
	}
	return table
}
