package shrink

import "slices"

const headerSize = 8

const (
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	startSection    = 8
	codeSection     = 10
	dataSection     = 11
	countSection    = 12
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
		case startSection, countSection: // of which Go writes neither
			return nil, false
		}
		r.failed = r.failed || content.failed
	}
	return m, !r.failed
}

// addStart adds a function that runs once, when memory has been filled and before anything else.
func (m *module) addStart(body []byte) {
	takesAndGivesNothing := []byte{0x60, 0, 0}
	m.addItem(functionSection, appendNumber(nil, m.addItem(typeSection, takesAndGivesNothing)))
	place := slices.IndexFunc(m.sections, func(s section) bool { return s.id > startSection })
	m.sections = slices.Insert(m.sections, place, section{startSection, appendNumber(nil, m.imports+len(m.bodies))})
	m.bodies = append(m.bodies, body)
}

// addItem lengthens a section that is a list.
func (m *module) addItem(id byte, item []byte) (index int) {
	s := &m.sections[slices.IndexFunc(m.sections, func(s section) bool { return s.id == id })]
	r := reader{rest: s.content}
	index = r.number()
	s.content = slices.Concat(appendNumber(nil, index+1), r.rest, item)
	return index
}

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
			s.content = segments(m.memory)
		}
		file = appendBytes(append(file, s.id), s.content)
	}
	return file
}
