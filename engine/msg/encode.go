package msg

import (
	"strconv"
	"strings"
)

// Encode writes m's code and arguments as text, so that a worker can reply in no language.
// The text has a line break only if the message has.
func (m M) Encode() string {
	if m.Empty() {
		return "t0,0:"
	}
	text := string(m.kind) + strconv.Itoa(len(m.args)) + "," + strconv.Itoa(len(m.text)) + ":" + m.text
	for _, arg := range m.args {
		text += arg.Encode()
	}
	return text
}

// Decode reads one message from the start of text, which [M.Encode] must have written.
func Decode(text string) (m M, rest string) {
	head, rest, _ := strings.Cut(text, ":")
	first, second, _ := strings.Cut(head[1:], ",")
	count, _ := strconv.Atoi(first)
	length, _ := strconv.Atoi(second)
	if head == "t0,0" {
		return M{}, rest
	}
	m, rest = M{&message{kind(head[0]), rest[:length], make([]M, count)}}, rest[length:]
	for i := range m.args {
		m.args[i], rest = Decode(rest)
	}
	return m, rest
}
