package shrink

import "slices"

const headerSize = 8

const (
	importSection = 2
	codeSection   = 10
	dataSection   = 11
	countSection  = 12
)

// A module is a WebAssembly file, with its code and data taken apart.
type module struct {
	header   []byte
	sections []section
	imports  int      // how many function numbers come before that of bodies[0]
	bodies   [][]byte // of the functions
	memory   []byte   // from address 0, as the data segments fill it
}

type section struct {
	id      byte
	content []byte
}

func readModule(file []byte) (m *module, known bool) {
	r := reader{rest: file}
	m = &module{header: r.take(headerSize)}
	for r.more() {
		s := section{r.byte(), r.bytes()}
		m.sections = append(m.sections, s)
		content := reader{rest: s.content}
		switch s.id {
		case importSection:
			m.imports = content.number() // Go imports only functions
		case codeSection:
			for count := content.number(); count > 0 && !content.failed; count-- {
				m.bodies = append(m.bodies, content.bytes())
			}
		case dataSection:
			m.memory = readSegments(&content)
		case countSection: // which pins the number of segments
			return nil, false
		}
		r.failed = r.failed || content.failed
	}
	return m, !r.failed
}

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

// file writes the data as one segment. The linker cuts it into some 60,000 to skip
// runs of zeros, and their addresses cost far more after gzip than the zeros do.
func (m *module) file() []byte {
	file := slices.Clone(m.header)
	for _, s := range m.sections {
		switch s.id {
		case codeSection:
			s.content = appendNumber(nil, len(m.bodies))
			for _, body := range m.bodies {
				s.content = appendBytes(s.content, body)
			}
		case dataSection:
			oneSegmentAtZero := []byte{1, 0, byte(i32Const), 0, byte(end)}
			s.content = appendBytes(oneSegmentAtZero, m.memory)
		}
		file = appendBytes(append(file, s.id), s.content)
	}
	return file
}
