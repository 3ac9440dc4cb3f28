//go:build js && wasm

package browser

import (
	"io"
	"log"

	"github.com/laststone/laststone/wasm/internal/browser/web"
	"github.com/laststone/laststone/wasm/internal/progress"
)

// withoutRevision names all of Moodle's addresses for one upload alike; see site/static/moodle.js.
func withoutRevision(name string) string {
	return web.Window().Do("lastStoneWithoutRevision", name).String()
}

// databaseNames are the host's or, where the browser cannot list them, just that of this address.
func databaseNames() (names []string) {
	if !indexedDB().Prop("databases").Exists() {
		name, _ := databaseName()
		return []string{name}
	}
	databases, _ := web.Await(indexedDB().Do("databases"))
	for i := range databases.Length() {
		names = append(names, web.Wrap(databases.Index(i)).Text("name"))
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
	waitAtMost(storagePatience, gathered)
}

// gatherRevisions moves in the progress that version 1 of the format kept apart for each revision.
func (j *Journal) gatherRevisions() {
	here, _ := databaseName()
	name := withoutRevision(here)
	if name == here {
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
			indexedDB().Do("deleteDatabase", other)
		}
	}
}
