package view

// Nothing reports whether this is the zero Node.
func (n Node) Nothing() bool { return n.node == nil }

// Find returns the first element in a tree whose attribute has a value, or nothing.
func (n Node) Find(name, value string) Node {
	if n.Nothing() {
		return n
	} else if has, _ := n.attr(name); has == value {
		return n
	}
	for _, child := range n.children {
		if found := child.Find(name, value); !found.Nothing() {
			return found
		}
	}
	return Node{}
}

// Plain is all the text in a tree.
func (n Node) Plain() string {
	if n.Nothing() {
		return ""
	}
	text := n.text
	for _, child := range n.children {
		text += child.Plain()
	}
	return text
}

// Prepend puts more at the start of an element of text.
func (n Node) Prepend(more ...Node) { n.children = append(El("", "", more...).children, n.children...) }
