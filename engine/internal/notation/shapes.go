package notation

import (
	"errors"
	"fmt"
	"strings"
)

var gridSigns = strings.NewReplacer("●", "o", "○", "o", "·", ".", "…", "...")

// liftGrid takes the picture of a TacTix board out of a part, since its dots are no punctuation.
func liftGrid(text string) (rest string, grid []string) {
	if !strings.Contains(text, "tactix") {
		return text, nil
	}
	words := strings.Fields(gridSigns.Replace(text))
	for i, word := range words {
		picture := strings.Trim(word, `"'()[],`)
		if strings.ContainsAny(picture, "o.") && strings.Trim(picture, "o./|,") == "" {
			grid = append(grid, strings.FieldsFunc(picture, func(r rune) bool { return r != 'o' && r != '.' })...)
			words[i] = ""
		}
	}
	return strings.Join(words, " "), grid
}

// readSize reads 4x7, if that is what comes next.
func (r *reader) readSize() (found bool, err error) {
	rest := r.tokens[r.at:]
	if len(rest) < 3 || !rest[0].isNumber() || rest[1].text != "x" && rest[1].text != "by" || !rest[2].isNumber() {
		return false, nil
	}
	if r.Size != nil {
		return true, errors.New("there are two sizes: keep one, as in 4x7")
	}
	down, err := number(r.tokens[:r.at+1], r.at)
	across, acrossErr := number(r.tokens, r.at+2)
	r.Size, r.at = []int64{down, across}, r.at+3
	if err != nil {
		return true, err
	}
	return true, acrossErr
}

// readSet reads the numbers after "set". Where the rows are still to come, a bare space ends them.
func (r *reader) readSet() error {
	first := r.at
	for ; r.at < len(r.tokens) && r.tokens[r.at].isNumber(); r.at++ {
		before := r.tokens[r.at].before
		if r.at > first && len(r.Numbers) == 0 && !strings.Contains(before, ",") {
			if r.at == first+1 && before == " " {
				return errors.New(`it is unclear where the set ends and the rows begin: put the rows first, as in "subtract 10 14 set=1,3,4"`)
			}
			break
		}
		if r.at > first+1 && strings.Contains(before, ",") != strings.Contains(r.tokens[first+1].before, ",") {
			return fmt.Errorf(`%s could be a take or a row: put all the rows first, as in "subtract 10 14 set=1,3,4"`, quote(r.tokens[r.at].text))
		}
		if strings.Contains(before, "..") || r.at > first && strings.Contains(before, "-") {
			return fmt.Errorf("%s could be a range: list every take, as in set=1,2,3", quote(r.tokens[r.at-1].text+before+r.tokens[r.at].text))
		}
		// Commas in a set always part numbers, so the next token is checked only for other joins.
		end := r.at + 1
		if end < len(r.tokens) && r.tokens[end].before != "," {
			end = len(r.tokens)
		}
		take, err := number(r.tokens[:end], r.at)
		if err != nil {
			return fmt.Errorf("set: %w", err)
		}
		r.Set = append(r.Set, take)
	}
	if r.at == first {
		return errors.New(`"set" needs the takes that are allowed, as in set=1,3,4`)
	}
	return nil
}

// readCode reads an octal code, with or without its leading 0.
func (r *reader) readCode() error {
	rest := r.tokens[r.at:]
	switch {
	case len(rest) > 0 && rest[0].isNumber() && strings.HasSuffix(rest[0].before, "."):
		r.Code, r.at = "0."+rest[0].text, r.at+1
	case len(rest) > 1 && rest[0].isNumber() && rest[1].isNumber() && rest[1].before == "." && !strings.HasSuffix(rest[0].before, "-"):
		r.Code, r.at = rest[0].text+"."+rest[1].text, r.at+2
	default:
		return errors.New(`"code" needs digits with a point, as in code=0.77`)
	}
	return nil
}
