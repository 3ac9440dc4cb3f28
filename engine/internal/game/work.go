package game

// Work is what one answer may cost, and what earlier answers have left behind.
type Work struct {
	// Steps is the time left, in units of about a nanosecond on a desktop.
	Steps float64
	// Bytes is the most memory that one table or search may take.
	Bytes float64
	// Progress, if set, is told how much of the task in hand is done, from 0 to 1.
	Progress func(done float64)
	// Kept holds tables that may serve the next position too.
	Kept *Kept
	// quoting is set where tasks are only priced, and then fits if the latest could be done.
	quoting, fits bool
}

// Kept is the tables that outlive one answer.
type Kept struct {
	// Table is the latest large table, of any family. There is one, to bound the memory.
	Table any
	// Sequences are the values of single rows, by the rules.
	Sequences map[string]any
}

// Afford pays for a task, or reports that it cannot.
func (w *Work) Afford(steps, bytes float64) bool {
	if steps > w.Steps || bytes > w.Bytes {
		return false
	}
	w.Steps, w.fits = w.Steps-steps, true
	return !w.quoting
}

// Quote returns a copy of the work that affords nothing, but pays as if it did.
func (w *Work) Quote() *Work {
	return &Work{Steps: w.Steps, Bytes: w.Bytes, Kept: w.Kept, quoting: true}
}

// Fitted reports whether a task has been within the work since the last call.
func (w *Work) Fitted() (fits bool) {
	fits, w.fits = w.fits, false
	return fits
}

// Report tells of progress.
func (w *Work) Report(done float64) {
	if w.Progress != nil {
		w.Progress(done)
	}
}
