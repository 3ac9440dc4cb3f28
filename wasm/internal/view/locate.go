package view

import "slices"

func (n Node) Size() (elements int) {
	for _, child := range n.children {
		if child.tag != "" {
			elements += 1 + child.Size()
		}
	}
	return elements
}

// Child follows one step of a patch's path.
func (n Node) Child(i int) Node { return n.children[i] }

// Look is what tells an element in the page from its neighbours.
type Look struct{ Tag, Class string }

// Locate finds a node's children among those of its element, to which an extension may
// have added. It returns nil if one is missing, or if there is more than one way to find them.
func (n Node) Locate(found []Look) (places []int) {
	fits := func(child, place int) bool {
		class, _ := n.children[child].attr("class")
		return found[place] == Look{n.children[child].tag, class}
	}
	for place := range found {
		if len(places) < len(n.children) && fits(len(places), place) {
			places = append(places, place)
		}
	}
	if len(places) < len(n.children) {
		return nil
	}
	// Those are the earliest places. They are the only ones if they are also the latest.
	child := len(places) - 1
	for place := len(found) - 1; child >= 0; place-- {
		if fits(child, place) {
			if place != places[child] {
				return nil
			}
			child--
		}
	}
	return places
}

// Forget returns a copy of a tree from which Diff draws the content of one element afresh.
func (n Node) Forget(path []int) Node {
	copied := *n.node
	if len(path) == 0 {
		copied.children = []Node{Text("\x00")} // which no view holds
	} else {
		copied.children = slices.Clone(n.children)
		copied.children[path[0]] = n.children[path[0]].Forget(path[1:])
	}
	return Node{&copied}
}
