package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

var (
	// labels say that the rows come next, as in "heaps of 3, 4 and 5".
	labels = slices.Concat(strings.Fields("heaps piles stacks rows sizes position"), oneRow)
	oneRow = strings.Fields("heap pile stack")
	pieces = strings.Fields("stones stone counters counter coins coin matches match sticks stick tokens token objects object")
	// fillers change nothing: "Wythoff's game", "green Hackenbush", "the game of Nim with heaps 3 and 4".
	fillers = strings.Fields("and game green of the with")
	// lastWords may stand between "last" and "loses".
	lastWords = slices.Concat(pieces, strings.Fields("move player one to take"))
	keywords  = strings.Fields("rows cap set code players misere normal")
)

// comesNext reports whether these are the next tokens.
func (r *reader) comesNext(words ...string) bool {
	rest := r.tokens[r.at:]
	return slices.EqualFunc(rest[:min(len(rest), len(words))], words, func(t token, word string) bool { return t.text == word })
}

// readWord reads a word that is no game and no option, and that has just been passed.
func (r *reader) readWord(t token) error {
	switch word := t.text; {
	case word == "misere" || word == "normal":
		return r.setEnding(word)
	case word == "last":
		return r.readLastMove()
	case slices.Contains(labels, word) && len(r.Numbers) > 0:
		return fmt.Errorf(`%s could count the rows or be one of them: give only the stones in each row, as in "heaps 3, 4, 5"`, quote(r.tokens[r.rowsAt[len(r.rowsAt)-1]].text+" "+word))
	case slices.Contains(labels, word):
		r.label = word
	case slices.Contains(fillers, word), slices.Contains(pieces, word), word == "play" && r.Ending != "", word == "s" && t.before == "'":
	default:
		return r.unknownWord(word)
	}
	return nil
}

func (r *reader) setEnding(ending string) error {
	if r.Ending != "" && r.Ending != ending {
		return errors.New(`"misere" and "normal" contradict each other: keep one`)
	}
	r.Ending = ending
	return nil
}

// readLastMove reads the rest of "last stone loses" or "last player to move wins".
func (r *reader) readLastMove() error {
	for r.at < len(r.tokens) && slices.Contains(lastWords, r.tokens[r.at].text) {
		r.at++
	}
	switch {
	case r.comesNext("loses"):
		r.at++
		return r.setEnding("misere")
	case r.comesNext("wins"):
		r.at++
		return r.setEnding("normal")
	}
	return errors.New(`"last" starts no ending that I know: write "last stone loses" or "last stone wins"`)
}

// mends are what to write in place of some words that people try.
var mends = [][2]string{
	{"max maximum limit most take", "write cap= for the most stones from a row, or set= for the takes of a subtraction game"},
	{"win wins winning lose loses losing loss answer value", `leave out the answer, and for the ending write "misere" or "normal"`},
	{"zero one two three four five six seven eight nine ten hundred thousand million", "write numbers in plain digits"},
	{"to through", "give one position and list every row; a range of takes is written set=2..7"},
	{"x by", "a size is two numbers, as in 4x7"},
	{"plus", "join games with +"},
}

func (r *reader) unknownWord(word string) error {
	if word == "n" || word == "k" {
		return fmt.Errorf("%s means different things in different books: write rows= for the most rows in a move, or cap= for the most stones from a row", quote(word))
	}
	for _, mend := range mends {
		if slices.Contains(strings.Fields(mend[0]), word) {
			return fmt.Errorf("unknown word %s: %s", quote(word), mend[1])
		}
	}
	for _, known := range slices.Concat(r.games, keywords) {
		if isWithin(word, known, len(known)/3) {
			return fmt.Errorf("unknown word %s: write %s, if you meant that", quote(word), quote(known))
		}
	}
	return fmt.Errorf("unknown word %s: the games are %s, and the options rows, cap, set, code, players, misere and normal",
		quote(word), strings.Join(r.games, ", "))
}

// isWithin reports whether so many slips turn one word into another. A slip adds, drops or changes a letter.
func isWithin(a, b string, slips int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= slips
	}
	return slips > 0 && (isWithin(a[1:], b, slips-1) || isWithin(a, b[1:], slips-1) || isWithin(a[1:], b[1:], slips-1))
}
