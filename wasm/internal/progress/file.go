package progress

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hack-pad/hackpadfs"
)

const temporaryName = "writing.tmp"

var errLeaseLost = errors.New("another tab may have saved since the record was read")

// file is the stored record that this version may change.
type file struct {
	fs     hackpadfs.FS
	name   string
	record Record
	// beside is set if an unreadable or newer record was passed over, untouched.
	beside bool
}

// find opens the first of progress-1.txt, progress-2.txt, … that is readable or absent.
func find(fs hackpadfs.FS) (file, error) {
	for number := 1; ; number++ {
		f := file{fs, fmt.Sprintf("progress-%d.txt", number), Record{}, number > 1}
		content, err := hackpadfs.ReadFile(fs, f.name)
		if err != nil && isAbsent(fs, f.name) {
			return f, nil
		} else if err != nil {
			return file{}, err
		}
		if f.record, err = Parse(content); err == nil {
			return f, nil
		}
	}
}

// isAbsent asks the listing, since IndexedDB's failed reads come back as "does not exist" too.
func isAbsent(fs hackpadfs.FS, name string) bool {
	listing, err := hackpadfs.ReadDir(fs, ".")
	return err == nil && !slices.ContainsFunc(listing, func(entry hackpadfs.DirEntry) bool { return entry.Name() == name })
}

// write replaces the file in one step, so that a closed tab or a full disk leaves
// the old record. It reads back, since a failed write can report success.
func (f file) write(lease Lease) error {
	text := f.record.Text()
	verify := func(name string) error {
		content, err := hackpadfs.ReadFile(f.fs, name)
		if err == nil && string(content) != text {
			return errors.New("what was written did not stay")
		}
		return err
	}
	if lease.Lost() {
		return errLeaseLost
	}
	if err := hackpadfs.WriteFullFile(f.fs, temporaryName, []byte(text), 0o600); err != nil {
		return err
	}
	if err := verify(temporaryName); lease.Lost() {
		return errLeaseLost
	} else if err != nil {
		return err
	}
	if err := hackpadfs.Rename(f.fs, temporaryName, f.name); err != nil {
		return err
	}
	return verify(f.name)
}
