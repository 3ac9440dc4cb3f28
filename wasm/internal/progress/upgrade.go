package progress

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// beginning is when a record of version 1 began: the time of its oldest fact that is never
// rewritten, or else of its oldest. Two copies of one browser's record have the same.
func (r Record) beginning() int64 {
	var lasting, oldest int64
	for key, entry := range r {
		oldest = min(cmp.Or(oldest, entry.Time), entry.Time)
		if slices.Contains([]string{Done, Open, Goal, Setting}, key.Kind) {
			lasting = min(cmp.Or(lasting, entry.Time), entry.Time)
		}
	}
	return cmp.Or(lasting, oldest)
}

// upgraded takes the work out of the actions in which version 1 held it. Its counts
// become one share, named for its beginning, so an older backup does not count twice.
func (r Record) upgraded(beginning int64) Record {
	upgraded := Record{}
	for key, entry := range r {
		if key.Kind == Widget {
			entry.Value = upgraded.takeWork(key.Name, entry, "since-"+strconv.FormatInt(beginning, 10))
		}
		upgraded.add(key, entry)
	}
	return upgraded
}

// takeWork adds the work in a widget's actions to the record, and returns the actions that stay.
func (r Record) takeWork(widget string, state Entry, share string) string {
	add := func(kind, name, value string) {
		if value != "0" {
			r.add(Key{kind, widget + " " + name}, Entry{state.Time, value})
		}
	}
	var kept []string
	for _, action := range strings.Split(state.Value, ";") {
		switch words := strings.Split(action, " "); {
		case words[0] == "solved" && len(words) == 2:
			add(count, Solved+" "+share, words[1])
			continue
		case words[0] == "score" && len(words) == 3:
			add(count, Won+" "+share, words[1])
			add(count, Played+" "+share, words[2])
			continue
		case action == "stop": // it cut short a plot's search, even one that had found its period
			continue
		case words[0] == "level" && len(words) == 5:
			add(best, words[3]+" "+words[4], words[1])
		case words[0] == "missed" && len(words) > 2:
			add(missed, strings.Join(words[2:], " "), stillMissed)
		}
		kept = append(kept, action)
	}
	return strings.Join(kept, ";")
}
