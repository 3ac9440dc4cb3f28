//go:build unix

package browsers

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
)

// student does what one widget of chapter 1's kinds asks, from what the page shows and what the engine says.
type student struct {
	*tab
	form string // a selector for the widget
}

func (s student) in(selector string) string { return s.form + " " + selector }

func (s student) push(name string) {
	s.t.Helper()
	s.click(s.in(fmt.Sprintf("button[name=%q]", name)))
}

func (s student) choose(name, value string) {
	s.t.Helper()
	s.click(s.in(fmt.Sprintf("input[name^=%q][value=%q]", name, value)))
}

func (s student) position() engine.Nim {
	p, err := engine.Parse(s.attribute(s.in(".board"), "data-position"))
	s.check(err)
	return p.(engine.Nim)
}

func (s student) complete() {
	kind := s.attribute(s.form, "data-widget")
	method, known := map[string]func(){"ask": s.answer, "move": s.findMoves, "play": s.play}[kind]
	if !known {
		s.t.Fatalf("the student cannot work a %s widget", kind)
	}
	method()
	s.waitFor(s.form + `[data-goal="reached"]`)
}

func (s student) answer() {
	_, rest, _ := strings.Cut(s.attribute(s.form, "data-spec"), "answer: ")
	right, _, _ := strings.Cut(rest, "\n")
	if s.count(s.in("[type=radio]")) > 0 {
		s.click(s.in(fmt.Sprintf("input[value=%q i]", right)))
		return
	}
	s.write(s.in("input"), right+enter)
}

// move makes a winning move where there is one.
func (s student) move() {
	before := s.position()
	moves := engine.Decide(before).WinningMoves
	if len(moves) == 0 {
		moves = slices.Collect(before.Moves())
	}
	for row, leaves := range moves[len(moves)-1].(engine.Nim).Rows() {
		if leaves != before.Rows()[row] {
			s.choose("pick", fmt.Sprintf("%d %d", row, leaves))
		}
	}
	s.push("take")
	s.until(`document.querySelector(%s).dataset.position !== %s`, s.in(".board"), before.String())
}

func (s student) play() {
	if s.shows(s.in("[name=begin]")) {
		s.push("begin")
	}
	for {
		s.waitFor(s.in(":is([name=take], .strip)"))
		if s.position().Over() {
			return
		}
		s.move()
	}
}

func (s student) findMoves() {
	for {
		s.move()
		s.waitFor(s.in(".status.right"))
		if s.attribute(s.form, "data-goal") == "reached" {
			return
		}
		s.click(s.in(".main"))
		s.waitFor(s.in("[name=take]"))
	}
}
