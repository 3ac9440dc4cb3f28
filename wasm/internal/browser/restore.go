//go:build js && wasm

package browser

import (
	"strings"

	"github.com/laststone/laststone/wasm/internal/progress"
)

// restore shows the record on the page, but leaves alone what the reader is using.
func (j *Journal) restore() {
	record := j.keeper.Record()
	j.restoreWidgets(record)
	for _, page := range document().findAll(".page[data-chapter]") {
		reached := has(record, kindSetting, "show-all:"+page.GetAttribute("data-chapter"))
		page.find(".all").toggle("data-reached", reached)
		steps := page.findAll("[data-step]")
		for i := len(steps) - 1; i >= 0; i-- {
			name := steps[i].GetAttribute("data-step")
			reached = reached || has(record, kindOpen, name) || has(record, kindDone, name)
			steps[i].toggle("data-reached", reached)
		}
	}
	showDone(record)
	showResume(record[lastPlace].Value, j.place)
	if note := document().find(".beside"); note.exists() {
		note.toggle("hidden", !j.keeper.Beside())
	}
}

func (j *Journal) restoreWidgets(record progress.Record) {
	usedSteps := map[string]bool{}
	for key := range record {
		if slash := strings.LastIndexByte(key.Name, '/'); key.Kind == kindWidget && slash >= 0 {
			usedSteps[key.Name[:slash]] = true
		}
	}
	for _, m := range j.host.mounts { // which an erased record puts back as they began
		usedSteps[m.form.closest("[data-step]").GetAttribute("data-step")] = true
	}
	for _, step := range document().findAll("[data-step]") {
		if !usedSteps[step.GetAttribute("data-step")] {
			continue
		}
		for _, form := range step.findAll("[data-widget]") {
			name, m := widgetName(form), j.host.started(form)
			saved, isSaved := record[progress.Key{Kind: kindWidget, Name: name}]
			if m == nil && isSaved || m != nil && !m.used {
				j.host.mountOf(form).restore(saved.Value, has(record, kindGoal, name))
			}
		}
	}
}

func has(record progress.Record, kind, name string) bool {
	_, found := record[progress.Key{Kind: kind, Name: name}]
	return found
}
