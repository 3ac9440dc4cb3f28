package browser_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine/msg/pseudo"
)

var (
	// In these calls a literal is a message, a selector, or an error that no reader is shown.
	notShown = regexp.MustCompile(`^(msg|errors)\.New$|\.(Find|FindAll|Closest|Matches)$`)
	shows    = regexp.MustCompile(`\.(SetTextContent|SetInnerHTML|Plain|Of)$|^view\.Text$`)
	markup   = regexp.MustCompile(`<[^>]*>?|\[[^\]]*\]?|%[a-z]`)
	sentence = regexp.MustCompile(`(^|\s)[A-Za-z]+,? +[a-z]+([\s.,…]|$)|^[A-Z][a-z]+[\s.…]`)
)

// bareWords lists the literals that read as a sentence, or that are put on the page, without being messages.
func bareWords(code ast.Node, shown bool) (found []*ast.BasicLit) {
	ast.Inspect(code, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			name := types.ExprString(node.Fun)
			found = append(found, bareWords(node.Fun, false)...)
			for _, arg := range node.Args {
				if _, isLiteral := arg.(*ast.BasicLit); !isLiteral || !notShown.MatchString(name) {
					found = append(found, bareWords(arg, shows.MatchString(name) || shown && name == "fmt.Sprintf")...)
				}
			}
			return false
		case *ast.BasicLit:
			text, _ := strconv.Unquote(node.Value)
			if text = markup.ReplaceAllString(text, " "); sentence.MatchString(text) || shown && pseudo.English(text) != nil {
				found = append(found, node)
			}
		}
		return true
	})
	return found
}

// This package runs only in a browser, so its source is read in place of what it says.
func TestEverySentenceIsAMessage(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	inside, _ := filepath.Glob("*/*.go")
	if len(paths) < 2 || len(inside) < 2 {
		t.Fatal("found no source")
	}
	files := token.NewFileSet()
	for _, path := range append(paths, inside...) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, literal := range bareWords(file, false) {
			t.Errorf("%v: %s does not pass through msg.New", files.Position(literal.Pos()), literal.Value)
		}
	}
}

func TestBareWordsAreCaught(t *testing.T) {
	for _, source := range []string{
		`cue("That was the last slide.")`, `e.find(".cue").SetTextContent("done")`, `e.SetInnerHTML(fmt.Sprintf("<b>%d left</b>", n))`,
		`"Exported " + name`, `msg.Plain("Close")`, `e.SetAttribute("aria-label", "Go on")`,
	} {
		if code, _ := parser.ParseExpr(source); len(bareWords(code, false)) != 1 {
			t.Errorf("%s passes", source)
		}
	}
}
