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

// Sized is a game's name and the size of its board.
func Sized(game string, rows, columns int64) string {
	return game + " " + strconv.FormatInt(rows, 10) + "x" + strconv.FormatInt(columns, 10)
}

// Ending is the last word of a game whose default is normal play.
func Ending(misere bool) string {
	if misere {
		return " misere"
	}
	return ""
}
