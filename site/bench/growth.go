//go:build !js

package main

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/performance"
)

// holdings is what the page holds after a collection: megabytes of Go's memory and of JavaScript's, nodes and listeners.
func (p *phone) holdings() (goMemory, heap, nodes, listeners float64) {
	call(p, performance.Enable, performance.EnableParams{})
	call(p, heapprofiler.CollectGarbage, struct{}{})
	metrics := map[string]float64{}
	for _, metric := range call(p, performance.GetMetrics, struct{}{}).Metrics {
		metrics[metric.Name] = metric.Value
	}
	return eval[float64](p, `seen.memory.buffer.byteLength`) / 1e6, metrics["JSHeapUsedSize"] / 1e6, metrics["Nodes"], metrics["JSEventListeners"]
}

// hundredMoves are random. Each finished game is reviewed by the worker, and then restarted.
const hundredMoves = `(async form => {
	for (let move = 0; move < 100; move++) {
		const stones = form.querySelectorAll("[name=pick]");
		stones[Math.floor(Math.random() * stones.length)].click();
		form.querySelector("[name=take]").click();
		if (form.querySelector(".main[name=restart]")) {
			await until(() => !form.querySelector(".review [name=stop]"));
			form.querySelector(".main[name=restart]").click();
		}
		await afterPaint();
	}
	await until(() => document.documentElement.dataset.progress === "saved");
	return true;
})(document.querySelector(".playground"))`

func endurance(h *host) {
	p := newPhone(h)
	defer p.close()
	p.openStored("play/#nim_3_5_7_9/vs=person")
	for thousands := 1; thousands <= 5; thousands++ {
		// Removed nodes stay until Go next collects, so one look would show only where in that cycle it fell.
		var most [4]float64
		for range 10 {
			eval[bool](p, hundredMoves)
			goMemory, heap, nodes, listeners := p.holdings()
			most = [4]float64{max(most[0], goMemory), max(most[1], heap), max(most[2], nodes), max(most[3], listeners)}
		}
		show(fmt.Sprintf("The most held in the thousand moves up to %d,000", thousands), "Go %.1f MB, JavaScript %.1f MB, %.0f nodes, %.0f listeners", most[0], most[1], most[2], most[3])
	}
}

func scale(h *host) {
	compare := func(what string, small int, measure func(*host, int) []float64) {
		few, many := medians(func() []float64 { return measure(h, small) }), medians(func() []float64 { return measure(h, 10*small) })
		show(fmt.Sprintf(what, small, 10*small), "%.0f and %.0f ms (%.1f times), %.1f and %.1f MB (%.1f times)", few[0], many[0], many[0]/few[0], few[1], many[1], many[1]/few[1])
	}
	compare("%d and %d rows near 2^63, from link to analysis", 100, analyseRows)
	compare("%d and %d stored games, to import and save", 500, importGames)
}

func (p *phone) timeAndMemory(task string) []float64 {
	milliseconds := eval[float64](p, `(async start => { `+task+`; return performance.now() - start })(performance.now())`)
	goMemory, heap, _, _ := p.holdings()
	return []float64{milliseconds, goMemory + heap}
}

func analyseRows(h *host, count int) []float64 {
	p := newPhone(h)
	defer p.close()
	p.openStored("play/#nim_1/analysis=on")
	p.until(`document.querySelector(".report")`) // so that the worker has started
	text := "nim"
	for row := range count {
		text += "_" + strconv.Itoa(1<<63-1-row*row*7919)
	}
	return p.timeAndMemory(`location.hash = "` + text + `/analysis=on"; await until(() => document.querySelector(".numbers") && document.querySelector(".report:not(.stale)"))`)
}

// importGames writes a progress file as docs/progress.md describes it.
func importGames(h *host, count int) []float64 {
	var facts []string
	for game := range count {
		facts = append(facts, fmt.Sprintf("widget chapter/#step-%d/play1 1 first_reader;move_1_3_5_0;move_1_3_2_0;move_1_1_2_0;move_1_1_0_0", game))
	}
	sum := fnv.New32a()
	sum.Write([]byte(strings.Join(facts, " ")))
	p := newPhone(h)
	defer p.close()
	p.openStored("chapters/")
	return p.timeAndMemory(fmt.Sprintf(`const files = new DataTransfer(), picker = document.querySelector("[type=file]");
		files.items.add(new File(["last-stone-progress 1 %s end %08x"], "progress.txt"));
		picker.files = files.files;
		picker.dispatchEvent(new Event("change", {bubbles: true}));
		await until(() => document.querySelector(".keeping .status.right"))`, strings.Join(facts, " "), sum.Sum32()))
}
