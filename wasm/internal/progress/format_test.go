package progress

import (
	"maps"
	"os"
	"strings"
	"testing"
)

func sample(t testing.TB) string { return exported(t, "version-1.txt") }

func exported(t testing.TB, name string) string {
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func mustParse(t testing.TB, text string) Record {
	record, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func factsOf(text string) string {
	_, facts, _ := strings.Cut(text, "\n")
	return facts
}

// The sample was exported from a browser, and is never to be edited.
func TestVersion1OpensWhole(t *testing.T) {
	record := mustParse(t, sample(t))
	if game := record[Key{"widget", "#play/play1"}].Value; !strings.HasPrefix(game, "first reader;move 1 3 5 0;move 1 3 2 0") || factsOf(record.Text()) != factsOf(sample(t)) {
		t.Errorf("the game is %q, and the record writes as\n%s", game, record.Text())
	}
}

// The second was exported by the same browser, after an update and some more work.
func TestVersion2OpensWholeAndHoldsItsOwnPast(t *testing.T) {
	record := mustParse(t, exported(t, "version-2.txt"))
	if factsOf(record.Text()) != factsOf(exported(t, "version-2.txt")) {
		t.Errorf("the record writes as\n%s", record.Text())
	}
	past := mustParse(t, exported(t, "version-1-practice.txt"))
	if record.Merge(past); past.Total(Solved) != 5 || record.Total(Solved) != 6 || record.Total(Won) != 2 || len(record.Work(practice).Missed) != 2 {
		t.Errorf("merged, they are\n%s", record.Text())
	}
}

func TestAFileSurvivesMailAndNotepad(t *testing.T) {
	text := sample(t)
	for name, variant := range map[string]string{
		"CRLF":         strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(text, "\n", "\r"),
		"no last line": strings.TrimSpace(text),
		"rewrapped":    "\n\n" + strings.ReplaceAll(text, " ", " \n  "),
	} {
		if record, err := Parse(variant); err != nil || !maps.Equal(record, mustParse(t, text)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadFileIsNamedForWhatItIs(t *testing.T) {
	text := sample(t)
	for variant, want := range map[string]error{
		" \n":                                    errEmpty,
		"%PDF-1.7 ..":                            errForeign,
		strings.Replace(text, " 1\n", " 3\n", 1): errNewer,
		strings.Replace(text, "play", "plan", 1): errDamaged,
		text + "Sent from my phone":              errDamaged,
	} {
		if _, err := Parse(variant); err != want {
			t.Errorf("%.40q: got %v, want %v", variant, err, want)
		}
	}
	for length := len(magic); length < len(text)-1; length++ {
		if _, err := Parse(text[:length]); err != errCut {
			t.Fatalf("cut to %d bytes: %v", length, err)
		}
	}
}

func FuzzFormat(f *testing.F) {
	for _, seed := range []string{"", "-", "end", "a_b %41 é\n", sample(f)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		records := []Record{{Key{text, text}: {7, text}}}
		if parsed, err := Parse(text); err == nil {
			records = append(records, parsed)
		}
		for _, record := range records {
			if !maps.Equal(mustParse(t, record.Text()), record) {
				t.Fatalf("%q does not survive being written", record.Text())
			}
		}
	})
}
