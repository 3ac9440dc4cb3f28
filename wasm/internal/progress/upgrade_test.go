package progress

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func inVersion1(r Record) string {
	return strings.Replace(r.Text(), fmt.Sprintf(" %d\n", version), " 1\n", 1)
}

// practised is a record of version 1. A beginning of 0 is for a reader who has done nothing else.
func practised(beginning, time int64, solved int) string {
	r := Record{{Widget, practice}: {time, fmt.Sprintf("rules plain;skill mixed;solved %d;pose sum 1 nim 1 2", solved)}}
	if beginning > 0 {
		r[Key{Done, "#play"}] = Entry{beginning, ""}
	}
	return inVersion1(r)
}

func TestTheWorkInVersion1IsAllFound(t *testing.T) {
	record := mustParse(t, inVersion1(Record{
		{Widget, practice}:                 {5, "rules cap;skill move;solved 20;level 4 -1 cap move;missed 2 sum 1 nim 3 5 7;pose sum 1 nim 1 2;graded right"},
		{Widget, "challenge/#cap/duel1"}:   {6, "deal nim 1 2 cap=3;first reader;score 2 5"},
		{Widget, "every-game/#plot/plot1"}: {7, "type 0.16;plot;stop"},
	}))
	work, duel := record.Work(practice), record.Work("challenge/#cap/duel1")
	if work.Counts[Solved] != 20 || !maps.Equal(work.Bests, map[string]int{"cap move": 4}) || !slices.Equal(work.Missed, []string{"sum 1 nim 3 5 7"}) || duel.Counts[Won] != 2 || duel.Counts[Played] != 5 {
		t.Errorf("the work is %v and %v", work, duel)
	}
	if plot := record.Value(Widget, "every-game/#plot/plot1"); plot != "type 0.16;plot" {
		t.Errorf("the plot is %q", plot)
	}
}

func TestCountsOfVersion1AddUpUnlessTheyAreOneBrowsers(t *testing.T) {
	for name, c := range map[string]struct {
		stored, imported string
		want             int
	}{
		"two browsers":                {practised(1, 10, 6), practised(2, 11, 3), 9},
		"two that only practised":     {practised(0, 10, 6), practised(0, 11, 3), 9},
		"the same file":               {practised(0, 10, 6), practised(0, 10, 6), 6},
		"an older backup":             {practised(1, 20, 8), practised(1, 10, 5), 8},
		"a backup from before a loss": {practised(1, 20, 0), practised(1, 10, 20), 20},
	} {
		d := newDisk(t)
		d.put(t, "progress-1.txt", c.stored)
		tab := d.open()
		for range 2 {
			<-tab.Import(mustParse(t, c.imported))
		}
		if got := d.open().solved(); got != c.want {
			t.Errorf("%s: %d solved, want %d", name, got, c.want)
		}
	}
}

func TestATabThatStillRunsVersion1IsCountedOnce(t *testing.T) {
	d := newDisk(t)
	d.put(t, "progress-1.txt", practised(0, 10, 9))
	tab := d.open()
	tab.solve(2)
	d.put(t, "progress-1.txt", practised(0, 20, 10))
	if tab.solve(1); tab.solved() != 13 || d.open().solved() != 13 {
		t.Errorf("%d solved, and %d stored", tab.solved(), d.open().solved())
	}
	<-tab.Reset()
	d.put(t, "progress-1.txt", practised(0, 30, 11))
	if <-tab.UndoReset(); tab.solved() != 14 {
		t.Errorf("%d solved after erasing and undoing that", tab.solved())
	}
}

func TestEveryStoredFileOfVersion1IsRead(t *testing.T) {
	d := newDisk(t)
	d.put(t, "progress-1.txt", "garbage")
	d.put(t, "progress-2.txt", sample(t))
	if record := d.open().Record(); !maps.Equal(record, mustParse(t, sample(t))) {
		t.Errorf("the record is %v", record)
	}
}
