package view

import "slices"

type Op int

const (
	SetAttr      Op = iota // set the attribute Name to Value
	RemoveAttr             // remove the attribute Name
	SetInner               // replace the content with the markup Value
	InsertBefore           // put the markup Value before the element
	Append                 // put the markup Value at the end of the content
	Remove                 // remove the element
)

// Patch is one change. Path leads from the root through child elements, as they
// stand before any patch.
type Patch struct {
	Path        []int
	Op          Op
	Name, Value string
}

// Diff returns the patches that turn one tree into another with the same root tag.
func Diff(before, after Node) []Patch {
	var d differ
	d.compare(before, after)
	return d.patches
}

type differ struct {
	patches []Patch
	path    []int
}

// add notes a patch of the element being compared, or of one of its children.
func (d *differ) add(patch Patch, child ...int) {
	patch.Path = append(slices.Clone(d.path), child...)
	d.patches = append(d.patches, patch)
}

func (d *differ) compare(before, after Node) {
	if before == after {
		return
	}
	if !slices.Equal(before.attrs, after.attrs) {
		d.compareAttrs(before, after)
	}
	// Paths never lead through text: parsers merge it and translators wrap it.
	if slices.ContainsFunc(before.children, isText) || slices.ContainsFunc(after.children, isText) {
		if !slices.EqualFunc(before.children, after.children, equal) {
			d.add(Patch{Op: SetInner, Value: markup(after.children...)})
		}
		return
	}
	old, next := before.children, 0
	for _, child := range after.children {
		match := next
		for match < len(old) && (old[match].key != child.key || old[match].tag != child.tag) {
			match++
		}
		switch {
		case next == len(old):
			d.add(Patch{Op: Append, Value: child.HTML()})
		case match == len(old):
			d.add(Patch{Op: InsertBefore, Value: child.HTML()}, next)
		default:
			for ; next < match; next++ {
				d.add(Patch{Op: Remove}, next)
			}
			d.path = append(d.path, match)
			d.compare(old[match], child)
			d.path, next = d.path[:len(d.path)-1], match+1
		}
	}
	for ; next < len(old); next++ {
		d.add(Patch{Op: Remove}, next)
	}
}

func (d *differ) compareAttrs(before, after Node) {
	for _, a := range before.attrs {
		if _, kept := after.attr(a.name); !kept {
			d.add(Patch{Op: RemoveAttr, Name: a.name})
		}
	}
	for _, a := range after.attrs {
		if value, present := before.attr(a.name); !present || value != a.value {
			d.add(Patch{Op: SetAttr, Name: a.name, Value: a.value})
		}
	}
}

func equal(a, b Node) bool {
	return a.tag == b.tag && a.text == b.text && slices.Equal(a.attrs, b.attrs) && slices.EqualFunc(a.children, b.children, equal)
}

func isText(n Node) bool { return n.tag == "" }
