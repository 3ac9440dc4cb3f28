//go:build js && wasm

package browser

import "syscall/js"

const (
	// The sizes of a slide's text, in pixels of a 1280×720 screen.
	largestType, smallestType = 34, 20
	// cardSelector finds the picture that present.css sets beside the text.
	cardSelector = ":is(.figure, .exercise) > .widget:not(.ask, .proof), .proof > .stage"
)

// fitter makes a slide fit the screen: it scales the card, and shrinks the text until
// that fits or must be paged. Neither grows again within a slide, so that it holds still.
type fitter struct {
	slide, remote element
	size          int
	scale         float64
	observer      js.Value
}

func measure(name string) float64 { return global(name).Float() }

// watch fits again whenever the window or the slide changes size.
func (f *fitter) watch() {
	fit := callback(func(element) { f.fit() })
	// An observer may not resize what it observes until the next frame.
	f.observer = global("ResizeObserver").New(global("requestAnimationFrame").call("bind", js.Global(), fit).Value)
	f.begin(f.slide, f.remote)
	window().on("resize", func(element) { f.begin(f.slide, f.remote) })
	window().on("scroll", func(element) { f.remote.toggle("data-more", f.hasMore()) })
}

func (f *fitter) begin(slide, remote element) {
	f.slide, f.remote, f.size, f.scale = slide, remote, largestType, 1
	window().call("scrollTo", map[string]any{"top": 0, "behavior": "instant"})
	f.fit()
	if f.observer.Truthy() {
		f.observer.Call("disconnect")
		for _, part := range append(slide.findAll(cardSelector), slide) {
			f.observer.Call("observe", part.Value)
		}
	}
}

func (f *fitter) fit() {
	style := f.slide.closest("main").get("style")
	if card := f.slide.find(cardSelector); card.exists() {
		room := f.remote.OffsetTop() - 1.25*card.OffsetTop()
		f.scale = min(f.scale, room/card.OffsetHeight())
	} else {
		f.scale = 0
	}
	style.call("setProperty", "--scale", f.scale)
	for ; ; f.size-- {
		if style.call("setProperty", "--size", f.size); f.size == smallestType || overflow() < 1 {
			break
		}
	}
	f.remote.toggle("data-more", f.hasMore())
}

func overflow() float64 {
	return documentElement().get("scrollHeight").Float() - measure("innerHeight")
}

// hasMore reports text below the screen. The last few pixels are only margin.
func (f *fitter) hasMore() bool { return overflow()-measure("scrollY") > 8 }

// page scrolls by most of a screen, so that a few lines stay in view.
func (f *fitter) page(by float64) { window().call("scrollBy", 0, by*0.7*measure("innerHeight")) }
