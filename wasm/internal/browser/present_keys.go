//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
)

// listen hears the keys before the widgets do, whose listeners are on the document.
func (s *slideshow) listen() {
	root := documentElement()
	root.on("pointerdown", func(js.Value) { s.typing = false })
	root.on("click", func(event js.Value) {
		if button := wrap(event.Get("target")).closest("[data-remote]"); button.exists() {
			s.obey(button.GetAttribute("data-remote"), event)
		}
	})
	root.on("keydown", func(event js.Value) {
		if command := s.commandOf(event); command != "" {
			event.Call("preventDefault")
			event.Call("stopPropagation")
			if !event.Get("repeat").Truthy() { // a button held down counts once
				s.obey(command, event)
			}
		}
	})
}

// commandOf reads a key, and returns nothing for one that the focused control needs.
// A control that was reached by pointer needs none, so a clicker's arrows still turn the slides.
func (s *slideshow) commandOf(event js.Value) string {
	if event.Get("altKey").Truthy() || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() {
		return ""
	}
	key, control := event.Get("key").String(), wrap(event.Get("target"))
	form := control.closest("[data-widget]")
	switch inField := control.Matches("[type=text]"); {
	case key == "PageDown":
		return "on"
	case key == "PageUp":
		return "back"
	case key == "Escape":
		if openGloss().exists() {
			return ""
		}
		if form.exists() && (s.typing || form.find(".socket:checked, [name=cell]:checked").exists()) {
			s.slide().focus() // and the widget puts back what was chosen
			return ""
		}
		return "leave"
	case key == "Tab", inField && !strings.HasPrefix(key, "Arrow"):
		s.typing = key != "Enter"
		return ""
	case strings.EqualFold(key, "a"):
		return "answer"
	case strings.EqualFold(key, "f"):
		return "fill"
	case s.typing && (form.exists() || key == " " && control.Matches("button")):
		return ""
	}
	switch key {
	case "ArrowRight", "ArrowDown", " ":
		return "on"
	case "ArrowLeft", "ArrowUp":
		return "back"
	case "Home", "End":
		return key
	}
	return ""
}

func (s *slideshow) obey(command string, event js.Value) {
	if command != "leave" {
		resumeFullScreen(command == "fill")
	}
	switch command {
	case "on":
		s.goOn(event.Get("timeStamp").Float())
	case "back":
		s.goBack()
	case "Home":
		s.goToEnd(-1)
	case "End":
		s.goToEnd(1)
	case "answer":
		s.showAnswer()
	case "leave":
		leave(say.Either(s.addressLags, s.fragment(), location().Get("hash").String()))
	}
}

// goOn finishes the slide before it turns it: a proof's lines, the text below the screen, the answers.
func (s *slideshow) goOn(now float64) {
	switch line := s.slide().find(".lines [aria-current] + li"); {
	case line.exists():
		s.send(line.closest("form"), "next")
	case s.fitter.hasMore():
		s.fitter.page(1)
	case s.hidesAnswer():
		s.meetAnswer(now)
	default:
		s.turn(1, "on")
	}
}

func (s *slideshow) goBack() {
	switch line := s.slide().find(".lines li + [aria-current]"); {
	case s.warned != 0:
		s.cue(msg.M{})
	case measure("scrollY") >= 1:
		s.fitter.page(-1)
	case line.exists():
		s.send(line.closest("form"), "back")
	default:
		s.turn(-1, "back")
	}
}
