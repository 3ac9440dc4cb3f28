package lesson

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestAnIllustrationIsCheckedAndKeptApartFromTheText(t *testing.T) {
	const (
		sound      = `<svg viewBox="0 0 600 280"></svg>`
		board      = "```play\nposition: 1 2\n```\n\n"
		directive  = "```illustration\ndrawing: desk\nalt: A \"desk\".\ncaption: It's old.\n```\n\n"
		wantMarkup = `<img loading="lazy" src="~/drawings/desk" width="600" height="280" alt="A &#34;desk&#34;."><figcaption>It’s old.</figcaption>`
	)
	for _, c := range []struct{ body, drawing, fault string }{
		{board + directive, sound, ""},
		{directive + board, sound, ""},
		{directive + directive, sound, "18: a step has one illustration"},
		{strings.Replace(directive, "alt:", "note:", 1), sound, "12: the illustration directive takes"},
		{strings.Replace(directive, "desk", "lamp", 1), sound, "12: there is no drawings/lamp.svg"},
		{directive, `<svg viewBox="0 0 1 1"></svg>`, "12: drawings/desk.svg needs viewBox"},
		{directive, sound + "<text>", "12: drawings/desk.svg has text"},
		{directive, sound + strings.Repeat(" ", mostDrawingBytes), "12: drawings/desk.svg is over"},
	} {
		course, err := Read(fstest.MapFS{"01-first.md": {Data: []byte(opening + c.body)}, "drawings/desk.svg": {Data: []byte(c.drawing)}}, "content")
		if c.fault != "" {
			if err == nil || !strings.Contains(err.Error(), "01-first.md:"+c.fault) {
				t.Errorf("got %v, want %s", err, c.fault)
			}
		} else if err != nil || !strings.Contains(string(course.Chapters[0].Steps[0].Illustration), wantMarkup) || string(course.Drawings["desk"]) != sound {
			t.Errorf("%v, with %s", err, course.Chapters[0].Steps[0].Illustration)
		}
	}
}
