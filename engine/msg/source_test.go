package msg_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine/msg"
)

var argumentName = regexp.MustCompile(`^[a-z][A-Za-z]*$`)

// malformed says what is wrong with a pattern, or nothing.
func malformed(pattern string) string {
	for before, inside := "", ""; pattern != ""; {
		if before, inside, pattern = msg.Cut(pattern); strings.ContainsAny(before, "{}") {
			return "its braces do not pair up"
		} else if inside == "" {
			continue
		}
		name, form, branches := msg.Field(inside)
		chooses := slices.Contains([]string{"plural", "select", "selectordinal"}, form)
		if !argumentName.MatchString(name) || !chooses && !slices.Contains([]string{"", "list", "listor", "capital", "quote"}, form+branches) {
			return "it cannot read {" + inside + "}"
		}
		key := ""
		for chooses && branches != "" {
			if key, inside, branches = msg.Cut(branches); malformed(inside) != "" {
				return malformed(inside)
			}
		}
		if chooses && strings.TrimSpace(key) != "other" {
			return `its last branch is not "other"`
		}
	}
	return ""
}

func callName(call *ast.CallExpr) string {
	if selector, is := call.Fun.(*ast.SelectorExpr); is {
		if from, is := selector.X.(*ast.Ident); is && from.Name == "msg" {
			return selector.Sel.Name
		}
	}
	return ""
}

// faultIn checks one call of msg.New or msg.Pattern.
func faultIn(call *ast.CallExpr) string {
	literal, isLiteral := call.Args[0].(*ast.BasicLit)
	if _, glued := call.Args[0].(*ast.BinaryExpr); glued || !isLiteral && callName(call) == "Pattern" {
		return "a pattern must be one literal, or no tool can collect it"
	} else if !isLiteral {
		return ""
	}
	pattern, _ := strconv.Unquote(literal.Value)
	if strings.TrimSpace(pattern) != pattern {
		return "it begins or ends with a space, as a fragment does"
	}
	if names := msg.Pattern(pattern).Names(); callName(call) == "New" && len(names) != len(call.Args)-1 {
		return "its arguments are not one for each of: " + strings.Join(names, ", ")
	}
	return malformed(pattern)
}

func TestEveryPatternInTheSourceIsWholeAndGetsItsArguments(t *testing.T) {
	files, calls := token.NewFileSet(), 0
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "node_modules" {
			return filepath.SkipDir
		} else if filepath.Ext(path) != ".go" {
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		ast.Inspect(file, func(node ast.Node) bool {
			if call, is := node.(*ast.CallExpr); is && (callName(call) == "New" || callName(call) == "Pattern") && !strings.HasSuffix(path, "source_test.go") {
				if calls++; faultIn(call) != "" {
					t.Errorf("%v: %s", files.Position(call.Pos()), faultIn(call))
				}
			}
			return true
		})
		return err
	})
	if err != nil || calls == 0 {
		t.Fatalf("found %d patterns: %v", calls, err)
	}
}

func TestFaultyPatternsAreCaught(t *testing.T) {
	for _, source := range []string{
		`msg.New("Take " + what)`, `msg.Pattern(text)`, `msg.New(" wins.")`, `msg.New("{a} and {b}", 1)`, `msg.New("{a", 1)`, `msg.New("{a} }", 1)`,
		`msg.New("{n, plurals, other {#}}", 1)`, `msg.New("{n, plural, one {#}}", 1)`, `msg.New("{n, select, other {{a b}}}", 1, 2)`,
	} {
		if call, _ := parser.ParseExpr(source); faultIn(call.(*ast.CallExpr)) == "" {
			t.Errorf("%s passes", source)
		}
	}
}
