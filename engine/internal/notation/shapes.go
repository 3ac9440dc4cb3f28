package notation

import (
	"strings"
	"unicode"

	"github.com/laststone/laststone/engine/msg"
)

// PictureExample is a TacTix board, for messages.
const PictureExample = "tactix oo.o/oooo/..oo"

func gridSign(r rune) rune {
	switch r {
	case '●', '○':
		return 'o'
	case '·':
		return '.'
	}
	return r
}

// liftGrid takes the picture of a TacTix board out of a part, since its dots are no punctuation.
func liftGrid(text string) (rest string, grid []string, err error) {
	if !strings.Contains(text, "tactix") {
		return text, nil, nil
	}
	if strings.Contains(text, "●") && strings.Contains(text, "○") {
		return "", nil, msg.New(`"○" beside "●" could be a counter or an empty place: write o for a counter and a dot for none`)
	}
	var others strings.Builder
	var gap, between string // the gap since the last row, and the first that parted two
	for text = strings.Map(gridSign, text); text != ""; {
		end := len(text)
		if space := strings.IndexFunc(text, unicode.IsSpace); space >= 0 {
			end = len(text) - len(strings.TrimLeft(text[space:], spaces))
		}
		word := text[:end]
		text = text[end:]
		if picture := strings.Trim(word, spaces+`"'()[],`); !strings.ContainsAny(picture, "o.") || strings.Trim(picture, "o./|,") != "" {
			others.WriteString(word)
			gap += word
			continue
		}
		for {
			start := strings.IndexAny(word, "o.")
			if start < 0 {
				break
			}
			after := strings.TrimLeft(word[start:], "o.")
			if gap = separator(gap + word[:start]); len(grid) == 1 {
				between = gap
			} else if len(grid) > 1 && gap != between {
				return "", nil, msg.New(`the picture is parted in two ways, so it could be two boards: give one, with / between its rows and no spaces, as in "{example}"`, PictureExample)
			}
			grid, gap, word = append(grid, word[start:len(word)-len(after)]), "", after
		}
		gap = word
	}
	return others.String(), grid, nil
}

// readSize reads 4x7, if that is what comes next.
func (r *reader) readSize() (found bool, err error) {
	rest := r.tokens[r.at:]
	if len(rest) < 3 || !rest[0].isNumber() || rest[1].text != "x" && rest[1].text != "by" || !rest[2].isNumber() {
		return false, nil
	}
	if r.Size != nil {
		return true, msg.New("there are two sizes: keep one, as in {example}", "4x7")
	}
	down, err := plainNumber(r.tokens[:r.at+1], r.at)
	across, acrossErr := r.number(r.at+2, false)
	r.Size, r.at = []int64{down, across}, r.at+3
	if err != nil {
		return true, err
	}
	return true, acrossErr
}

// atBareCode reports whether an octal game's code comes next, with no "code=" before it.
func (r *reader) atBareCode() bool {
	rest := r.tokens[r.at:]
	return r.Game == "octal" && r.Code == "" && rest[0].isNumber() &&
		(strings.HasSuffix(rest[0].before, " .") || (rest[0].text == "0" || rest[0].text == "4") && len(rest) > 1 && rest[1].before == ".")
}

// ErrNoPoint refuses what is no octal code at all.
var ErrNoPoint = msg.New(`"code" needs digits with a point, as in {example}`, "code=0.77")

// readCode reads an octal code, with or without its leading 0.
func (r *reader) readCode() error {
	rest := r.tokens[r.at:]
	switch {
	case len(rest) > 0 && rest[0].isNumber() && strings.HasSuffix(rest[0].before, "."):
		r.Code, r.at = "0."+rest[0].text, r.at+1
	case len(rest) > 1 && rest[0].isNumber() && rest[1].isNumber() && rest[1].before == "." && !strings.HasSuffix(rest[0].before, "-"):
		r.Code, r.at = rest[0].text+"."+rest[1].text, r.at+2
	default:
		return ErrNoPoint
	}
	return nil
}
