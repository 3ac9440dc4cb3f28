package widgets_test

import (
	"html"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/laststone/laststone/wasm/internal/action"
)

// These read a widget's markup without regular expressions, which would take most of a monkey's time.

// garbled returns the first sign of a sentence gone wrong, or nothing.
func garbled(markup string) string {
	for _, sign := range []string{"%!", "NaN", "Inf", "`", "rows .", "The ."} {
		if strings.Contains(markup, sign) {
			return sign
		}
	}
	for _, plural := range []string{"1 stones", "1 rows", "1 groups", "1 bundles", "1 moves"} {
		for before, rest, found := strings.Cut(markup, plural); found; before, rest, found = strings.Cut(rest, plural) {
			if strings.TrimRight(before, "0123456789") == before && strings.ContainsAny(rest[:1], " .,") {
				return plural
			}
		}
	}
	return ""
}

func attribute(tag, name string) string {
	_, rest, _ := strings.Cut(tag, " "+name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return html.UnescapeString(value)
}

// textOf is markup with something else in place of each tag.
func textOf(markup, forTag string) string {
	var text strings.Builder
	for piece := range strings.SplitSeq(markup, "<") {
		_, after, _ := strings.Cut(piece, ">")
		text.WriteString(forTag + after)
	}
	return html.UnescapeString(text.String())
}

// linkIn is the game that a widget's way to the playground carries.
func linkIn(markup string) (text string, has bool) {
	_, rest, has := strings.Cut(markup, ` href="~/play/#`)
	text, _, _ = strings.Cut(rest, `"`)
	return text, has
}

// anyControl picks a name first and then a value, or the stones would crowd out the buttons.
func anyControl(markup string, random *rand.Rand) action.Action {
	var names []string
	controls := map[string][]string{}
	for piece := range strings.SplitSeq(markup, "<") {
		if !strings.HasPrefix(piece, "input") && !strings.HasPrefix(piece, "button") {
			continue
		}
		name := attribute(piece, "name")
		if controls[name] == nil {
			names = append(names, name)
		}
		controls[name] = append(controls[name], piece)
	}
	name := names[random.IntN(len(names))]
	control := controls[name][random.IntN(len(controls[name]))]
	if most, err := strconv.Atoi(attribute(control, "max")); err == nil {
		return action.Read(name, strconv.Itoa(random.IntN(2)*random.IntN(most+1)))
	}
	return action.Read(name, attribute(control, "value"))
}
