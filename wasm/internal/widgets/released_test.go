package widgets_test

import "testing"

// TestReleasedStatesComeBack reads what an earlier release stored, which readers' browsers still hold. Lines may be added to the file, but never changed:
//
//	@ kind | key: value | …   starts a widget
//	saved text                is restored, and must be saved again as it is
//	link text                 is then the widget's link, or its way to the playground
//	board text                is then the position on its first board
func TestReleasedStatesComeBack(t *testing.T) {
	var h host
	for _, l := range readLines(t, "testdata/released.states") {
		var got string
		switch l.sign {
		case "@":
			h = open(t, l.sample())
			continue
		case "saved":
			h.widget, _ = h.fresh.Restore(l.rest, false)
			got = h.widget.Saved()
		case "link":
			got, _ = h.link(h.markup())
		case "board":
			got = attribute(h.markup(), "data-position")
		default:
			t.Fatalf("%s:%d: unknown sign %q", l.file, l.number, l.sign)
		}
		if got != l.rest {
			t.Errorf("%s:%d: %s %s\nis now %s", l.file, l.number, l.sign, l.rest, got)
		}
	}
}
