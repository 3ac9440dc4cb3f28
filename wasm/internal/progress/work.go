package progress

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Work is the part of a widget's state that adds up, across visits, tabs and browsers.
type Work struct {
	Counts map[string]int // each visit has its own share, and the shares are summed
	Bests  map[string]int // the highest stands
	Missed []string       // what is still to be made good, oldest first
}

const (
	Solved = "solved"
	Won    = "won"
	Played = "played"
)

const stillMissed = "yes"

func (r Record) Work(widget string) Work {
	work, prefix := Work{Counts: map[string]int{}, Bests: map[string]int{}}, widget+" "
	for key, entry := range r {
		switch name, isHere := strings.CutPrefix(key.Name, prefix); {
		case !isHere:
		case key.Kind == count:
			counter, _, _ := strings.Cut(name, " ")
			work.Counts[counter] += entry.number()
		case key.Kind == best:
			work.Bests[name] = entry.number()
		case key.Kind == missed && entry.Value == stillMissed:
			work.Missed = append(work.Missed, fmt.Sprintf("%016d %s", entry.Time, name))
		}
	}
	slices.Sort(work.Missed) // as text, since each other way of sorting adds to the download
	for i, timed := range work.Missed {
		_, work.Missed[i], _ = strings.Cut(timed, " ")
	}
	return work
}

// Total is one count, summed over all widgets.
func (r Record) Total(counter string) (total int) {
	for key, entry := range r {
		if key.Kind == count && strings.Contains(key.Name, " "+counter+" ") {
			total += entry.number()
		}
	}
	return total
}

// Note records what one action added to a widget's work. It goes by the difference,
// so a tab that has not seen the rest of the record takes nothing from it.
func (k *Keeper) Note(widget string, before, after Work) {
	for counter, n := range after.Counts {
		if n > before.Counts[counter] {
			k.countUp(widget+" "+counter, n-before.Counts[counter])
		}
	}
	for name, n := range after.Bests {
		if n > before.Bests[name] {
			k.Set(best, widget+" "+name, strconv.Itoa(n))
		}
	}
	mark := func(items, others []string, value string) {
		for _, item := range items {
			if !slices.Contains(others, item) {
				k.Set(missed, widget+" "+item, value)
			}
		}
	}
	mark(after.Missed, before.Missed, stillMissed)
	mark(before.Missed, after.Missed, "")
}

// countUp adds to this visit's share, which nobody else writes.
func (k *Keeper) countUp(counter string, more int) {
	k.mutex.Lock()
	share, held := k.record[Key{count, k.shares[counter]}]
	if !held { // not begun or, if erased, perhaps still in a backup
		k.shares[counter] = counter + " " + randomName()
	}
	name := k.shares[counter]
	k.mutex.Unlock()
	k.Set(count, name, strconv.Itoa(share.number()+more))
}

func randomName() string { return strconv.FormatUint(rand.Uint64()>>16, 36) }
