package widget

import (
	"fmt"
	"maps"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// treeDepth is how far the tree opens: the moves, and the replies to one of them.
const treeDepth = 2

// gameTree has the reader settle a position by opening its moves. A mark is never
// looked up: it is two equal rows, or follows from marks by "every" or "some".
type gameTree struct {
	root  engine.Nim
	path  []int // the open branch at each level
	marks map[string]board.Mark
	// telling are the paths whose opening settled something, in their order.
	telling [][]int
}

func newTree(s *spec.Spec) model {
	field := s.Required("position")
	t := gameTree{root: readNim(s, field), marks: map[string]board.Mark{}}
	if t.root.Rules() != (engine.NimRules{}) || board.Total(t.root) > board.TreeWidth || !settlesByPairs(t.root) {
		s.Fail(field, "tree takes plain Nim of at most %d stones, which a move or a reply to two equal rows settles", board.TreeWidth)
	}
	return t
}

func isPair(p engine.Nim) bool {
	rows := coach.Filled(p)
	return len(rows) == 0 || len(rows) == 2 && rows[0] == rows[1]
}

func settlesByPairs(root engine.Nim) bool {
	lacksPair := func(p engine.Nim) bool { return !slices.ContainsFunc(branches(p), isPair) }
	return !isPair(root) && (!lacksPair(root) || !slices.ContainsFunc(branches(root), lacksPair))
}

func branches(p engine.Nim) (moves []engine.Nim) {
	if !isPair(p) {
		for move := range p.Moves() {
			moves = append(moves, move.(engine.Nim))
		}
	}
	return moves
}

func (t gameTree) mark(p engine.Nim) board.Mark {
	if mark, known := t.marks[p.String()]; known {
		return mark
	}
	return board.Unmarked
}

// opened lists the positions from the root down the open branches.
func (t gameTree) opened() []engine.Nim {
	line := []engine.Nim{t.root}
	for depth, i := range t.path {
		line = append(line, branches(line[depth])[i])
	}
	return line
}

func (t gameTree) update(a Action) (model, []Effect) {
	if a.Name == "restart" {
		return gameTree{root: t.root}, nil
	}
	depth, i := a.numbers()
	if a.Name != "open" || depth < 1 || int(depth) > min(len(t.path)+1, treeDepth) || i < 0 || int(i) >= len(branches(t.opened()[depth-1])) {
		return t, nil
	}
	t.path = append(slices.Clone(t.path[:depth-1]), int(i))
	marks := map[string]board.Mark{}
	maps.Copy(marks, t.marks)
	t.marks = marks
	settled := len(marks)
	for _, p := range slices.Backward(t.opened()) {
		moves := branches(p)
		switch {
		case slices.ContainsFunc(moves, func(next engine.Nim) bool { return t.mark(next) == board.Losing }):
			t.marks[p.String()] = board.Winning
		case !slices.ContainsFunc(moves, func(next engine.Nim) bool { return t.mark(next) != board.Winning }):
			t.marks[p.String()] = board.Losing
		}
	}
	if len(t.marks) > settled {
		t.telling = append(slices.Clip(t.telling), t.path)
	}
	return t, nil
}

func (t gameTree) recipe() []Action {
	var actions []Action
	for _, path := range append(slices.Clip(t.telling), t.path) {
		for depth, i := range path {
			actions = append(actions, Action{Name: "open", Value: fmt.Sprintf("%d %d", depth+1, i)})
		}
	}
	return actions
}

func (t gameTree) underWay() (begun, finished bool) {
	return len(t.marks) > 0, t.mark(t.root) != board.Unmarked
}

func (t gameTree) goal() (has, holds bool) { return true, t.mark(t.root) != board.Unmarked }

func (t gameTree) view() []view.Node {
	levels := []board.Level{{Caption: msg.Plain("The start"), Branches: []board.Branch{{Rows: t.root.Rows(), Mark: t.mark(t.root)}}}}
	for depth, p := range t.opened() {
		level := board.Level{Caption: msg.Plain("Moves from " + say.Numbers(p.Rows())), Open: -1}
		if depth < len(t.path) {
			level.Open = t.path[depth]
		}
		for _, next := range branches(p) {
			level.Branches = append(level.Branches, board.Branch{Rows: next.Rows(), Mark: t.mark(next)})
		}
		if len(level.Branches) > 0 && depth < treeDepth {
			levels = append(levels, level)
		}
	}
	return []view.Node{board.Tree(levels), t.status(), tools(tool("restart", "Restart", len(t.path) > 0))}
}

func (t gameTree) status() view.Node {
	line := t.opened()
	last, root := line[len(line)-1], say.Position(t.root)
	unsettled := len(slices.DeleteFunc(branches(t.root), func(p engine.Nim) bool { return t.mark(p) != board.Unmarked }))
	remaining := fmt.Sprintf(" Still to settle in the top line: %d.", unsettled)
	switch {
	case t.mark(t.root) == board.Losing:
		return status(right, "*Every* move from "+root+" leads to a winning position. So "+root+" is losing.")
	case t.mark(t.root) == board.Winning:
		return status(right, "*Some* move from "+root+" leads to a losing position. So "+root+" is winning.")
	case len(t.path) == 0:
		return status(neutral, "These are all the moves from "+root+". Tap one to see the replies to it.")
	case isPair(last):
		return status(right, say.Position(last)+say.Either(last.Over(), " is the end", " is two equal rows")+", so it is losing. That makes "+
			say.Position(line[len(line)-2])+" winning."+remaining)
	case t.mark(last) != board.Unmarked:
		return status(neutral, say.Position(last)+" is "+string(t.mark(last))+"."+remaining)
	case len(t.path) > 1:
		return status(neutral, say.Position(last)+" is not two equal rows, so it settles nothing yet. Try another beside it.")
	}
	return status(neutral, "Is there a move from "+say.Position(last)+" that leaves two equal rows? Tap it.")
}
