package progress

import (
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/hack-pad/hackpadfs"
)

// State is how the stored record stands to the one in memory.
type State string

// The states.
const (
	Saving State = "saving"
	Saved  State = "saved"
	Unkept State = "unkept" // storage failed or hangs; the record lives in memory
)

// Storage is where a record is kept. Its functions may block, fail or panic.
type Storage struct {
	Open func() (hackpadfs.FS, error)
	// Lock shuts out other tabs.
	Lock func() Lease
	// Patience is how long a save may take before it counts as hanging.
	Patience time.Duration
}

// Lease is a hold on storage. Another tab may take it from one that has stood still too long.
type Lease struct {
	Lost    func() bool
	Release func()
}

// Keeper holds the record in memory and saves each change. None of its methods
// blocks: all storage calls are on one goroutine, as event callbacks require.
type Keeper struct {
	storage Storage
	report  func(State)
	wake    chan struct{}
	fs      hackpadfs.FS

	mutex  sync.Mutex
	record Record
	// Only what is unsaved is written, so one tab never undoes another's reset.
	unsaved Record
	erase   bool
	beside  bool
	failing bool
	waiting []chan struct{}
}

// Keep returns a keeper, whose first Sync loads the record. It reports each change of state.
func Keep(storage Storage, report func(State)) *Keeper {
	k := &Keeper{storage: storage, report: report, wake: make(chan struct{}, 1), record: Record{}, unsaved: Record{}}
	go func() {
		for range k.wake {
			k.save()
		}
	}()
	return k
}

// Record returns a copy of the record.
func (k *Keeper) Record() Record {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return maps.Clone(k.record)
}

// Has reports whether the record holds a fact.
func (k *Keeper) Has(key Key) bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	_, held := k.record[key]
	return held
}

// Beside reports whether storage also holds a record that this version cannot read.
func (k *Keeper) Beside() bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.beside
}

// Set records a fact, unless it stands already.
func (k *Keeper) Set(key Key, value string) {
	k.mutex.Lock()
	old, known := k.record[key]
	k.mutex.Unlock()
	if !known || old.Value != value {
		// A change beats what it replaces, even if that came from a clock that runs ahead.
		k.Import(Record{key: {max(time.Now().UnixMilli(), old.Time+1), value}})
	}
}

// Import merges a record in. Like Reset and Sync, it returns a channel that is
// closed once storage has been tried.
func (k *Keeper) Import(other Record) <-chan struct{} {
	return k.change(func() {
		k.record.Merge(other)
		k.unsaved.Merge(other)
	})
}

// Reset empties the record.
func (k *Keeper) Reset() <-chan struct{} {
	return k.change(func() { k.record, k.unsaved, k.erase = Record{}, Record{}, true })
}

// Sync takes in what other tabs have saved.
func (k *Keeper) Sync() <-chan struct{} { return k.change(func() {}) }

func (k *Keeper) change(apply func()) <-chan struct{} {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	apply()
	tried := make(chan struct{})
	if k.waiting = append(k.waiting, tried); !k.failing {
		k.report(Saving)
	}
	select {
	case k.wake <- struct{}{}:
	default:
	}
	return tried
}

func (k *Keeper) save() {
	k.mutex.Lock()
	changes, erase, waiting := k.unsaved, k.erase, k.waiting
	k.unsaved, k.erase, k.waiting = Record{}, false, nil
	k.mutex.Unlock()

	watchdog := time.AfterFunc(k.storage.Patience, func() {
		k.mutex.Lock()
		defer k.mutex.Unlock()
		k.failing = true
		k.report(Unkept)
	})
	stored, err := k.exchange(changes, erase)
	for err == errLeaseLost {
		stored, err = k.exchange(changes, erase)
	}
	watchdog.Stop()

	k.mutex.Lock()
	defer k.mutex.Unlock()
	switch k.failing = err != nil; {
	case k.erase: // a reset since then makes all of this void
	case err != nil: // to be tried again with the next change
		k.unsaved.Merge(changes)
		k.erase = erase
	default:
		k.record, k.beside = stored.record, stored.beside
		k.record.Merge(k.unsaved)
	}
	if k.failing {
		k.report(Unkept)
	} else if len(k.waiting) == 0 {
		k.report(Saved)
	}
	for _, tried := range waiting {
		close(tried)
	}
}

// exchange reads, merges and writes, all under the lock.
func (k *Keeper) exchange(changes Record, erase bool) (stored file, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("storage: %v", cause)
		}
	}()
	if k.fs == nil {
		fs, err := k.storage.Open()
		if err != nil {
			return file{}, err
		}
		k.fs = fs
	}
	lease := k.storage.Lock()
	defer func() {
		if err != nil && lease.Lost() { // as when the page was left, which aborts what it was doing
			err = errLeaseLost
		}
		lease.Release()
	}()
	if stored, err = find(k.fs); err != nil || len(changes) == 0 && !erase {
		return stored, err
	}
	if erase {
		stored.record = Record{}
	}
	stored.record.Merge(changes)
	return stored, stored.write(lease)
}
