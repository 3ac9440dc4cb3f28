//go:build js && wasm

package browser

import (
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/say"
)

// showDone ticks the finished steps in the menus and the contents.
func showDone(record progress.Record) {
	for _, entry := range document().findAll("[data-mark]") {
		entry.toggle("data-done", record.Has(progress.Done, entry.GetAttribute("data-mark")))
	}
	for _, score := range document().findAll(".score") {
		chapter := score.closest("article")
		steps, done := len(chapter.findAll("[data-mark]")), len(chapter.findAll("[data-done]"))
		score.SetTextContent(msg.New("{steps, plural, one {# step} other {# steps}}{all, select, true {, all done ✓} other {{done, plural, =0 {} other {, # done}}}}", steps, done == steps, done).String())
	}
}

// showResume offers the way back to a place. The stored text only picks one of
// the page's own links, and supplies its fragment.
func showResume(place, current string) {
	chapter, step, _ := strings.Cut(place, "#")
	for _, link := range document().findAll("[data-resume]") {
		// Within a chapter, the link is for a reader who is not at work there already.
		here := link.closest("[data-step]")
		arrived := here.exists() && (here.step() == place || strings.HasPrefix(current, link.closest(".page").GetAttribute("data-chapter")+"#"))
		leadsThere := step != "" && link.GetAttribute("data-resume") == chapter && !arrived
		if link.toggle("hidden", !leadsThere); leadsThere {
			link.Set("hash", say.Either(inSingleFile(), chapter+step, step))
		}
	}
}
