package board

import (
	"math"
	"strconv"

	"github.com/laststone/laststone/wasm/internal/view"
)

type span struct{ x, width float64 }

type box struct{ x, y, width, height float64 }

// appendNumber writes to two places. Every stone needs seven, and printing floats is slow.
func appendNumber(text []byte, v float64) []byte {
	hundredths := int(math.Round(math.Abs(v) * 100))
	if v < 0 && hundredths > 0 {
		text = append(text, '-')
	}
	text = strconv.AppendInt(text, int64(hundredths/100), 10)
	if hundredths%100 != 0 {
		text = append(text, '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
	}
	return text
}

func number(v float64) string { return string(appendNumber(nil, v)) }

// place uses no transform, since each one on a page adds to the cost of every frame.
func (b box) place(n view.Node) view.Node {
	var room [80]byte
	style := appendNumber(append(room[:0], "left:"...), b.x)
	style = appendNumber(append(style, "cqw;top:"...), b.y)
	style = appendNumber(append(style, "cqw;width:"...), b.width)
	style = appendNumber(append(style, "cqw;height:"...), b.height)
	return n.Set("style", string(append(style, "cqw"...)))
}

// pebbleSide is the square that a pebble fits, as the style sheet draws it.
const pebbleSide = 10

// placePebble puts a pebble in a square by a transform, since a board may have a hundred on the move.
func (b box) placePebble(n view.Node) view.Node {
	var room [80]byte
	style := appendNumber(append(room[:0], "--at:translate("...), b.x+b.width/2)
	style = appendNumber(append(style, "cqw,"...), b.y+b.height/2)
	style = appendNumber(append(style, "cqw) scale("...), b.width/pebbleSide)
	return n.Set("style", string(append(style, ')')))
}

// centred is the box of another size about the same centre.
func (b box) centred(width, height float64) box {
	return box{b.x + (b.width-width)/2, b.y + (b.height-height)/2, width, height}
}

func (b box) square(side float64) box { return b.centred(side, side) }

// block is a stack of count stones about the centre of b.
func (b box) block(count int64, pitch float64) box {
	across, down := blockShape(count)
	return b.centred(float64(across)*pitch, float64(down)*pitch)
}

func (b box) grown(by float64) box { return box{b.x - by, b.y - by, b.width + 2*by, b.height + 2*by} }

// cell is number i of a block that b holds, counted down each column in turn.
func (b box) cell(i, count int64) box {
	across, down := blockShape(count)
	side := b.width / float64(across)
	return box{b.x + float64(i/down)*side, b.y + float64(i%down)*side, side, side}
}

// blockShape is how a bundle or a group of so many stones is stacked.
func blockShape(count int64) (across, down int64) {
	if count <= 2 {
		return count, 1
	}
	return (count + 1) / 2, 2
}
