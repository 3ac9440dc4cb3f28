package progress

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// history is some readers at work in browsers of their own, and a plain tally of all that they did.
type history struct {
	browsers []*tab
	backups  []Record
	counts   map[string]int
	bests    map[string]int
	missed   map[string]bool
}

func liveThrough(t *testing.T, random *rand.Rand) history {
	h := history{counts: map[string]int{}, bests: map[string]int{}, missed: map[string]bool{}}
	disks := []*disk{newDisk(t), newDisk(t), newDisk(t)}
	for _, d := range disks {
		h.browsers = append(h.browsers, d.open())
	}
	for step := range 40 {
		i := random.IntN(len(disks))
		b := h.browsers[i]
		before := b.Record().Work(practice)
		after := Work{maps.Clone(before.Counts), maps.Clone(before.Bests), slices.Clone(before.Missed)}
		switch name := []string{Solved, Won, Played}[random.IntN(3)]; random.IntN(9) {
		case 0, 1:
			after.Counts[name]++
			h.counts[name]++
		case 2:
			after.Bests[name] = max(after.Bests[name], 1+random.IntN(12))
			h.bests[name] = max(h.bests[name], after.Bests[name])
		case 3:
			after.Missed = append(after.Missed, fmt.Sprint("sum 1 nim ", step))
			h.missed[fmt.Sprint("sum 1 nim ", step)] = true
		case 4:
			if len(after.Missed) > 0 {
				delete(h.missed, after.Missed[0])
				after.Missed = after.Missed[1:]
			}
		case 5:
			b.Set(Widget, practice, fmt.Sprint("pose ", step))
			b.Set(Done, fmt.Sprint("step ", random.IntN(5)), "")
		case 6:
			h.backups = append(h.backups, mustParse(t, b.Record().Text()))
		case 7:
			if len(h.backups) > 0 {
				b.Import(h.backups[random.IntN(len(h.backups))])
			}
		case 8: // a new visit
			<-b.Sync()
			h.browsers[i] = disks[i].open()
		}
		b.Note(practice, before, after)
	}
	return h
}

func TestMergingInAnyOrderOrTwiceGivesOneRecordThatHoldsEverything(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		h := liveThrough(t, random)
		files := h.backups
		for _, b := range h.browsers {
			<-b.Sync()
			files = append(files, mustParse(t, b.Record().Text()))
		}
		var first Record
		for range 4 {
			order := slices.Concat(files, files[:random.IntN(len(files))])
			random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
			tab := newDisk(t).open()
			for _, file := range order {
				tab.Import(file)
			}
			if <-tab.Sync(); first == nil {
				first = tab.Record()
			} else if !maps.Equal(tab.Record(), first) {
				t.Fatalf("seed %d: one order gives\n%s\nand another\n%s", seed, first.Text(), tab.Record().Text())
			}
		}
		work := first.Work(practice)
		if !maps.Equal(work.Counts, h.counts) || !maps.Equal(work.Bests, h.bests) || !slices.Equal(slices.Sorted(slices.Values(work.Missed)), slices.Sorted(maps.Keys(h.missed))) {
			t.Fatalf("seed %d: the work is %v, want %v, %v and %v", seed, work, h.counts, h.bests, h.missed)
		}
		for _, file := range files {
			for key := range file {
				if !first.Has(key.Kind, key.Name) {
					t.Fatalf("seed %d: %v is gone", seed, key)
				}
			}
		}
	}
}

func TestAnImportKeepsTheGameThatItPushesOut(t *testing.T) {
	mine, theirs := Record{{Widget, "game"}: {1, "mine"}}, Record{{Widget, "game"}: {2, "theirs"}}
	for _, order := range [][]Record{{mine, theirs}, {theirs, mine}} {
		tab := newDisk(t).open()
		tab.Import(order[0])
		if <-tab.Import(order[1]); tab.Record().Value(Widget, "game") != "theirs" || tab.Record().Value(Earlier, "game") != "mine" {
			t.Errorf("the record is %v", tab.Record())
		}
	}
}
