package preview

import (
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
)

// stone is lit as board/stones.css has it. It is turned by some degrees.
func (f *figure) stone(in box, turn float64, tint color.NRGBA) {
	x, y := in.centre()
	shadow := rasterx.Identity.Translate(x, y+0.06*in.height).Rotate(turn * math.Pi / 180)
	f.marks = append(f.marks, mark{shape: box{-0.55 * in.width, -0.55 * in.height, 1.1 * in.width, 1.1 * in.height}.oval().moved(shadow), shade: func(x, y float64) color.NRGBA {
		return faded(rgb(0x3c2d14), 0.3*min((100-math.Hypot(x, y))/20, 1))
	}})
	body := f.outline("M52 0C79 0 100 24 100 54C100 80 78 100 50 100C22 100 0 80 0 56C0 25 23 0 52 0z")
	place := rasterx.Identity.Translate(x, y).Rotate(turn*math.Pi/180).Scale(in.width/100, in.height/100).Translate(-50, -50)
	f.marks = append(f.marks, mark{shape: body.moved(place), shade: func(x, y float64) color.NRGBA {
		dark, gloss := (math.Hypot(x-42, y-34)/90-0.45)/0.55, (1-math.Hypot((x-35)/34, (y-27)/24))/0.7
		return mix(mix(tint, black, 0.26*dark), white, 0.4*min(gloss, 1))
	}})
}

// pebble is a stone that fits a square, in one of three poses.
func (f *figure) pebble(in box, pose int, tint color.NRGBA) {
	f.stone(box{in.x + 0.07*in.width, in.y + 0.11*in.height, 0.86 * in.width, 0.78 * in.height}, [...]float64{-9, 7, -20}[pose%3], tint)
}

// tintOf names the colour of a part of Nim's board.
func tintOf(e element) string {
	for _, class := range e.classes() {
		switch class {
		case "of1", "of2", "of4", "of8":
			return class
		case "over":
			return "of2"
		case "aside":
			return "faint"
		}
	}
	return "stone"
}

// nim draws rows of stones, their bundles or their digits, where the markup puts them.
func (f *figure) nim(board element) {
	const cqw = pitch / 12.0
	// Plain rows and digits are set further apart than on a page, to fill a square.
	digits, down := board.is("digits"), cqw
	if digits || board.is("rows") {
		down *= 1.3
	}
	boxOf := func(e element) box {
		return box{cqw * e.number("left"), down * e.number("top"), cqw * e.number("width"), down * e.number("height")}
	}
	for _, band := range board.all(".band.folded") {
		f.fill(boxOf(band).grown(-cqw/3).rounded(3*cqw), f.colour("wash"))
	}
	for _, column := range board.all(".band.down:not(.aside)") {
		lane := boxOf(column)
		if digits {
			f.fill(box{lane.x + cqw, lane.y - 2*cqw, lane.width - 2*cqw, lane.height + 2*cqw}.rounded(3*cqw), faded(f.colour(tintOf(column)), 0.08))
		}
		lane.height = 8 * cqw
		f.label(column.text(), style{face: "sans-bold", size: 5 * cqw, colour: tintOf(column)}, lane)
	}
	for _, label := range board.all(".bundles .label, .digits .label") {
		f.label(label.all("b")[0].text(), style{face: "sans-bold", size: 6 * cqw, colour: "soft"}, boxOf(label))
	}
	for _, group := range board.all(".group") {
		f.fill(boxOf(group).rounded(2*cqw), faded(f.colour("faint"), 0.16))
	}
	for _, tie := range board.all(".tie") {
		f.stroke(boxOf(tie).rounded(3.2*cqw), cqw/2, faded(f.colour(tintOf(tie)), 0.55))
	}
	for _, cell := range board.all(".cell") {
		switch x, y := boxOf(cell).centre(); {
		case digits && cell.is("owned"):
			f.label(cell.text(), style{face: "sans-bold", size: 11 * cqw, colour: tintOf(cell)}, boxOf(cell))
		case digits:
			f.label(cell.text(), style{face: "sans", size: 11 * cqw, colour: "faint"}, boxOf(cell))
		case cell.is("owned"):
			f.fill(boxOf(cell).rounded(3.2*cqw), faded(f.colour(tintOf(cell)), 0.14))
		default:
			f.fill(square(x, y, cqw).oval(), f.colour("faint"))
		}
	}
	for pose, pebble := range board.all(".stone:not(.gone) .pebble") {
		if at := pebble.numbers("--at"); !digits || pebble.is("aside") { // x, y, and a scale of ten hundredths
			f.pebble(square(cqw*at[0], down*at[1], 10*cqw*at[2]), pose, f.colour(tintOf(pebble)))
		}
	}
}

// heaps draws each row in a tray of its own.
func (f *figure) heaps(field element) {
	const perLine = 10
	top := 0.0
	for _, row := range field.all(".tiles") {
		stones := row.all(".tile:not(.wedge)")
		tray := box{0, top, pitch * float64(min(max(len(stones), 1), perLine)), pitch * float64(1+max(len(stones)-1, 0)/perLine)}
		tray.x = -tray.width / 2
		f.fill(tray.grown(10).rounded(60), mix(f.colour("wash"), f.colour("faint"), 0.45))
		f.fill(tray.grown(8).rounded(58), f.colour("wash"))
		for i, stone := range stones {
			if stone.is("rock") {
				f.pebble(box{tray.x + pitch*float64(i%perLine), top + pitch*float64(i/perLine), pitch, pitch}, i, f.colour("stone"))
			}
		}
		top += tray.height + 0.45*pitch
	}
}
