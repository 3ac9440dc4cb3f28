package hackenbush

import (
	"fmt"
	"math"

	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// spot is a place in a drawing, in steps of the lattice from the ground at the left.
type spot struct{ x, y float64 }

func (a spot) distance(b spot) float64 { return math.Hypot(a.x-b.x, a.y-b.y) }

// stroke is how an edge is drawn. A loop is a ring that reaches from one end to the other.
type stroke struct {
	from, to spot
	loop     bool
	bow      float64 // how far half an ellipse reaches to the right, or else the left
	badge    float64 // how far past the middle its value stands
	layer    int     // where two can be tapped, the higher is
}

// These measures follow the style sheet.
const (
	loopHeight = 0.62
	halfTouch  = 0.275 // an edge can be tapped this far to either side,
	freeEnd    = 0.12  // but for this share of its length at each end
)

// loopAt is a loop that points so many radians to the right of straight up.
func loopAt(from spot, height, turn float64) stroke {
	return stroke{from: from, to: spot{from.x + height*math.Sin(turn), from.y + height*math.Cos(turn)}, loop: true}
}

// tile gives the style sheet a start, a length and a turn, between which it can slide.
func (s *stroke) tile() board.Tile {
	t := board.Tile{
		Class: say.Either(s.loop, "edge loop", "edge"),
		Style: fmt.Sprintf("--x:%.2f;--y:%.2f;--long:%.2f;--turn:%.3frad", s.from.x, s.from.y, s.length(), math.Atan2(s.to.x-s.from.x, s.to.y-s.from.y)),
	}
	if s.layer > 0 {
		t.Style += ";--layer:" + say.Number(s.layer)
	}
	if s.bow != 0 {
		t.Class += " bowed" + say.Either(s.bow < 0, " leftward", "")
		t.Style += fmt.Sprintf(";--bow:%.2f", math.Abs(s.bow))
	} else if s.badge != 0 {
		t.Style += fmt.Sprintf(";--badge:%.2f", s.badge)
	}
	return t
}

func (s *stroke) length() float64 { return s.from.distance(s.to) }

// along is the spot at some share of the way.
func (s *stroke) along(share float64) spot {
	dx, dy := s.to.x-s.from.x, s.to.y-s.from.y
	aside := 2 * s.bow * math.Sqrt(max(share*(1-share), 0)) / s.length()
	return spot{s.from.x + share*dx + aside*dy, s.from.y + share*dy - aside*dx}
}

// locate is the reverse of along, with how far a spot lies to the right of the straight line.
func (s *stroke) locate(at spot) (share, aside float64) {
	dx, dy, x, y := s.to.x-s.from.x, s.to.y-s.from.y, at.x-s.from.x, at.y-s.from.y
	square := dx*dx + dy*dy
	return (x*dx + y*dy) / square, (x*dy - y*dx) / math.Sqrt(square)
}

// catches reports whether a tap on a spot could go to the stroke.
func (s *stroke) catches(at spot) bool {
	share, aside := s.locate(at)
	return math.Abs(aside-s.bow) < halfTouch && (share > freeEnd && share < 1-freeEnd || s.loop && share > 0 && share < 1)
}

// gap is the distance from a spot to the stroke, roughly.
func (s *stroke) gap(at spot) float64 {
	share, _ := s.locate(at)
	gap := at.distance(s.along(min(max(share, 0), 1)))
	if s.loop {
		return gap - 0.1
	}
	return gap
}
