// Package mathml turns a small part of TeX into MathML, and refuses the rest.
package mathml

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"

	"github.com/laststone/laststone/engine/msg"
)

var operators = map[string]string{
	"+": "+", "-": "−", "=": "=", "<": "<", ">": ">", ",": ",", "/": "/",
	`\oplus`: "⊕", `\times`: "×", `\le`: "≤", `\ge`: "≥", `\ne`: "≠", `\cdots`: "⋯", `\dots`: "…",
	`\approx`: "≈",
}

var tokenPattern = regexp.MustCompile(`\\text\{[^{}]*\}|\\[a-zA-Z]+|\d+(?:\.\d+)?|\S`)

// Convert returns a formula as a math element, or as several if it is long and inline. A formula of numbers alone is
// also worked out, and is refused if it is false.
func Convert(tex string, display bool) (string, error) {
	tokens := tokenPattern.FindAllString(tex, -1)
	c := converter{tokens: tokens}
	items := c.items()
	switch {
	case c.err != nil:
		return "", fmt.Errorf("$%s$: %w", tex, c.err)
	case len(c.tokens) > 0:
		return "", fmt.Errorf("$%s$: a } has no {", tex)
	case isFalse(tokens):
		return "", fmt.Errorf("$%s$: false claim", tex)
	case display:
		return `<math display="block">` + strings.Join(items, "") + `</math>`, nil
	}
	return "<math>" + inPieces(items) + "</math>", nil
}

// Joint stands between the pieces of a long formula. Browsers do not agree on breaking a line within a math element.
const Joint = "</math><math>"

// With doubled text, a phone's line holds about so many items.
const longestWhole, shortestPiece = 8, 4

// breaksAfter matches a relation, a sum's or a product's sign, and mod.
var breaksAfter = regexp.MustCompile(`^<mo>([+−=≤≥≠≈⊕×]|&lt;|&gt;)</mo>$|^<mo lspace="0.3em"`)

// inPieces parts a long formula after some of its operators, outside brackets.
func inPieces(items []string) string {
	var out strings.Builder
	depth, length := 0, 0
	for i, item := range items {
		depth += strings.Count(item, "(") + strings.Count(item, "⌊") - strings.Count(item, ")") - strings.Count(item, "⌋")
		if length++; len(items) > longestWhole && length >= shortestPiece && depth == 0 && i < len(items)-2 && breaksAfter.MatchString(item) {
			// At the end of an element, an operator would lose its spacing.
			item, length = strings.Replace(item, "<mo>", `<mo form="infix">`, 1)+Joint, 0
		}
		out.WriteString(item)
	}
	return out.String()
}

type converter struct {
	tokens []string
	err    error
}

func (c *converter) take(token string) bool {
	found := len(c.tokens) > 0 && c.tokens[0] == token
	if found {
		c.tokens = c.tokens[1:]
	}
	return found
}

func (c *converter) items() (items []string) {
	for c.err == nil && len(c.tokens) > 0 && c.tokens[0] != "}" {
		item := c.atom()
		if c.take("_") {
			item = "<msub>" + item + c.atom() + "</msub>"
		}
		if c.take("^") {
			item = "<msup>" + item + c.atom() + "</msup>"
		}
		items = append(items, item)
	}
	return items
}

func (c *converter) atom() string {
	if len(c.tokens) == 0 {
		c.err = errors.New("the formula breaks off")
		return ""
	}
	token := c.tokens[0]
	c.tokens = c.tokens[1:]
	switch first := rune(token[0]); {
	case token == "{":
		group := strings.Join(c.items(), "")
		if !c.take("}") && c.err == nil {
			c.err = errors.New("a { has no }")
		}
		return "<mrow>" + group + "</mrow>"
	case token == "(" || token == ")":
		return `<mo stretchy="false" lspace="0" rspace="0">` + token + "</mo>"
	case token == `\lfloor` || token == `\rfloor`:
		return `<mo stretchy="false" lspace="0" rspace="0">` + map[string]string{`\lfloor`: "⌊", `\rfloor`: "⌋"}[token] + "</mo>"
	case token == `\varphi`:
		return `<mi mathvariant="normal">φ</mi>`
	case token == `\bmod`:
		return `<mo lspace="0.3em" rspace="0.3em">` + html.EscapeString(msg.New("mod").String()) + "</mo>"
	case operators[token] != "":
		return "<mo>" + html.EscapeString(operators[token]) + "</mo>"
	case strings.HasPrefix(token, `\text{`):
		return "<mtext>" + html.EscapeString(strings.ReplaceAll(msg.Prose(token[len(`\text{`):len(token)-1]).String(), " ", "\u00a0")) + "</mtext>"
	case unicode.IsDigit(first):
		return "<mn>" + token + "</mn>"
	case len(token) == 1 && unicode.IsLetter(first):
		// Otherwise a browser swaps in a maths italic, which the text face lacks.
		return `<mi mathvariant="normal">` + token + "</mi>"
	}
	c.err = fmt.Errorf("%s is not known in formulas", token)
	return ""
}
