package widget

import (
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

var bundleSizes = say.Bundles(board.MostBundled)

// packing has the reader tie a row into bundles, at most one of each size.
type packing struct {
	rounds  []int64
	round   int
	packed  int64
	refused int64 // the size of a bundle just asked for, with too few stones for it
}

func newPack(s *spec.Spec) model {
	var p packing
	for _, field := range s.Some("stones") {
		p.rounds = append(p.rounds, s.Number(field, 1, board.MostBundled))
	}
	return p
}

func (p packing) loose() int64 { return p.rounds[p.round] - p.packed }

func (p packing) hasNext() bool { return p.loose() == 0 && p.round+1 < len(p.rounds) }

func (p packing) update(a Action) (model, []Effect) {
	n, _ := a.numbers()
	switch p.refused = 0; {
	case a.Name == "next" && p.hasNext():
		p.round, p.packed = p.round+1, 0
	case a.Name == "round" && n >= 0 && n < int64(len(p.rounds)):
		p.round, p.packed = int(n), 0
	case a.Name != "tie" || !slices.Contains(bundleSizes, n):
	case p.packed&n == 0 && n > p.loose():
		p.refused = n
	default:
		p.packed ^= n
	}
	return p, nil
}

func (p packing) recipe() []Action {
	actions := []Action{numberAction("round", p.round)}
	for _, size := range say.Bundles(p.packed) {
		actions = append(actions, numberAction("tie", size))
	}
	return actions
}

func (p packing) goal() (has, holds bool) { return true, p.loose() == 0 && !p.hasNext() }

func (p packing) view() []view.Node {
	picture := board.Picture{
		Position: board.Nim(p.rounds[p.round:p.round+1], engine.NimRules{}), Frame: []int64{board.MostBundled},
		Mode: board.Bundles, Tally: board.NoTally, Packing: true, Packed: p.packed,
	}
	var ties []view.Node
	for _, size := range bundleSizes {
		ties = append(ties, textChip("checkbox", "tie", say.Number(size), p.packed&size != 0, "Tie "+say.Number(size)))
	}
	done := p.round
	if p.loose() == 0 {
		done++
	}
	return []view.Node{
		picture.View(), chips("ties", "Bundles", ties), p.status(),
		view.El("div", "controls", mainButton("next", "Next row", p.hasNext()), pips(done, len(p.rounds), "row")),
	}
}

func (p packing) status() view.Node {
	fits := func(size int64) bool { return p.packed&size == 0 && size <= p.loose() }
	switch {
	case p.refused > 0 && p.loose() > 0:
		return status(wrong, fmt.Sprintf("Too few stones are loose for a bundle of %d: only %d.", p.refused, p.loose()))
	case p.loose() == 0:
		return status(right, fmt.Sprintf("%d = %s, with nothing left over.", p.packed, say.Sum(say.Bundles(p.packed))))
	case !slices.ContainsFunc(bundleSizes, fits):
		return status(wrong, fmt.Sprintf("%s left over, and no unused bundle fits. Tap a bundle’s button again to untie it, and start with the largest that fits.", say.Count(p.loose(), "stone")))
	}
	return status(neutral, say.Count(p.loose(), "loose stone")+" to tie up.")
}
