// Package hackenbush is green Hackenbush: cut an edge, and all that no longer reaches the ground falls.
package hackenbush

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/notation"
	"github.com/laststone/laststone/engine/msg"
)

// Position is a figure whose every edge reaches the ground, which is point 0.
type Position struct {
	edges  [][2]int64
	misere bool
}

// Edges returns the two ends of each edge.
func (p Position) Edges() [][2]int64 { return slices.Clone(p.edges) }

func (p Position) Game() string { return "hackenbush" }
func (p Position) Misere() bool { return p.misere }
func (p Position) Over() bool   { return len(p.edges) == 0 }

func (p Position) String() string {
	text := []byte("hackenbush")
	for _, edge := range p.edges {
		text = strconv.AppendInt(append(strconv.AppendInt(append(text, ' '), edge[0], 10), '-'), edge[1], 10)
	}
	return string(text) + notation.Ending(p.misere)
}

func (p Position) WithEnding(misere bool) game.Position { return Position{p.edges, misere} }

// walk goes through a figure depth first from the ground.
type walk struct {
	edges [][2]int64
	at    map[int64][]int // the edges at each point
	depth map[int64]int   // from 1, of the points reached
	used  []bool
}

func newWalk(edges [][2]int64) *walk {
	w := &walk{edges, map[int64][]int{}, map[int64]int{}, make([]bool, len(edges))}
	for i, edge := range edges {
		w.at[edge[0]] = append(w.at[edge[0]], i)
		w.at[edge[1]] = append(w.at[edge[1]], i)
	}
	return w
}

// climb returns the value of all that hangs on a point, and the least depth to which a
// cycle from there returns. By the fusion principle the points of a cycle may be fused,
// which makes each of its edges a loop, worth 1. By the colon principle an edge on no
// cycle is worth one more than what it carries.
func (w *walk) climb(point int64, depth int) (value uint64, lowest int) {
	w.depth[point], lowest = depth, depth
	for _, i := range w.at[point] {
		if w.used[i] {
			continue
		}
		w.used[i] = true
		other := w.edges[i][0] ^ w.edges[i][1] ^ point
		carried, reaches := uint64(0), w.depth[other]
		if reaches == 0 {
			carried, reaches = w.climb(other, depth+1)
		}
		if lowest = min(lowest, reaches); reaches > depth {
			value ^= carried + 1
		} else {
			value ^= carried ^ 1
		}
	}
	return value, lowest
}

func value(p game.Position) uint64 {
	value, _ := newWalk(p.(Position).edges).climb(0, 1)
	return value
}

// standing marks the edges that reach the ground.
func standing(edges [][2]int64) []bool {
	w := newWalk(edges)
	w.climb(0, 1)
	return w.used
}

// Cut returns the figure after edge i is cut.
func (p Position) Cut(i int) game.Position {
	edges := slices.Delete(p.Edges(), i, i+1)
	left := edges[:0]
	for j, stands := range standing(edges) {
		if stands {
			left = append(left, edges[j])
		}
	}
	return Position{left, p.misere}
}

// Moves lists only the first of the edges that join the same two points, as all leave the same figure.
func (p Position) Moves() iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		for i, edge := range p.edges {
			repeats := slices.Contains(p.edges[:i], edge) || slices.Contains(p.edges[:i], [2]int64{edge[1], edge[0]})
			if !repeats && !yield(p.Cut(i)) {
				return
			}
		}
	}
}

func (p Position) Check(next game.Position) error {
	after, same := next.(Position)
	if !same || after.misere != p.misere {
		return game.ErrOtherGame
	}
	// The cut is one of the edges that are gone.
	rest := after.edges
	for i, edge := range p.edges {
		if len(rest) > 0 && rest[0] == edge {
			rest = rest[1:]
		} else if slices.Equal(p.Cut(i).(Position).edges, after.edges) {
			return nil
		}
	}
	return msg.New("a move cuts one edge, and removes just what no longer reaches the ground")
}

// Family is the game's entry in the engine's table; see [game.Family].
type Family struct{ game.Basic }

func (Family) Read(s *notation.Statement) (game.Position, error) {
	if err := s.Allow("hackenbush"); err != nil {
		return nil, err
	}
	edges, err := s.Edges()
	if err != nil {
		return nil, err
	}
	return New(edges, s.Ending == "misere")
}

// New checks a figure, and copies its edges.
func New(edges [][2]int64, misere bool) (game.Position, error) {
	if len(edges) > notation.MostRows {
		return nil, msg.New("{edges} edges are too many: the most is {most}", len(edges), notation.MostRows)
	}
	for _, edge := range edges {
		if least := min(edge[0], edge[1]); least < 0 {
			return nil, msg.New("a point cannot be numbered {point}: the least is 0, the ground", least)
		}
	}
	if i := slices.Index(standing(edges), false); i >= 0 {
		return nil, msg.New("the edge {from}-{to} does not reach the ground, which is 0: join it up or remove it", edges[i][0], edges[i][1])
	}
	return Position{slices.Clone(edges), misere}, nil
}

func (Family) Values(p game.Position, work *game.Work) *game.Values {
	// Listing the moves to a value walks the figure twice for each edge.
	if edges := len(p.(Position).edges); !work.Afford(float64(300*edges*edges), 0) {
		return nil
	}
	return &game.Values{Of: value, Proved: true}
}

// Random picks the edge first if there are many, since each cut walks the whole figure.
func (f Family) Random(position game.Position, random *rand.Rand) game.Position {
	if p := position.(Position); len(p.edges) > game.FewPieces {
		return p.Cut(random.IntN(len(p.edges)))
	}
	return f.Basic.Random(position, random)
}

// Stall counts the replies of a large figure by its edges.
func (f Family) Stall(p game.Position, random *rand.Rand) game.Position {
	if len(p.(Position).edges) <= game.FewPieces {
		return f.Basic.Stall(p, random)
	}
	var best Position
	for range game.StallDraws {
		if move := f.Random(p, random).(Position); len(move.edges) >= len(best.edges) {
			best = move
		}
	}
	return best
}
