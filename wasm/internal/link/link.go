// Package link is the part of an address after its #: a game with its moves, or the
// settings of a worksheet. docs/playground.md has the format, which is kept for ever.
package link

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Longest is the most that a link may hold, in bytes. It leaves room for the longest position, escaped.
const Longest = 256 << 10

// Unescape undoes what browsers and chat programs do to a link, even several in turn.
// No position holds a % or a \, nor the & or ? with which they add to a link, so nothing is lost by it.
func Unescape(text string) string {
	for range 3 {
		var plain []byte
		for i := 0; i < len(text); i++ {
			if text[i] == '%' && i+3 <= len(text) {
				if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
					plain, i = append(plain, byte(code)), i+2
					continue
				}
			}
			plain = append(plain, text[i])
		}
		text = string(plain)
	}
	if added := strings.IndexAny(text, "&?"); added > 0 && isAddition(text[added+1:]) {
		text = text[:added]
	}
	return strings.ReplaceAll(text, `\`, "")
}

// isAddition tells an escaped bracket or a tracking code from a slip in the middle of a position.
func isAddition(text string) bool {
	name := text[:len(text)-len(strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz_"))]
	return slices.Contains([]string{"gt", "quot", "nbsp", "amp", "fbclid"}, name) || strings.HasPrefix(name, "utm_")
}

func isPunctuation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// Split takes an unescaped link apart at each "/key=" with a known key. A value
// ends in a letter or digit, so what follows that came from the sentence around the link.
func Split(text string, keys ...string) (head string, values map[string]string) {
	values = map[string]string{}
	for {
		slash := strings.LastIndexByte(strings.TrimRightFunc(text, isPunctuation), '/')
		key, value, found := strings.Cut(text[slash+1:], "=")
		if !found || !slices.Contains(keys, key) {
			return text, values
		}
		text, values[key] = text[:max(slash, 0)], strings.TrimRightFunc(value, isPunctuation)
	}
}
