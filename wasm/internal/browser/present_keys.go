//go:build js && wasm

package browser

import (
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/say"
)

// listen hears the keys before the widgets do, whose listeners are on the document.
func (s *slideshow) listen() {
	root := documentElement()
	root.on("pointerdown", func(element) { s.typing = false })
	root.on("click", func(event element) {
		if button := event.get("target").closest("[data-remote]"); button.exists() {
			s.obey(button.GetAttribute("data-remote"), event)
		}
	})
	root.on("keydown", func(event element) {
		if command := s.commandOf(event); command != "" {
			event.call("preventDefault")
			event.call("stopPropagation")
			if !event.get("repeat").exists() { // a button held down counts once
				s.obey(command, event)
			}
		}
	})
}

// commandOf reads a key, and returns nothing for one that the focused control needs.
// A control that was reached by pointer needs none, so a clicker's arrows still turn the slides.
func (s *slideshow) commandOf(event element) string {
	if hasModifier(event) {
		return ""
	}
	key, control := event.text("key"), event.get("target")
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
		if form.exists() && (s.typing || form.has(".socket:checked, [name=cell]:checked")) {
			s.slide().focus() // and the widget puts back what was chosen
			return ""
		}
		return "leave"
	case key == "Tab", inField && !strings.HasPrefix(key, "Arrow"):
		s.typing = key != "Enter"
		return ""
	case key == "a", key == "A":
		return "answer"
	case key == "f", key == "F":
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

func (s *slideshow) obey(command string, event element) {
	if command != "leave" {
		resumeFullScreen(command == "fill")
	}
	switch command {
	case "on":
		s.goOn(event.get("timeStamp").Float())
	case "back":
		s.goBack()
	case "Home":
		s.goToEnd(-1)
	case "End":
		s.goToEnd(1)
	case "answer":
		s.showAnswer()
	case "leave":
		leave(say.Either(s.addressLags, s.fragment(), location().text("hash")))
	}
}

// goOn finishes the slide before it turns it: a proof's lines, the text below the screen, the answers.
func (s *slideshow) goOn(now float64) {
	switch line := s.slide().find(".lines [aria-current] + li"); {
	case line.exists():
		s.send(line.closest("form"), action.Next)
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
		s.send(line.closest("form"), action.Back)
	default:
		s.turn(-1, "back")
	}
}

// A new page drops out of full screen, and may return only at a press. The window's
// name carries that wish over, even where storage is blocked.
const wasFullScreen = "last-stone-full-screen"

func isFullScreen() bool { return document().get("fullscreenElement").exists() }

func keepFullScreen() {
	if isFullScreen() {
		window().Set("name", wasFullScreen)
	}
}

// resumeFullScreen returns to full screen if the last chapter had it. Asked to, it also goes in or out.
func resumeFullScreen(asked bool) {
	switch {
	case !takeName(wasFullScreen) && !asked:
	case isFullScreen():
		go await(document().call("exitFullscreen"))
	case document().get("fullscreenEnabled").exists():
		go await(documentElement().call("requestFullscreen"))
	}
}
