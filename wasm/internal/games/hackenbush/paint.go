package hackenbush

import (
	"fmt"
	"math"
	"slices"

	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/view"
)

// colour is a layer of the paint behind a figure, from the back. Paint has no outlines, so that every line is an edge.
type colour int

const (
	foliage colour = iota
	shoot
	plaster
	clay
	petal
	sky
	gold
	dark
)

var colourClasses = [...]string{"foliage", "shoot", "plaster", "clay", "petal", "sky", "gold", "dark"}

// canvas holds a path for each colour, in hundredths of the lattice. Every shape runs clockwise, so that where two overlap there is no hole.
type canvas [len(colourClasses)][]byte

// dress gives the tiles of the edges that are left their looks, and paints around those that are not about to fall.
func (l *likeness) dress(edges []edge, strokes []stroke, tiles []board.Tile, staying []edge) view.Node {
	var c canvas
	standing, next := make([]*stroke, len(l.edges)), 0
	for i, e := range l.edges {
		if next == len(edges) || edges[next] != e {
			continue
		}
		switch l.parts[i] {
		case bough, twig:
			tiles[next].Class += " wooden"
		case beam, head, chimney, neck, back:
			tiles[next].Class += " built"
		}
		if copies(edges[:next], e) < copies(staying, e) {
			standing[i] = &strokes[next]
			c.adorn(l.parts[i], strokes[next], l.tip(i) == min(e[0], e[1]) && l.tip(i) != 0)
		}
		next++
	}
	for _, s := range l.surfaces {
		if !slices.ContainsFunc(s.edges, func(i int) bool { return standing[i] == nil }) {
			var corners []spot
			for _, i := range s.edges {
				corners = append(corners, standing[i].from, standing[i].to)
			}
			c.fill(s.kind, corners)
		}
	}
	var layers []view.Node
	for colour, path := range c {
		layers = append(layers, view.El("path", colourClasses[colour]).SetIf(path != nil, "d", string(path)))
	}
	return view.El("svg", "paint", layers...).Set("viewBox", "30 -475 740 530").Unspoken()
}

func (c *canvas) adorn(p part, s stroke, tipFirst bool) {
	if tipFirst {
		s.from, s.to = s.to, s.from
	}
	turn := math.Atan2(s.to.x-s.from.x, s.to.y-s.from.y)
	end, middle := s.to, s.along(0.5)
	switch p {
	case cane:
		side := 1 - 2*math.Mod(math.Round(s.from.x/2+s.from.y), 2)
		c.leaf(shoot, end, toward(end, turn+side*0.85, 0.62), 0.17)
		c.leaf(foliage, end, toward(end, turn+side*1.65, 0.48), 0.14)
	case twig:
		centre := toward(end, turn, -0.14)
		for i := range 6 {
			c.oval(foliage, toward(centre, turn+float64(i)*math.Pi/3, 0.33), 0.29, 0.29, 0)
		}
		c.oval(foliage, centre, 0.3, 0.3, 0)
		c.oval(shoot, centre.moved(-0.17, 0.26), 0.24, 0.19, -0.5)
		c.oval(shoot, centre.moved(-0.31, 0.04), 0.16, 0.15, 0)
	case leaf:
		c.leaf(foliage, s.from, toward(end, turn, 0.16), 0.5)
	case bloom:
		for i := range 7 {
			way := turn + float64(i-3)*0.8
			c.oval(petal, toward(middle, way, s.length()/2+0.08), 0.145, 0.21, way)
		}
		c.oval(gold, middle, 0.25, s.length()/2-0.02, turn)
	case head:
		c.oval(plaster, middle, 0.25, s.length()/2-0.02, turn)
		c.oval(dark, middle.moved(-0.085, 0.06), 0.028, 0.036, 0)
		c.oval(dark, middle.moved(0.085, 0.06), 0.028, 0.036, 0)
		c.trace(dark, "M%d %dQ%d %d %d %dz", middle.moved(-0.1, -0.06), middle.moved(0, -0.23), middle.moved(0.1, -0.06))
	case chimney:
		for i, radius := range []float64{0.1, 0.14, 0.19} {
			c.oval(sky, end.moved(0.14+0.3*float64(i), 0.25+0.11*float64(i)), 1.25*radius, radius, -0.3)
		}
	case back:
		c.oval(clay, middle.moved(0, -0.02), s.length()/2+0.3, 0.42, 0)
	case neck:
		facing := math.Copysign(1, s.to.x-s.from.x)
		c.oval(clay, middle, 0.27, s.length()/2+0.15, turn)
		c.oval(clay, end.moved(0.06*facing, 0.1), 0.4, 0.36, 0)
		c.oval(clay, end.moved(0.45*facing, 0), 0.36, 0.19, 0.1*facing)
		c.oval(dark, end.moved(-0.27*facing, 0.12), 0.12, 0.28, 0.4*facing)
		c.oval(dark, end.moved(0.23*facing, 0.22), 0.04, 0.045, 0)
		c.oval(dark, end.moved(0.78*facing, 0.04), 0.075, 0.06, 0)
	}
}

// fill paints within the ends of a surface's edges.
func (c *canvas) fill(kind surfaceKind, ends []spot) {
	var corners []spot
	low, high := ends[0], ends[0]
	for _, at := range ends {
		low, high = spot{min(low.x, at.x), min(low.y, at.y)}, spot{max(high.x, at.x), max(high.y, at.y)}
		if !slices.Contains(corners, at) {
			corners = append(corners, at)
		}
	}
	centre, width := (low.x+high.x)/2, high.x-low.x
	switch kind {
	case wall:
		c.box(plaster, low, width, high.y)
		c.box(clay, spot{centre - 0.18, 0}, 0.36, 0.66)
		for y := 0.33; y < high.y && width > 1.5; y++ {
			c.box(sky, spot{centre - 0.74, y}, 0.34, 0.33)
			c.box(sky, spot{centre + 0.4, y}, 0.34, 0.33)
		}
	case arch:
		left, right, crown := low.x+0.2, high.x-0.2, high.y-0.08
		c.trace(clay, "M%d %dL%d %d %d %d %d %d %d %d %d %dC%d %d %d %d %d %dL%d %dz", low, spot{low.x, high.y}, high, spot{high.x, 0},
			spot{right, 0}, spot{right, crown - 0.45}, spot{right, crown}, spot{left, crown}, spot{left, crown - 0.45}, spot{left, 0})
	case skirt:
		// Its hem is wavy, since a straight one might pass for an edge.
		for i := range 5 {
			c.oval(petal, spot{low.x + width*(0.1+0.2*float64(i)), low.y}, width/10, 0.16, 0)
		}
		fallthrough
	default:
		if len(corners) == 3 {
			if (corners[1].x-corners[0].x)*(corners[2].y-corners[0].y) > (corners[1].y-corners[0].y)*(corners[2].x-corners[0].x) {
				corners[1], corners[2] = corners[2], corners[1]
			}
			c.trace([...]colour{roof: clay, sail: sky, skirt: petal}[kind], "M%d %dL%d %d %d %dz", corners...)
		}
	}
}

func (a spot) moved(x, y float64) spot { return spot{a.x + x, a.y + y} }

// toward is the spot at some distance, so many radians to the right of straight up.
func toward(from spot, turn, distance float64) spot {
	return from.moved(distance*math.Sin(turn), distance*math.Cos(turn))
}

func hundredths(length float64) int { return int(math.Round(100 * length)) }

// trace adds a piece of path, whose format takes each spot as two numbers.
func (c *canvas) trace(k colour, format string, spots ...spot) {
	var numbers []any
	for _, at := range spots {
		numbers = append(numbers, hundredths(at.x), hundredths(-at.y))
	}
	c[k] = fmt.Appendf(c[k], format, numbers...)
}

func (c *canvas) box(k colour, corner spot, width, height float64) {
	c.trace(k, "M%d %dl%d %d %d %d %d %dz", corner, spot{0, height}, spot{width, 0}, spot{0, -height})
}

func (c *canvas) leaf(k colour, from, to spot, width float64) {
	s := stroke{from: from, to: to, bow: width}
	right := s.along(0.5)
	s.bow = -width
	c.trace(k, "M%d %dQ%d %d %d %dQ%d %d %d %dz", from, s.along(0.5), to, right, from)
}

func (c *canvas) oval(k colour, centre spot, across, up, turn float64) {
	// The arcs' ends are a little too far apart, which makes each exactly half of the oval whatever the rounding.
	arc := fmt.Sprintf("a%d %d %d 0 1 %%d %%d", hundredths(across)-1, hundredths(up)-1, int(turn*180/math.Pi))
	c.trace(k, "M%d %d"+arc+arc, toward(centre, turn, up), toward(spot{}, turn, -2*up), toward(spot{}, turn, 2*up))
}
