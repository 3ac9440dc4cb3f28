package board

import "slices"

// narrowestLane, in stones, has room for its heading.
const narrowestLane = 4

// arrangeGroups wraps the groups of a capped board within what the columns leave, so that no stone need shrink.
// Both widths are in stones.
func (l *layout) arrangeGroups(frame []int64, columnsWidth float64) (laneWidth float64) {
	l.groupLines = make([]int64, len(frame))
	if l.group == 0 {
		return 0
	}
	fitting := int64((columnsRoom/leastPitch - columnsWidth) / l.groupStride())
	l.groupsPerLine = max(min(fitting, slices.Max(frame)/l.group), 1)
	for row, stones := range frame {
		l.groupLines[row] = (stones/l.group + l.groupsPerLine - 1) / l.groupsPerLine
	}
	return max(float64(l.groupsPerLine)*l.groupStride(), narrowestLane)
}

// groupStride is the width of a group set aside and the gap after it, in stones.
func (l *layout) groupStride() float64 {
	across, _ := blockShape(l.group)
	return float64(across) + 0.5
}

func (l *layout) groupLineHeight() float64 {
	_, down := blockShape(l.group)
	return (float64(down) + 0.4) * l.pitch
}

func (l *layout) groupsHeight(row int) float64 {
	return float64(l.groupLines[row]) * l.groupLineHeight()
}

// isFolded reports whether a row takes several lines, and so needs a band to hold it together.
func (l *layout) isFolded(row int) bool {
	if l.mode.InColumns() {
		return l.groupLines[row] > 1
	}
	return l.mode == Rows && l.rowBox(row).height > 1.5*tapSize
}

func (l *layout) groupBox(row int, index int64) box {
	if !l.mode.InColumns() {
		b := l.lying(row, index*l.group).square(l.pitch)
		b.width *= float64(l.group)
		return b
	}
	width, top := l.groupStride()*l.pitch, l.tops[row]+(l.rowBox(row).height-l.groupsHeight(row))/2
	left := l.aside.x + (l.aside.width-float64(l.groupsPerLine)*width)/2
	across, down := float64(index%l.groupsPerLine), float64(index/l.groupsPerLine)
	return box{left + across*width, top + down*l.groupLineHeight(), width, l.groupLineHeight()}.block(l.group, l.pitch)
}
