package widget

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

var (
	invitesATap = regexp.MustCompile(`\b[Tt]ap\b`)
	// A board's own controls, as against its buttons and sliders.
	boardControls = regexp.MustCompile(`<(?:input|button)[^>]* name="(?:pick|cell|switch|open|square|tie)[^>]*>`)
)

func TestNoWidgetInvitesATapThatDoesNothing(t *testing.T) {
	for i, sample := range samples {
		kind, source, _ := strings.Cut(sample, "\n")
		w, err := New(kind, source)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(uint64(i), 9))
		for range 120 {
			markup := w.View().HTML()
			words := tags.ReplaceAllString(markup, " ")
			if invitesATap.MatchString(words) && !answersATap(w, markup) {
				t.Errorf("%s, at %s: %s", sample, w.Saved(), strings.Join(strings.Fields(words), " "))
				break
			}
			if !strings.Contains(markup, " name=") {
				break
			}
			w, _ = w.Update(anyControl(markup, random))
		}
	}
}

func answersATap(w Widget, markup string) bool {
	for _, control := range boardControls.FindAllString(markup, -1) {
		tapped, _ := w.Update(Action{Name: attribute(control, "name"), Value: attribute(control, "value")})
		// A proof's only move is chosen already.
		if !strings.Contains(control, "aria-disabled") && (tapped.View().HTML() != markup || strings.Contains(control, " checked")) {
			return true
		}
	}
	return false
}

func TestAProofStartsAgainOnANewPosition(t *testing.T) {
	for source, change := range map[string][]Action{
		"argument: bouton-repair\nposition: 8 5 2\nview: bundles\nedit: yes":      {{Name: "rows", Value: "8 5 3"}},
		"argument: cap-repair\nposition: 7 9 12 cap=3\nview: bundles\nslider: k":  {{Name: "k", Value: "4"}},
		"argument: mirror\nposition: 5 5\nedit: sizes":                            {{Name: "rows", Value: "5 4"}, {Name: "line", Value: "3"}, {Name: "fit"}},
		"argument: fold\nposition: hackenbush 0-12 12-21 12-23\nview: plain draw": {{Name: "start", Value: "hackenbush 0-12 12-12"}},
	} {
		w, err := New("proof", source)
		if err != nil {
			t.Fatal(err)
		}
		w, _ = w.Update(Action{Name: "line", Value: "99"})
		for _, a := range change {
			w, _ = w.Update(a)
		}
		if !strings.Contains(visible(w), "Line 1 of") || !w.Reached() {
			t.Errorf("%q is at %s, with its goal reached: %t", source, w.Saved(), w.Reached())
		}
	}
}

func TestAReleasedProofComesBackOnItsLine(t *testing.T) {
	w, _ := New("proof", "argument: bouton-upset\nposition: 6 11 13\nmove: 6 11 10\nview: bundles digits\nedit: yes")
	const saved = "view digits;rows 1 2 3;hold 1 0 3;line 3"
	if w, _ = w.Restore(saved, false); w.Saved() != saved {
		t.Errorf("it comes back as %s", w.Saved())
	}
}
