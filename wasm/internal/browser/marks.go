//go:build js && wasm

package browser

import (
	"fmt"
	"strings"

	"github.com/laststone/laststone/wasm/internal/progress"
)

// showDone ticks the finished steps in the menus and the contents.
func showDone(record progress.Record) {
	for _, entry := range document().findAll("[data-mark]") {
		entry.toggle("data-done", record.Has(progress.Done, entry.GetAttribute("data-mark")))
	}
	for _, score := range document().findAll(".score") {
		chapter, text := score.closest("article"), ""
		if done := len(chapter.findAll("[data-done]")); done == len(chapter.findAll("[data-mark]")) {
			text = ", all done ✓"
		} else if done > 0 {
			text = fmt.Sprintf(", %d done", done)
		}
		score.SetTextContent(text)
	}
}

// showResume offers the way back to a place. The stored text only picks one of
// the page's own links, and supplies its fragment.
func showResume(place, current string) {
	chapter, step, _ := strings.Cut(place, "#")
	for _, link := range document().findAll("[data-resume]") {
		// Within a chapter, the link is for a reader who is not at work there already.
		here := link.closest("[data-step]")
		arrived := here.exists() && (here.GetAttribute("data-step") == place || strings.HasPrefix(current, link.closest(".page").GetAttribute("data-chapter")+"#"))
		leadsThere := step != "" && link.GetAttribute("data-resume") == chapter && !arrived
		if link.toggle("hidden", !leadsThere); !leadsThere {
			continue
		}
		if documentElement().Matches(".single") {
			link.Set("hash", chapter+step)
		} else {
			link.Set("hash", step)
		}
	}
}
