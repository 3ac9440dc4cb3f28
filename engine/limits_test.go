package engine_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/laststone/laststone/engine"
)

// The caps are far above what a refusal needs, and far below what building any of these positions would.
const (
	memoryCap = 16 << 20
	timeCap   = 5 * time.Second
)

// This test is not parallel, since it counts all that the process allocates.
func TestInputPastEachLimitIsRefusedAtOnce(t *testing.T) {
	for text, want := range map[string]string{
		"9223372036854775808":                              "too large",
		strings.Repeat("9", engine.MaxLine):                "too large",
		"3 cap=9223372036854775808":                        "too large",
		strings.Repeat("1 ", 1001):                         "rows are too many",
		strings.Repeat("1 ", engine.MaxLine/2):             "rows are too many",
		strings.Repeat("1 ", 32<<20):                       "longer than 64 kB",
		strings.Repeat("1+", 1000) + "1":                   "too many for a sum",
		"1 2 players=1001":                                 "from 2 to 1000",
		"1 2 players=9223372036854775807":                  "from 2 to 1000",
		"octal 5 code=0." + strings.Repeat("7", 33):        "at most 32",
		"chomp 1001x2":                                     "rows are too many",
		"chomp 9223372036854775807x9223372036854775807":    "rows are too many",
		"tactix 33x1":                                      "32",
		"tactix 4294967296x4294967296":                     "32",
		"tactix " + strings.Repeat("o/", 30000) + "o":      "32",
		"hackenbush" + strings.Repeat(" 0-1", 1001):        "edges are too many",
		"hackenbush 0" + strings.Repeat("-1-0", 16000):     "edges are too many",
		"kayles " + strings.Repeat("9 ", 1001) + "+ nim 1": "rows are too many",
	} {
		var before, after runtime.MemStats
		refusal := make(chan error, 1)
		runtime.ReadMemStats(&before)
		go func() {
			_, err := engine.Parse(text)
			refusal <- err
		}()
		select {
		case err := <-refusal:
			runtime.ReadMemStats(&after)
			if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || used > memoryCap {
				t.Errorf("%.40s: got %v after %d bytes, want %q", text, err, used, want)
			}
			checkMessage(t, err)
		case <-time.After(timeCap):
			t.Fatalf("%.40s: no answer", text)
		}
	}
}
