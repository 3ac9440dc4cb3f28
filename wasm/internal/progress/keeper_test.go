package progress

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hack-pad/hackpadfs"
	"github.com/hack-pad/hackpadfs/mem"
)

// disk is a file system shared by several tabs, which can be made to misbehave.
type disk struct {
	*mem.FS
	sync.Mutex
	fault string
}

func newDisk(t *testing.T) *disk {
	fs, err := mem.NewFS()
	if err != nil {
		t.Fatal(err)
	}
	return &disk{FS: fs}
}

func (d *disk) Open(name string) (hackpadfs.File, error) {
	if d.fault == "reads say absent" && name != "." {
		return nil, hackpadfs.ErrNotExist
	}
	return d.FS.Open(name)
}

func (d *disk) WriteFile(name string, data []byte, mode hackpadfs.FileMode) error {
	switch d.fault {
	case "full":
		return errors.Join(hackpadfs.WriteFullFile(d.FS, name, nil, mode), errors.New("quota"))
	case "writes are lost":
		return hackpadfs.WriteFullFile(d.FS, name, nil, mode)
	case "panics":
		panic("cleared")
	}
	return hackpadfs.WriteFullFile(d.FS, name, data, mode)
}

func (d *disk) set(fault string) {
	d.Lock()
	defer d.Unlock()
	d.fault = fault
}

func (d *disk) storage() Storage {
	lock := func() Lease {
		d.Lock()
		return Lease{func() bool { return false }, d.Unlock}
	}
	return Storage{func() (hackpadfs.FS, error) { return d, nil }, lock, time.Hour}
}

type tab struct {
	*Keeper
	state atomic.Value
}

func (d *disk) open() *tab {
	t := &tab{}
	t.Keeper = Keep(d.storage(), func(state State) { t.state.Store(state) })
	<-t.Sync()
	return t
}

func (t *tab) finish(step string) {
	t.Set(Key{"done", step}, "")
	<-t.Sync()
}

func TestTabsMerge(t *testing.T) {
	d := newDisk(t)
	var tabs sync.WaitGroup
	for name := range 4 {
		tabs.Go(func() {
			tab := d.open()
			for step := range 25 {
				tab.finish(fmt.Sprint(name, "-", step))
			}
		})
	}
	tabs.Wait()
	if done := d.open().Record().Count("done"); done != 100 {
		t.Errorf("%d of 100 steps were kept", done)
	}
}

func TestAResetIsNotUndoneByAnotherTab(t *testing.T) {
	d := newDisk(t)
	first, second := d.open(), d.open()
	second.finish("old")
	<-first.Reset()
	second.finish("new")
	if record := d.open().Record(); len(record) != 1 || !maps.Equal(record, second.Record()) {
		t.Errorf("stored %v, and the other tab has %v", record, second.Record())
	}
}

func TestAFaultLosesNeitherTheOldNorTheNew(t *testing.T) {
	for _, fault := range []string{"full", "writes are lost", "reads say absent", "panics"} {
		d := newDisk(t)
		tab := d.open()
		tab.finish("old")
		d.set(fault)
		tab.finish("new")
		if tab.state.Load() != Unkept || tab.Record().Count("done") != 2 {
			t.Errorf("%s: the tab is %s with %v", fault, tab.state.Load(), tab.Record())
		}
		d.set("")
		if stored := d.open().Record(); len(stored) == 0 {
			t.Errorf("%s: the old record is gone", fault)
		}
		if <-tab.Sync(); tab.state.Load() != Saved || d.open().Record().Count("done") != 2 {
			t.Errorf("%s: once mended, the tab is %s", fault, tab.state.Load())
		}
	}
}

func TestHangingStorageIsReportedAndWorksInMemory(t *testing.T) {
	states := make(chan State, 9)
	k := Keep(Storage{Open: func() (hackpadfs.FS, error) { select {} }}, func(state State) { states <- state })
	k.Set(Key{"done", "a"}, "")
	if <-states != Saving || <-states != Unkept || len(k.Record()) != 1 {
		t.Errorf("the record is %v", k.Record())
	}
}

func TestWhatThisVersionCannotReadIsKept(t *testing.T) {
	for _, content := range []string{"", "garbage", strings.Replace(sample(t), " 1\n", " 2\n", 1)} {
		d := newDisk(t)
		if err := d.WriteFile("progress-1.txt", []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		tab := d.open()
		<-tab.Reset()
		tab.finish("step")
		if kept, _ := hackpadfs.ReadFile(d, "progress-1.txt"); string(kept) != content || !tab.Beside() || len(d.open().Record()) != 1 {
			t.Errorf("%.30q became %.30q", content, kept)
		}
	}
}

func TestUnknownFactsSurviveAndLaterOnesWin(t *testing.T) {
	d := newDisk(t)
	tab, place := d.open(), Key{"place", "last"}
	farFuture := time.Now().Add(24 * time.Hour).UnixMilli()
	<-tab.Import(Record{{"medal", "chomp/#steal"}: {1, "gold"}, place: {farFuture, "there"}})
	tab.Set(place, "here")
	<-tab.Import(Record{place: {2, "long ago"}})
	if record := d.open().Record(); record[place].Value != "here" || record[Key{"medal", "chomp/#steal"}].Value != "gold" {
		t.Errorf("stored %v", record)
	}
}

func TestASaveThatLosesItsLeaseStartsAgain(t *testing.T) {
	// The other tab saves before this one's temporary file is written, and then before it is renamed.
	for _, looksBefore := range []int{0, 1} {
		d := newDisk(t)
		other, storage, looks := d.open(), d.storage(), 0
		storage.Lock = func() Lease {
			lost := func() bool {
				if looks++; looks != looksBefore+1 {
					return false
				}
				other.finish("theirs")
				return true
			}
			return Lease{lost, func() {}}
		}
		slow := &tab{}
		slow.Keeper = Keep(storage, func(state State) { slow.state.Store(state) })
		slow.finish("mine")
		if stored := d.open(); !stored.Has(Key{"done", "mine"}) || !stored.Has(Key{"done", "theirs"}) || slow.state.Load() != Saved {
			t.Errorf("after %d looks, the state is %v and the record %v", looksBefore, slow.state.Load(), stored.Record())
		}
	}
}
