package progress

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"
	"time"

	"github.com/hack-pad/hackpadfs"
)

// The record is all the copies in storage, merged. A save adds a copy under a name of its
// own, and only then removes copies that the new one holds. Nothing is ever overwritten,
// so tabs need no lock, and may be frozen or closed at any point.

// How the names of files begin.
const (
	copyName      = "copy-"
	unfinished    = "writing-"
	beginningName = "began-" // an empty file, named for the beginning of those of version 1
)

const (
	// abandonedAfter is when an unfinished copy is taken to have lost its tab.
	abandonedAfter = time.Minute
	// mostListings bounds the reading of a folder that other tabs keep changing.
	mostListings = 50
)

// file tells one content from another: only version 1 wrote to a name twice.
type file struct {
	name          string
	size, changed int64
}

type store struct {
	fs hackpadfs.FS
	// records are those of the readable files, so that each is read once.
	records map[file]Record
	files   []file // in the order of their names
	// unread is set if some file is damaged, or newer than this version. It is left untouched.
	unread bool
}

// Read returns the record in a storage that no keeper looks after, and whether that is all that it holds.
func Read(fs hackpadfs.FS) (_ Record, whole bool) {
	s := &store{fs: fs}
	record, err := s.read()
	return record, err == nil && !s.unread
}

// list does without hackpadfs.ReadDir, whose way of sorting would add to the download.
func (s *store) list() (files []file, err error) {
	folder, err := s.fs.Open(".")
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	listing, err := hackpadfs.ReadDirFile(folder, -1)
	for _, entry := range listing {
		info, err := entry.Info()
		if err != nil {
			return nil, err
		}
		files = append(files, file{entry.Name(), info.Size(), info.ModTime().UnixNano()})
	}
	sort.Slice(files, func(a, b int) bool { return files[a].name < files[b].name })
	return files, err
}

// read merges the copies. If one cannot be read, it looks again: another tab may have replaced it.
func (s *store) read() (Record, error) {
	s.unread = false
	for range mostListings {
		files, err := s.list()
		if errors.Is(err, hackpadfs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		secondLook := s.unread && slices.Equal(files, s.files)
		if s.load(files); !s.unread || secondLook {
			merged := Record{}
			for _, record := range s.records {
				merged.Merge(record)
			}
			return merged, nil
		}
	}
	return nil, errors.New("the stored files cannot be listed")
}

func (s *store) load(files []file) {
	known := s.records
	s.files, s.records, s.unread = files, map[file]Record{}, false
	for _, f := range files {
		record := known[f]
		if record == nil && strings.HasSuffix(f.name, ".txt") {
			record = s.open(f.name)
			s.unread = s.unread || record == nil
		}
		if record != nil {
			s.records[f] = record
		}
	}
}

// open returns nil for a file that cannot be read.
func (s *store) open(name string) Record {
	content, _ := hackpadfs.ReadFile(s.fs, name)
	for _, text := range [][]byte{content[:len(content)/2], content[len(content)/2:], content} {
		if record, found, err := parse(string(text)); err == nil && found == 1 {
			return record.upgraded(s.beginning(record))
		} else if err == nil {
			return record
		}
	}
	return nil
}

// beginning is noted once, since a tab that still runs version 1 may rewrite every fact of its file.
func (s *store) beginning(record Record) int64 {
	for _, f := range s.files {
		if digits, found := strings.CutPrefix(f.name, beginningName); found {
			noted, _ := strconv.ParseInt(digits, 10, 64)
			return noted
		}
	}
	if len(record) > 0 {
		_ = hackpadfs.WriteFullFile(s.fs, fmt.Sprint(beginningName, record.beginning()), nil, 0o600) // it can be worked out again
	}
	return record.beginning()
}

// write adds a copy, which holds the record twice so that damage to one half loses nothing.
// It reads back, since a failed write can report success.
func (s *store) write(record Record) error {
	name := fmt.Sprintf("%012d-%s", s.latestNumber()+1, randomName())
	temporary, final, text := unfinished+name, copyName+name+".txt", strings.Repeat(record.Text(), 2)
	verify := func(name string) error {
		content, err := hackpadfs.ReadFile(s.fs, name)
		if err == nil && string(content) != text {
			return errors.New("what was written did not stay")
		}
		return err
	}
	err := hackpadfs.WriteFullFile(s.fs, temporary, []byte(text), 0o600)
	if err == nil {
		err = verify(temporary)
	}
	if err == nil {
		err = hackpadfs.Rename(s.fs, temporary, final)
	}
	if err != nil {
		_ = hackpadfs.Remove(s.fs, temporary) // or a later save will
		return err
	}
	if err := verify(final); err != nil {
		return err
	}
	info, err := hackpadfs.Stat(s.fs, final)
	if err == nil {
		s.records[file{final, info.Size(), info.ModTime().UnixNano()}] = maps.Clone(record)
	}
	return err
}

// latestNumber goes by the names, which order the copies whatever the clock does.
func (s *store) latestNumber() (latest int64) {
	for _, f := range s.files {
		digits, _, _ := strings.Cut(strings.TrimPrefix(f.name, copyName), "-")
		number, _ := strconv.ParseInt(digits, 10, 64)
		latest = max(latest, number)
	}
	return latest
}

// prune removes the copies that were read before the last write, but for one to fall back on.
// Files of version 1 stay, for a tab or a copy of the site that still uses them.
func (s *store) prune() {
	spared := false
	for i := len(s.files) - 1; i >= 0; i-- {
		f := s.files[i]
		isCopy := strings.HasPrefix(f.name, copyName) && s.records[f] != nil
		if isCopy && spared || strings.HasPrefix(f.name, unfinished) && time.Since(time.Unix(0, f.changed)) > abandonedAfter {
			_ = hackpadfs.Remove(s.fs, f.name) // another tab may have been quicker
		}
		spared = spared || isCopy
	}
}

// erase removes all that was there before the last write, except what could not be read and the note of a beginning.
func (s *store) erase() error {
	for _, f := range s.files {
		if s.records[f] != nil || strings.HasPrefix(f.name, unfinished) {
			if err := hackpadfs.Remove(s.fs, f.name); err != nil {
				return err
			}
		}
	}
	return nil
}
