package lesson

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/laststone/laststone/engine/msg"
)

// untranslated is what is the same in every language: a position, a formula, where a link leads, and an entity.
var untranslated = regexp.MustCompile("`[^`]*`" + `|\$\$[^$]+\$\$|\$[^$]+\$|\]\([^)]*\)|&\w+;`)

// prose is the one way by which a lesson's words reach the language in use: a paragraph, heading or cell at a time,
// as Markdown with its facts filled in. What a translator must not change stands in it as {1}, {2} and so on.
func prose(markdown string) string {
	var held []string
	entry := untranslated.ReplaceAllStringFunc(markdown, func(piece string) string {
		mark := "{" + strconv.Itoa(len(held)/2+1) + "}"
		if piece[0] == ']' {
			mark = "](" + mark + ")"
		}
		held = append(held, mark, piece)
		return mark
	})
	if translated := msg.Prose(entry).String(); translated != entry {
		return strings.NewReplacer(held...).Replace(translated)
	}
	return markdown
}

// plainProse is for text that is not read as Markdown.
func plainProse(text string) string { return curl(prose(text)) }

// translate replaces the words of each block. Its lines stay the author's, so the shape of a lesson never depends on its language.
func (r *reader) translate(document ast.Node) {
	paragraphs := r.newMarkdown(util.Prioritized(parser.NewParagraphParser(), 0)).Parser()
	ast.Walk(document, func(block ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || !block.HasChildren() || block.FirstChild().Type() != ast.TypeInline {
			return ast.WalkContinue, nil
		}
		written := strings.TrimSpace(r.sourceOf(block))
		if translated := prose(written); translated != written {
			start := len(r.source)
			r.source = append(r.source, translated+"\n"...)
			input := text.NewReader(r.source)
			input.SetPosition(0, text.NewSegment(start, len(r.source)))
			block.RemoveChildren(block)
			for paragraph := paragraphs.Parse(input).FirstChild(); paragraph != nil && paragraph.HasChildren(); {
				block.AppendChild(block, paragraph.FirstChild())
			}
		}
		return ast.WalkSkipChildren, nil
	})
}
