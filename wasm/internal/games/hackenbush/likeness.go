package hackenbush

import "slices"

// part is what an edge is in the thing that its plant looks like. It changes nothing in the game.
type part int

const (
	beam part = iota // of anything with a cycle
	cane             // of a stalk
	bough
	twig // a tree's tip, which bears the foliage
	stem
	leaf
	bloom
	head
	chimney
	neck // a dog's
	back
)

// surface is the space within a cycle, which is painted while the cycle is whole.
type surface struct {
	kind  surfaceKind
	edges []int
}

type surfaceKind int

const (
	wall surfaceKind = iota
	roof
	arch
	sail // any other triangle
	skirt
)

// likeness is what a figure looks like. It is read from the figure as it began, so a tree that is cut back is still a tree.
type likeness struct {
	edges    []edge
	at       func(point int64) spot
	parts    []part
	surfaces []surface
}

func likenessOf(edges []edge, at func(int64) spot) *likeness {
	l := &likeness{edges: edges, at: at, parts: make([]part, len(edges))}
	plants := make([][]int, len(edges))
	for i, first := range joined(edges) {
		plants[first] = append(plants[first], i)
	}
	for _, plant := range plants {
		var lines []edge
		for _, i := range plant {
			if !isLoop(edges[i]) {
				lines = append(lines, edges[i])
			}
		}
		if hasCycle(lines) {
			l.build(plant)
		} else {
			l.grow(plant, len(lines) < len(plant))
		}
	}
	return l
}

func isLoop(e edge) bool { return e[0] == e[1] }

// meeting counts the edges at a point.
func (l *likeness) meeting(point int64) (count int) {
	for _, e := range l.edges {
		if touches(e, point) {
			count++
		}
	}
	return count
}

// tip is the end of an edge that nothing else meets, or 0.
func (l *likeness) tip(i int) int64 {
	for _, point := range l.edges[i] {
		if point != 0 && l.meeting(point) == 1 {
			return point
		}
	}
	return 0
}

// grow makes a flower of a plant with a loop, a tree of one that forks, and a cane of any other.
func (l *likeness) grow(plant []int, flowers bool) {
	forks := slices.ContainsFunc(plant, func(i int) bool {
		return slices.ContainsFunc(l.edges[i][:], func(point int64) bool { return point != 0 && l.meeting(point) > 2 })
	})
	for _, i := range plant {
		switch isTip := l.tip(i) != 0; {
		case isLoop(l.edges[i]):
			l.parts[i] = bloom
		case flowers && isTip:
			l.parts[i] = leaf
		case flowers:
			l.parts[i] = stem
		case forks && isTip:
			l.parts[i] = twig
		case forks:
			l.parts[i] = bough
		default:
			l.parts[i] = cane
		}
	}
}

// beyond is the other end of an edge.
func beyond(e edge, point int64) int64 { return e[0] ^ e[1] ^ point }

// post lists the edges that run straight down from a point to the ground, if any do.
func (l *likeness) post(point int64) []int {
	for i, e := range l.edges {
		switch below := beyond(e, point); {
		case !touches(e, point):
		case below == 0:
			return []int{i}
		case l.at(below).x == l.at(point).x && l.at(below).y < l.at(point).y:
			if rest := l.post(below); rest != nil {
				return append(rest, i)
			}
		}
	}
	return nil
}

// triangle finds two edges that meet off the ends of another, and where. The point is 0 if there are none.
func (l *likeness) triangle(base int) (sides []int, apex int64) {
	a, b := l.edges[base][0], l.edges[base][1]
	for i, e := range l.edges {
		if apex = beyond(e, a); touches(e, a) && apex != 0 && apex != a && apex != b {
			if j := slices.IndexFunc(l.edges, func(e edge) bool { return touches(e, b) && beyond(e, b) == apex }); j >= 0 {
				return []int{i, base, j}, apex
			}
		}
	}
	return nil, 0
}

// build finds the houses, arches, dogs and people in a plant with a cycle. Its other loops are flowers.
func (l *likeness) build(plant []int) {
	for _, i := range plant {
		if isLoop(l.edges[i]) {
			l.parts[i] = bloom
		}
	}
	for _, i := range plant {
		a, b := l.edges[i][0], l.edges[i][1]
		if a == 0 || b == 0 || a == b {
			continue
		}
		left, right := l.post(a), l.post(b)
		sides, apex := l.triangle(i)
		isLevel, stands := l.at(a).y == l.at(b).y, left != nil && right != nil
		switch {
		case isLevel && stands && apex != 0 && l.at(apex).y > l.at(a).y:
			l.surfaces = append(l.surfaces, surface{wall, append(append(left, right...), i)}, surface{roof, sides})
			l.nameTip(plant, apex, chimney)
		case isLevel && apex != 0:
			l.surfaces = append(l.surfaces, surface{sail, sides})
		case isLevel && stands && l.at(a).distance(l.at(b)) > 1.5*l.at(a).y && (l.nameTip(plant, b, neck) || l.nameTip(plant, a, neck)):
			l.parts[i] = back
		case isLevel && stands && len(plant) == len(left)+len(right)+1:
			l.surfaces = append(l.surfaces, surface{arch, append(append(left, right...), i)})
		case l.at(a).x == l.at(b).x:
			l.findPerson(plant, i)
		}
	}
}

// nameTip gives a part to the first tip that rises from a point, and reports whether there is one.
func (l *likeness) nameTip(plant []int, point int64, name part) bool {
	for _, i := range plant {
		if tip := l.tip(i); tip != 0 && touches(l.edges[i], point) && l.at(tip).y > l.at(point).y {
			l.parts[i] = name
			return true
		}
	}
	return false
}

// findPerson takes an upright edge for a body if it has a loop on top and two legs below.
func (l *likeness) findPerson(plant []int, body int) {
	waist, top := l.edges[body][0], l.edges[body][1]
	if l.at(waist).y > l.at(top).y {
		waist, top = top, waist
	}
	var legs []int
	var isRoof bool
	for _, i := range plant {
		if below := beyond(l.edges[i], waist); touches(l.edges[i], waist) && (below == 0 || l.at(below).y < l.at(waist).y) {
			_, apex := l.triangle(i)
			legs, isRoof = append(legs, i), isRoof || below != 0 && apex != 0
		}
	}
	if loop := slices.Index(l.edges, edge{top, top}); loop >= 0 && len(legs) == 2 && !isRoof {
		l.parts[loop] = head
		l.surfaces = append(l.surfaces, surface{skirt, legs})
	}
}
