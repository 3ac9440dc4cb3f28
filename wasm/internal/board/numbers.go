package board

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// RowsOnAPage is how many rows of [Numbers] show at once.
const RowsOnAPage = 8

// Numbers is the board of rows that are too large or too many to draw. Each row is a
// field that sends "row:N", beside the binary digits of the number that counts for it.
type Numbers struct {
	Rows  []int64
	Typed map[int]string // what stands in a field instead of its row
	Page  int
	Use   Use
	// Theirs marks what is typed as the computer's move.
	Theirs bool

	// Counted has a number for each row, or is nil for no columns. Of puts one into words, unless they are the rows.
	Counted []int64
	Of      msg.Pattern
	// Widest is the largest number to keep columns for.
	Widest int64
	// Modulus, unless it is 0, adds the count of each column over all the rows.
	Modulus int
}

// View draws the rows of one page.
func (n Numbers) View() view.Node {
	places := 0
	if n.Counted != nil {
		places = max(bits.Len64(uint64(max(n.Widest, slices.Max(n.Counted)))), 1)
	}
	excess, counts := n.tally(places)
	lines := []view.Node{view.If(places > 0, n.heads(places, excess))}
	for row := n.Page * RowsOnAPage; row < min((n.Page+1)*RowsOnAPage, len(n.Rows)); row++ {
		lines = append(lines, n.line(row, places, excess))
	}
	if n.Modulus > 0 && places > 0 {
		lines = append(lines, tallyLine("counts", say.Either(len(n.Rows) > RowsOnAPage, "count, in all rows", "count"), counts, nil), tallyLine("excesses", "modulo "+say.Number(n.Modulus), excess, excess))
	}
	digits := len(say.Number(max(slices.Max(n.Rows), n.Widest)))
	return view.El("div", "numbers", view.El("div", "", lines...)).Class("theirs", n.Theirs).Class("tight", places > 16).Class("plain", places == 0).Class("noted", n.Of != "").
		Set("style", "--places:"+say.Number(places)+";--digits:"+say.Number(digits)).
		Set("role", "group").Set("aria-label", say.Count(len(n.Rows), "row")+", as numbers").Key("numbers")
}

// tally lists the largest column first. With no modulus, no column has an excess.
func (n Numbers) tally(places int) (excess, counts []int64) {
	excess, counts = make([]int64, places), make([]int64, places)
	if n.Modulus == 0 {
		return excess, counts
	}
	for i := range counts {
		for _, number := range n.Counted {
			counts[i] += number >> (places - 1 - i) & 1
		}
		excess[i] = counts[i] % int64(n.Modulus)
	}
	return excess, counts
}

// heads names each column by its bundles where there is room, and otherwise every eighth by its power of two.
func (n Numbers) heads(places int, excess []int64) view.Node {
	cells := make([]view.Node, places)
	for i := range cells {
		power := places - 1 - i
		head := view.Text(say.Number(int64(1) << power))
		if places > 8 {
			head = view.If(power%4 == 0, view.El("span", "", view.Text("2"), view.El("sup", "", view.Text(say.Number(power)))))
		}
		cells[i] = view.El("b", "", head).Class("lit", excess[i] > 0)
	}
	return view.El("div", "line heads", view.El("span", "name", view.Text("in binary")), view.El("span", "bits", cells...)).Set("aria-hidden", "true").Key("heads")
}

func (n Numbers) line(row, places int, excess []int64) view.Node {
	text, typed := n.Typed[row]
	if !typed {
		text = say.Number(n.Rows[row])
	}
	field := view.El("input", "").Set("type", "text").Set("name", "row:"+say.Number(row)).Set("value", text).Set("maxlength", "48").
		Set("aria-label", "Row "+say.Letter(row)+", of "+say.Number(n.Rows[row])).Set("spellcheck", "false").
		SetIf(n.Use != Touch, "readonly", "").SetIf(row%RowsOnAPage == 0, "data-home", "")
	var note, digits view.Node
	if places > 0 {
		cells := make([]view.Node, places)
		for i := range cells {
			digit := n.Counted[row] >> (places - 1 - i) & 1
			cells[i] = view.El("b", say.Either(digit == 1, "one", ""), view.Text(say.Number(digit))).Class("lit", excess[i] > 0)
		}
		digits = view.El("span", "bits", cells...).Set("role", "img").Set("aria-label", "In binary, "+strconv.FormatInt(n.Counted[row], 2))
		note = view.If(n.Of != "", view.El("em", "", view.Text(msg.New(n.Of, n.Counted[row]).String())))
	}
	name := view.El("span", "name", view.El("small", "", view.Text(say.Letter(row))).Set("aria-hidden", "true"), field, note)
	return view.El("div", "line", name, digits).Class("changed", text != say.Number(n.Rows[row])).Key(say.Number(row))
}

func tallyLine(class, name string, numbers, excess []int64) view.Node {
	cells := make([]view.Node, len(numbers))
	for i, number := range numbers {
		cells[i] = view.El("b", "", view.Text(say.Number(number))).Class("lit", excess != nil && excess[i] > 0).Class("long", number > 9)
	}
	digits := view.El("span", "bits", cells...).Set("role", "img").Set("aria-label", "From the largest column: "+say.Numbers(numbers))
	return view.El("div", "line totals "+class, view.El("span", "name", view.Text(name)), digits).Key(class)
}
