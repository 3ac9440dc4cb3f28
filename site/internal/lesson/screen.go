package lesson

import (
	"bytes"
	"errors"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

var kindScreenMark = ast.NewNodeKind("ScreenMark")

// screenMark is the [[ or the ]] around words about the controls, which a handout leaves out.
type screenMark struct {
	ast.BaseInline
	opens bool
}

func (m *screenMark) Kind() ast.NodeKind { return kindScreenMark }

func (m *screenMark) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

type screenParser struct{}

func (screenParser) Trigger() []byte { return []byte{'[', ']'} }

func (screenParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if !bytes.HasPrefix(line, []byte{line[0], line[0]}) {
		return nil
	}
	block.Advance(2)
	return &screenMark{opens: line[0] == '['}
}

func screenMarkup(node ast.Node) (string, error) {
	opens, step, markup := node.(*screenMark).opens, ast.Node.PreviousSibling, "</span>"
	if opens {
		step, markup = ast.Node.NextSibling, `<span class="on-screen">`
	}
	other := step(node)
	for other != nil && other.Kind() != kindScreenMark {
		other = step(other)
	}
	if other == nil || other.(*screenMark).opens == opens {
		return "", errors.New("[[ and ]] come in pairs, within one paragraph")
	}
	return markup, nil
}
