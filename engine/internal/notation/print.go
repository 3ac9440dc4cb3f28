package notation

import "strconv"

// Print is a game's name and some numbers.
func Print(game string, numbers []int64) string {
	text := []byte(game)
	for _, n := range numbers {
		text = strconv.AppendInt(append(text, ' '), n, 10)
	}
	return string(text)
}

// Ending is the last word of a game whose default is normal play.
func Ending(misere bool) string {
	if misere {
		return " misere"
	}
	return ""
}
