// Package pseudo is English in other letters, for tests. Whatever stays in plain letters under it has not passed through package msg.
package pseudo

import (
	"regexp"
	"strings"

	"github.com/laststone/laststone/engine/msg"
)

// Language has no word of ASCII letters.
var Language = msg.Language{Translate: translate}

var letters = []rune("ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŦÛṼŴẊÝŽåƀçđéƒĝĥîĵķļṁñöþǫŕšŧûṽŵẋýž")

// Text changes every letter of some words.
func Text(english string) string {
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", r); i >= 0 {
			return letters[i]
		}
		return r
	}, english)
}

// A tag may be cut short by an argument, as in <a href="{address}">.
var tagOrText = regexp.MustCompile(`</?[a-z][^>]*|&[a-z]+;|[^<&]+`)

func outsideTags(markup string) string {
	return tagOrText.ReplaceAllStringFunc(markup, func(piece string) string {
		if piece[0] == '<' || piece[0] == '&' {
			return piece
		}
		return Text(piece)
	})
}

// translate leaves alone the names, forms and keys of a pattern, and any HTML tags in it.
func translate(pattern string) (translated string) {
	for before, inside := "", ""; pattern != ""; {
		before, inside, pattern = msg.Cut(pattern)
		if translated += outsideTags(before); inside == "" {
			continue
		}
		_, _, branches := msg.Field(inside)
		translated += "{" + strings.TrimSuffix(inside, branches)
		for key, text := "", ""; branches != ""; {
			whole := branches
			if key, text, branches = msg.Cut(branches); key != whole {
				key += "{" + translate(text) + "}"
			}
			translated += key
		}
		translated += "}"
	}
	return translated
}

// Capitals alone name rows and squares, in any language.
var word = regexp.MustCompile(`[A-Za-z]*[a-z][A-Za-z]*`)

// English lists the words of a text that are still in English.
func English(text string) []string { return word.FindAllString(text, -1) }
