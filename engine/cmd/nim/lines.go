package main

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/laststone/laststone/engine"
)

// eachLine hands over each line that is not blank, as soon as it ends. It takes
// any line ending, and the UTF-16 that Windows tools write. An overlong line is
// handed over as soon as it passes the limit, and its rest is dropped.
func eachLine(input io.Reader, use func(number int, line string)) error {
	reader := bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))
	var line []byte
	var previous byte
	for number := 1; ; {
		b, err := reader.ReadByte()
		if err != nil && err != io.EOF {
			return err
		}
		switch {
		case b == '\n' && previous == '\r':
		case b == '\n' || b == '\r' || err == io.EOF:
			if len(line) <= engine.MaxLine && !isBlank(line) {
				use(number, string(line))
			}
			if err == io.EOF {
				return nil
			}
			number, line = number+1, line[:0]
		case len(line) <= engine.MaxLine:
			if line = append(line, b); len(line) > engine.MaxLine {
				use(number, string(line))
			}
		}
		previous = b
	}
}

// isBlank also holds for an empty row of a spreadsheet, which is only separators.
func isBlank(line []byte) bool { return len(bytes.TrimSpace(bytes.Trim(line, ",; \t"))) == 0 }
