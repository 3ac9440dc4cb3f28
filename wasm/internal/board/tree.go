package board

import (
	"fmt"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// TreeWidth is the most branches that a node can have.
const TreeWidth = 6

// Branch is one node of a game tree.
type Branch struct {
	Rows []int64
	Mark Mark
}

// Level is the moves from the open node of the level above.
type Level struct {
	Caption  msg.M
	Branches []Branch
	Open     int // or -1
}

// Tree draws a game tree with one open node to a level, which keeps it as narrow
// as a phone. Below the root each node is a radio button that sends "open".
func Tree(levels []Level) view.Node {
	parts := make([]view.Node, len(levels))
	for depth, level := range levels {
		nodes := make([]view.Node, len(level.Branches))
		for i, branch := range level.Branches {
			nodes[i] = treeNode(branch, depth, i, i == level.Open)
		}
		var edges view.Node
		if depth > 0 {
			edges = treeEdges(levels[depth-1], level)
		}
		parts[depth] = view.El("div", "level", edges, view.El("div", "nodes", nodes...).Role("group", level.Caption)).Key(level.Caption.String())
	}
	return view.El("div", "levels", parts...)
}

func treeNode(branch Branch, depth, index int, open bool) view.Node {
	name := say.Numbers(branch.Rows)
	dots := make([]view.Node, len(branch.Rows))
	for row, stones := range branch.Rows {
		pebbles := make([]view.Node, stones)
		for i := range pebbles {
			pebbles[i] = view.El("i", "")
		}
		dots[row] = view.El("span", "", pebbles...)
	}
	control := view.Input("radio", "open:"+say.Number(depth), say.Number(depth)+" "+say.Number(index)).SetIf(open, "checked", "")
	if depth == 0 {
		control = view.El("span", "").Set("role", "img")
	}
	return view.El("label", "node "+string(branch.Mark),
		control.Label(branch.Mark.on(name)), view.El("span", "dots", dots...), view.Sign("span", "name", name).Unspoken(), branch.Mark.badge())
}

func treeEdges(above, level Level) view.Node {
	// Nodes are two units wide, and each level is centred.
	centre := func(l Level, i int) int { return TreeWidth - len(l.Branches) + 2*i + 1 }
	var paths []view.Node
	for i, branch := range level.Branches {
		from, to := centre(above, above.Open), centre(level, i)
		path := view.El("path", string(branch.Mark)).Class("open", i == level.Open)
		paths = append(paths, path.Set("d", fmt.Sprintf("M%d 0C%d 6 %d 4 %d 10", from, from, to, to)))
	}
	return view.El("svg", "edges", paths...).Set("viewBox", "0 0 "+say.Number(2*TreeWidth)+" 10").Set("preserveAspectRatio", "none").Unspoken()
}
