package progress

import (
	"context"
	"maps"
)

// exchange is one save: what a tab has to give to storage, and what it saw there last.
type exchange struct {
	changes Record
	erase   bool
	seen    Record
}

// news is the states of widgets that some other tab has stored since.
func (e exchange) news(stored Record) Record {
	news := Record{}
	for key, entry := range stored {
		if key.Kind == Widget && entry != e.seen[key] && entry != e.changes[key] {
			news[key] = entry
		}
	}
	return news
}

// with carries it out, and returns the stored record. It changes nothing once the keeper has given up on it.
func (e exchange) with(ctx context.Context, s *store) (Record, error) {
	stored, err := s.read()
	if err != nil {
		return nil, err
	}
	// Erasing leaves an empty copy. With none, storage has lost what this tab still has.
	if len(s.records) == 0 {
		stored.Merge(e.seen)
	}
	switch {
	case e.erase:
		stored = maps.Clone(e.changes)
	case len(e.changes) > 0 || len(s.records) == 1 && len(stored) > 0: // a lone copy gets a second
		stored.Merge(displaced(e.news(stored), e.changes))
		stored.Merge(e.changes)
	default:
		return stored, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := s.write(stored); err != nil {
		return nil, err
	}
	if e.erase {
		return stored, s.erase()
	}
	s.prune()
	return stored, nil
}
