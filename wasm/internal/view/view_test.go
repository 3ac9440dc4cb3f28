package view

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine/msg"
)

func TestTextStaysText(t *testing.T) {
	got := El("p", "", Text(`<b>&`), Rich("span", "", msg.Plain("`<1>` *k*"))).Set("title", "\"\n").HTML()
	want := `<p title="&#34;&#10;">&lt;b&gt;&amp;<span><span class="position">&lt;1&gt;</span> <i>k</i></span></p>`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestANodeStaysWhenItsSiblingsComeAndGo(t *testing.T) {
	tree := func(first bool) Node { return El("div", "", If(first, El("p", "")), El("p", "kept")) }
	if patches := Diff(tree(true), tree(false)); len(patches) != 1 || patches[0].Op != Remove || !slices.Equal(patches[0].Path, []int{0}) {
		t.Errorf("got %+v", patches)
	}
}

func randomTree(random *rand.Rand, depth int) Node {
	var children []Node
	for range random.IntN(4) * min(depth, 1) {
		child := randomTree(random, depth-1)
		switch random.IntN(8) {
		case 0:
			child = Node{}
		case 1:
			child = Text("t" + strconv.Itoa(random.IntN(2)))
		case 2, 3:
			child = child.Key(strconv.Itoa(random.IntN(3)))
		}
		children = append(children, child)
	}
	return El([]string{"p", "b"}[random.IntN(2)], "", children...).SetIf(random.IntN(2) == 0, "a", strconv.Itoa(random.IntN(2)))
}

var piece = regexp.MustCompile(`<(\w+)(?: a="(\d)")?>|</\w+>|[^<]+`)

// parse reads back the markup of a random tree, as a browser would.
func parse(markup string) []Node {
	open := []Node{El("root", "")}
	for _, match := range piece.FindAllStringSubmatch(markup, -1) {
		parent := open[len(open)-1]
		switch {
		case match[1] != "":
			open = append(open, El(match[1], "").SetIf(match[2] != "", "a", match[2]))
			parent.children = append(parent.children, open[len(open)-1])
		case strings.HasPrefix(match[0], "</"):
			open = open[:len(open)-1]
		default:
			parent.children = append(parent.children, Text(match[0]))
		}
	}
	return open[0].children
}

func TestPatchesTurnOneTreeIntoTheOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		before, after := El("div", "", randomTree(random, 3)), El("div", "", randomTree(random, 3))
		page := parse(before.HTML())[0]
		// Whatever the page holds in a part that is forgotten, that part comes right too.
		if forgotten := page.children[0]; random.IntN(4) == 0 {
			before, forgotten.children = before.Forget([]int{0}), parse("<b>junk</b><p></p>")
		}
		patches := Diff(before, after)
		parents, targets := make([]Node, len(patches)), make([]Node, len(patches))
		for i, patch := range patches {
			targets[i] = page
			for _, step := range patch.Path {
				parents[i], targets[i] = targets[i], targets[i].Child(step)
			}
		}
		for i, patch := range patches {
			switch parent, target := parents[i], targets[i]; patch.Op {
			case SetAttr:
				target.attrs = []attr{{patch.Name, patch.Value}}
			case RemoveAttr:
				target.attrs = nil
			case SetInner:
				target.children = parse(patch.Value)
			case InsertBefore:
				parent.children = slices.Insert(parent.children, slices.Index(parent.children, target), parse(patch.Value)...)
			case Append:
				target.children = append(target.children, parse(patch.Value)...)
			case Remove:
				parent.children = slices.DeleteFunc(parent.children, func(n Node) bool { return n == target })
			}
		}
		if page.HTML() != after.HTML() {
			t.Fatalf("from %s\n got %s\nwant %s", before.HTML(), page.HTML(), after.HTML())
		}
	}
}

func TestChildrenAreLocatedOnlyWhereThatIsCertain(t *testing.T) {
	tree := El("div", "", El("p", "a"), El("p", ""), El("p", "a"))
	for page, want := range map[string][]int{
		"p.a p. p.a":            {0, 1, 2},
		"b. p.a p.b p. p.a i.a": {1, 3, 4},
		"p. p.a p. p.a p.":      {1, 2, 3},
		"p.a p. p. p.a":         nil,
		"p.a p. p.a p.a":        nil,
		"p.a span. p.a":         nil,
		"p. p.a p.a":            nil,
	} {
		var found []Look
		for _, element := range strings.Fields(page) {
			tag, class, _ := strings.Cut(element, ".")
			found = append(found, Look{tag, class})
		}
		if got := tree.Locate(found); !slices.Equal(got, want) {
			t.Errorf("among %s: got %v, want %v", page, got, want)
		}
	}
}
