package progress

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine/msg"
)

const (
	magic   = "last-stone-progress"
	version = 2
	// MaxImport is the size of the largest file that is imported, in bytes.
	MaxImport = 1 << 20
)

var (
	ErrTooLarge = msg.New("that file is over 1 MB, far larger than any progress file")
	errEmpty    = msg.New("that file is empty")
	errForeign  = msg.New("that is not a Last Stone progress file")
	errNewer    = msg.New("that file comes from a newer version of Last Stone; reload this page while online, and try again")
	errCut      = msg.New("that file is cut short; export it again, or ask for it to be sent again")
	errDamaged  = msg.New("that file has been changed or damaged since it was exported")
)

// Text returns the record as a file, in plain ASCII with one fact to a line.
func (r Record) Text() string {
	var lines []string
	for key, entry := range r {
		lines = append(lines, fmt.Sprintf("%s %s %d %s\n", escape(key.Kind), escape(key.Name), entry.Time, escape(entry.Value)))
	}
	slices.Sort(lines)
	facts := strings.Join(lines, "")
	return fmt.Sprintf("%s %d\n%send %s\n", magic, version, facts, checksum(strings.Fields(facts)))
}

// Parse reads a file of any version so far. It goes by words, so line endings, indentation and rewrapping do no harm.
func Parse(text string) (Record, error) {
	record, found, err := parse(text)
	if err == nil && found == 1 {
		record = record.upgraded(record.beginning())
	}
	return record, err
}

func parse(text string) (_ Record, foundVersion int, _ error) {
	words := strings.Fields(text)
	switch {
	case len(words) == 0:
		return nil, 0, errEmpty
	case words[0] != magic:
		return nil, 0, errForeign
	case len(words) < 2:
		return nil, 0, errCut
	}
	found, _ := strconv.Atoi(words[1])
	if found > version {
		return nil, 0, errNewer
	} else if found < 1 {
		return nil, 0, errDamaged
	}
	end := len(words) - 2
	if end < 2 || words[end] != "end" || len(words[end+1]) < len(checksum(nil)) {
		if slices.Contains(words[:end], "end") {
			return nil, 0, errDamaged
		}
		return nil, 0, errCut
	}
	if words[end+1] != checksum(words[2:end]) || (end-2)%4 != 0 {
		return nil, 0, errDamaged
	}
	record := Record{}
	for i := 2; i < end; i += 4 {
		// 52 bits leave room to count up, and reach beyond the year 100,000.
		time, err := strconv.ParseUint(words[i+2], 10, 52)
		if err != nil {
			return nil, 0, errDamaged
		}
		record[Key{unescape(words[i]), unescape(words[i+1])}] = Entry{int64(time), unescape(words[i+3])}
	}
	return record, found, nil
}

// checksum is 32-bit FNV-1a over the words, joined by single spaces.
func checksum(words []string) string {
	sum := fnv.New32a()
	sum.Write([]byte(strings.Join(words, " ")))
	return fmt.Sprintf("%08x", sum.Sum32())
}

// escape makes any text one word: _ for a space, %XX for what is not plain, and - for nothing.
func escape(text string) string {
	var word []byte
	for _, b := range []byte(text) {
		switch {
		case b == ' ':
			word = append(word, '_')
		case b < ' ' || b > '~' || b == '%' || b == '_' || text == "-":
			word = fmt.Appendf(word, "%%%02X", b)
		default:
			word = append(word, b)
		}
	}
	if word == nil {
		return "-"
	}
	return string(word)
}

func unescape(word string) string {
	var text []byte
	for i := 0; i < len(word) && word != "-"; i++ {
		b := word[i]
		if b == '_' {
			b = ' '
		} else if b == '%' && i+2 < len(word) {
			if code, err := strconv.ParseUint(word[i+1:i+3], 16, 8); err == nil {
				b, i = byte(code), i+2
			}
		}
		text = append(text, b)
	}
	return string(text)
}
