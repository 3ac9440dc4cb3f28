//go:build js && wasm

package browser

import (
	"io"
	"log"
	"slices"
	"strings"
	"time"

	"github.com/laststone/laststone/wasm/internal/progress"
)

const anyRevision = "REVISION"

// withoutRevision names all of Moodle's addresses for one upload alike. They are
// …/mod_resource/content/REVISION/…, and each save of its settings raises the number.
func withoutRevision(path string) string {
	parts := strings.Split(path, "/")
	for i := 2; i < len(parts)-1; i++ {
		if parts[i-2] == "mod_resource" && parts[i-1] == "content" && parts[i] != "" && strings.Trim(parts[i], "0123456789") == "" {
			parts[i] = anyRevision
			break
		}
	}
	return strings.Join(parts, "/")
}

// databaseNames are the host's or, where the browser cannot list them, just that of this address.
func databaseNames() (names []string) {
	if !indexedDB().Get("databases").Truthy() {
		name, _ := databaseName()
		return []string{name}
	}
	databases, _ := await(indexedDB().Call("databases"))
	for i := range databases.Length() {
		names = append(names, databases.Index(i).Get("name").String())
	}
	return names
}

// gatherRevisionsOrGoOn does not let an old database that hangs hold up the page for ever.
func (j *Journal) gatherRevisionsOrGoOn() {
	gathered := make(chan struct{})
	go func() {
		j.gatherRevisions()
		j.showNews()
		close(gathered)
	}()
	select {
	case <-gathered:
	case <-time.After(storagePatience):
	}
}

// gatherRevisions moves in the progress that version 1 of the format kept apart for each revision.
func (j *Journal) gatherRevisions() {
	name, _ := databaseName()
	if name = withoutRevision(name); !slices.Contains(strings.Split(name, "/"), anyRevision) {
		return
	}
	defer func() { _ = recover() }() // what storage refuses now stays there for the next page
	for _, other := range databaseNames() {
		if other == name || withoutRevision(other) != name {
			continue
		}
		fs, err := openDatabase(other)
		if err != nil {
			continue
		}
		record, whole := progress.Read(fs)
		if <-j.keeper.Import(record); whole && isKept() {
			log.SetOutput(io.Discard) // or the library would report that it has closed the database
			indexedDB().Call("deleteDatabase", other)
		}
	}
}
