package analysis

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
)

func sumOf(part func(i int) string) string {
	parts := make([]string, 1000)
	for i := range parts {
		parts[i] = part(i)
	}
	return strings.Join(parts, " + ")
}

// longJobs are what the page's own thread may be left to do with the longest positions.
func longJobs() map[string]string {
	nims := sumOf(func(i int) string { return "nim " + say.Number(i+1) })
	mixed := sumOf(func(i int) string {
		return []string{"kayles ", "nim ", "wythoff 3 ", "grundy "}[i%4] + say.Number(3+i/4%40)
	})
	jobs := map[string]string{}
	for name, text := range map[string]string{
		"nims": nims, "lost nims": sumOf(func(int) string { return "nim 5" }), "misere nims": nims + " misere", "party of nims": nims + " players=3",
		"mixed": mixed, "mixed misere": mixed + " misere", "mixed party": mixed + " players=3",
		"bars":   sumOf(func(i int) string { return "chomp 3x" + say.Number(3+i%5) }),
		"boards": sumOf(func(int) string { return "tactix 3x3" }) + " misere",
		"octals": sumOf(func(i int) string { return "subtract 40 set=2," + say.Number(3+i) }),
		"rows":   "kayles" + strings.Repeat(" 50", 900), "misere rows": "kayles" + strings.Repeat(" 50", 900) + " misere",
		"figure": "hackenbush" + strings.Repeat(" 0-1 1-2 2-3", 333), "bar": "chomp 1000x1000", "board": "tactix 32x32",
	} {
		p := parse(text)
		game := link.Begin(p)
		for seed := range uint64(20) {
			code, _ := ReadMove(Quickly(MoveJob(game.Now(), think.Random, seed)))
			if move, err := games.Play(game.Now(), code); err == nil && !move.Over() {
				game = game.After(move)
			}
		}
		jobs[name+"/report"], jobs[name+"/review"] = ReportJob(p), ReviewJob(game)
		jobs[name+"/move"], jobs[name+"/slip"] = MoveJob(p, think.Perfect, 1), MoveJob(p, think.Slipping, 2)
	}
	return jobs
}

// Memory stands in for time, as it is the same on every machine. This test is not parallel, since it counts all that the process allocates.
func TestQuickJobsOnTheLongestPositionsDoLittleWork(t *testing.T) {
	const most = 48 << 20
	for name, job := range longJobs() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		reply := Quickly(job)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > most {
			t.Errorf("%s took %d MB", name, used>>20)
		}
		if words := strings.SplitN(job, " ", 4); words[0] == "move" {
			code, _ := ReadMove(reply)
			if _, err := games.Play(parse(words[3]), code); err != nil {
				t.Errorf("%s: %q: %v", name, code, err)
			}
		}
	}
}

func TestAShortenedReportOwnsUpAndKeepsItsValues(t *testing.T) {
	p := parse(sumOf(func(i int) string { return say.Either(i < 51, "kayles 5", "nim 0") }))
	quick, full := ReadReport(Quickly(ReportJob(p))), reportOn(p)
	if !quick.More || !quick.MoreWins || full.MoreWins || len(quick.Moves) == 0 || fmt.Sprint(quick.Moves) != fmt.Sprint(full.Moves[:len(quick.Moves)]) {
		t.Errorf("at once: %+v, %v, %v", quick.Moves, quick.More, quick.MoreWins)
	}
	for _, m := range full.Moves {
		if move, _ := games.Play(p, m.Code); m.Value != engine.Solve(move).NimValue {
			t.Errorf("%+v leaves the value %s", m, engine.Solve(move).NimValue)
		}
	}
}

func BenchmarkQuickly(b *testing.B) {
	for name, job := range longJobs() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Quickly(job)
			}
		})
	}
}
