package board

import (
	"math/bits"
	"slices"
)

// Lengths are in hundredths of the board's width, so one layout serves every
// screen and can be worked out at build time.
const (
	touch      = 12.8 // 44 px on a phone 375 px wide; seven fit beside a label
	labelWidth = 100 - 7*touch
	bundleRow  = 17.5
	heading    = 9
	leastPitch = 6.9 // 24 px on that phone
	longestRow = 13  // a longer row wraps, since on a phone its stones would be under 24 px
)

type layout struct {
	mode   Mode
	group  int64   // k+1, or 0 if groups are not shown
	pitch  float64 // from one stone to the next
	left   float64 // of the labels
	tops   []float64
	height float64

	perLine int64 // stones, as the rows lie

	sizes   []int64 // of the columns' bundles, largest first
	columns map[int64]span
	aside   span
	// asideScale is the size of a stone in a group, against one in a column.
	asideScale float64
}

func newLayout(p Picture) layout {
	l := layout{mode: p.Mode}
	if limit := p.Position.Rules().Cap; limit > 0 && p.Mode != Rows {
		l.group = limit + 1
	}
	if p.Mode.InColumns() {
		// Where groups would crowd the columns, their stones give way.
		if l.arrangeColumns(p, 1); l.group > 0 && l.pitch < leastPitch {
			l.arrangeColumns(p, 0.62)
		}
	} else {
		l.arrangeRows(p.Frame)
	}
	return l
}

func (l *layout) arrangeRows(frame []int64) {
	l.perLine = max(slices.Max(frame), 1)
	if l.perLine > longestRow {
		l.perLine = 7
		if l.group > 0 {
			l.perLine = l.group * max(8/l.group, 1)
		}
	}
	l.pitch = min(touch, 7*touch/float64(l.perLine))
	l.left = (7*touch - l.pitch*float64(l.perLine)) / 2
	for _, stones := range frame {
		l.tops = append(l.tops, l.height)
		l.height += touch * float64(max((stones+l.perLine-1)/l.perLine, 1))
	}
	l.tops = append(l.tops, l.height)
}

func (l *layout) arrangeColumns(p Picture, asideScale float64) {
	l.asideScale, l.sizes, l.tops = asideScale, nil, nil
	longest := max(slices.Max(p.Frame), 1)
	widths, total := map[int64]float64{}, 0.0 // in stones
	if l.group > 0 {
		total = max(float64(longest/l.group)*l.groupStride(), 4)
		longest = min(longest, l.group-1)
	}
	asideWidth := total
	for size := int64(1) << (bits.Len64(uint64(longest)) - 1); size > 0; size /= 2 {
		across, _ := blockShape(size)
		if widths[size] = max(float64(across), 1.5) + 0.7; l.mode == Digits {
			widths[size] = 2.4
		}
		l.sizes, total = append(l.sizes, size), total+widths[size]
	}
	const room = 100 - labelWidth - 2
	l.pitch = min(7.2, room/total)
	spread := min(room/total, 1.25*l.pitch)
	l.left = (room - spread*total) / 2
	l.aside = span{l.left + labelWidth + 2, asideWidth * spread}
	l.columns = map[int64]span{}
	x := l.aside.x + l.aside.width
	for _, size := range l.sizes {
		l.columns[size] = span{x, widths[size] * spread}
		x += widths[size] * spread
	}

	rowHeight := bundleRow
	if tallGroups := l.group > 2 && asideScale == 1; (l.mode == Digits || longest < 4) && !tallGroups {
		rowHeight = touch + 1.5
	}
	for row := range len(p.Frame) + 1 {
		l.tops = append(l.tops, heading+float64(row)*rowHeight)
	}
	l.height = l.bottom() + map[Tally]float64{NoTally: 1, Counts: 13, Verdict: 20, NimSum: 24}[p.Tally]
	if p.Packing {
		l.height += 2 * looseLine
	}
}

// groupStride is the width of a group set aside and the gap after it, in stones.
func (l *layout) groupStride() float64 {
	across, _ := blockShape(l.group)
	return float64(across)*l.asideScale + 0.5
}

func (l *layout) bottom() float64 { return l.tops[len(l.tops)-1] }

func (l *layout) rowBox(row int) box {
	return box{l.left, l.tops[row], 100 - 2*l.left, l.tops[row+1] - l.tops[row]}
}

func (l *layout) labelBox(row int) box {
	b := l.rowBox(row)
	if b.width = labelWidth; !l.mode.InColumns() {
		b.height = touch
	}
	return b
}

// columnCell is where a row crosses a column.
func (l *layout) columnCell(row int, size int64) box {
	b := l.rowBox(row)
	b.x, b.width = l.columns[size].x, l.columns[size].width
	return b
}

// block is a stack of count stones about the centre of b.
func block(b box, count int64, pitch float64) box {
	across, down := blockShape(count)
	width, height := float64(across)*pitch, float64(down)*pitch
	return box{b.x + (b.width-width)/2, b.y + (b.height-height)/2, width, height}
}

func (l *layout) bundleBox(row int, size int64) box {
	return block(l.columnCell(row, size), size, l.pitch)
}

func (l *layout) groupBox(row int, index int64) box {
	if !l.mode.InColumns() {
		b := l.lying(row, index*l.group).square(l.pitch)
		b.width *= float64(l.group)
		return b
	}
	b := l.rowBox(row)
	b.width = l.groupStride() * l.pitch
	b.x = l.aside.x + float64(index)*b.width
	return block(b, l.group, l.pitch*l.asideScale)
}

// lying is the place of stone i in a row that is not in columns.
func (l *layout) lying(row int, i int64) box {
	return box{l.left + labelWidth + float64(i%l.perLine)*l.pitch, l.tops[row] + float64(i/l.perLine)*touch, l.pitch, touch}
}

const looseLine = 9

// loose is the place of stone i of those not yet bundled.
func (l *layout) loose(i int64) box {
	const perLine = 8
	return box{(100-perLine*looseLine)/2 + float64(i%perLine)*looseLine, l.bottom() + float64(i/perLine)*looseLine, looseLine, looseLine}
}

// spot is where a stone lies, and what it is part of.
type spot struct {
	stone  box
	target box // what a finger hits
	class  string
}

// spots places the stones of a row: first whole groups, then the bundles given
// by the digits of bundled, then any others loose.
func (l *layout) spots(row int, stones, bundled int64) []spot {
	spots := make([]spot, 0, stones)
	if !l.mode.InColumns() {
		for i := range stones {
			class := ""
			if l.group > 0 && i >= stones-bundled {
				class = "over"
			}
			spots = append(spots, spot{l.lying(row, i).square(l.pitch), l.lying(row, i), class})
		}
		return spots
	}
	if l.group > 0 {
		for i := range stones - bundled {
			b := l.groupBox(row, i/l.group).cell(i%l.group, l.group)
			spots = append(spots, spot{b, b, "aside"})
		}
	}
	for _, size := range l.sizes {
		for i := range bundled & size {
			b := l.bundleBox(row, size).cell(i, size)
			s := spot{b, b, sizeClass(size)}
			if l.mode == Digits {
				// The digit stands for the bundle, so a tap on it takes the whole bundle.
				cell := l.columnCell(row, size)
				if s.stone, s.target = cell.square(2), cell.square(0); i == 0 {
					s.target = cell
				}
			}
			spots = append(spots, s)
		}
	}
	for i := range stones - int64(len(spots)) {
		b := l.loose(i)
		spots = append(spots, spot{b.square(l.pitch), b, ""})
	}
	return spots
}
