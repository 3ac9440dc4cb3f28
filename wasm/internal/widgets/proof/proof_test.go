package proof_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/widgets"
)

// after is a new proof that has been sent some actions, spelt as they are stored.
func after(t *testing.T, source, actions string) widgets.Widget {
	t.Helper()
	w, err := widgets.New("proof", source)
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range action.ReadStored(actions) {
		w, _ = w.Update(a)
	}
	return w
}

func TestAProofStartsAgainOnANewPosition(t *testing.T) {
	for source, change := range map[string]string{
		"argument: bouton-repair\nposition: 8 5 2\nview: bundles\nedit: yes":      "rows 8 5 3",
		"argument: cap-repair\nposition: 7 9 12 cap=3\nview: bundles\nslider: k":  "k 4",
		"argument: mirror\nposition: 5 5\nedit: sizes":                            "rows 5 4;line 3;fit",
		"argument: fold\nposition: hackenbush 0-12 12-21 12-23\nview: plain draw": "start hackenbush 0-12 12-12",
	} {
		if w := after(t, source, "line 99;"+change); !strings.Contains(w.View().HTML(), "Line 1 of") || !w.Reached() {
			t.Errorf("%q is at %s, with its goal reached: %t", source, w.Saved(), w.Reached())
		}
	}
}

func TestAReleasedProofComesBackOnItsLine(t *testing.T) {
	const saved = "view digits;rows 1 2 3;hold 1 0 3;line 3"
	w := after(t, "argument: bouton-upset\nposition: 6 11 13\nmove: 6 11 10\nview: bundles digits\nedit: yes", "")
	if w, _ = w.Restore(saved, false); w.Saved() != saved {
		t.Errorf("it comes back as %s", w.Saved())
	}
}

func TestAnIllegalChoiceLeavesTheLastLegalMove(t *testing.T) {
	for _, c := range []struct{ source, actions, saved string }{
		{"argument: cap-upset\nposition: 1 5 cap=3\nview: bundles", "pick 1 3;pick 1 0", "hold 1 3;line 1"},
		{"argument: strategy\nposition: tactix 2x2 normal\nmove: tactix oo/o. normal\nclaim: A.\nclaim: B.\nclaim: C.\nclaim: D.", "cell 0;cell 0", "hold tactix .o/oo normal;line 1"},
	} {
		w := after(t, c.source, c.actions)
		if w.Saved() != c.saved || strings.Contains(w.View().HTML(), "Line 2 of") {
			t.Errorf("%q, after %s, is at %s", c.source, c.actions, w.Saved())
		}
		if back := after(t, c.source, c.actions+";next;back"); back.View().HTML() != after(t, c.source, c.saved).View().HTML() {
			t.Errorf("%q does not show that move again after turning a line", c.source)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	const strategy = "argument: strategy\nclaim: A.\nclaim: B.\nclaim: C.\nclaim: D.\n"
	for _, c := range []struct {
		kind, source string
		line         int
		message      string
	}{
		{"try", "position: 3 4 5", 1, "balanced"},
		{"try", "position: 1 2 3\nedit: yes", 1, "neither edit nor slider"},
		{"build", "position: 1 2 4 rows=2", 1, "view: digits"},
		{"proof", "argument: mirror\nposition: 2 3", 2, "does not apply"},
		{"proof", "argument: mirror\nposition: 2 2\nedit: yes", 2, "a fixed number of rows"},
		{"proof", "argument: mirror\nposition: 2 2\nmove: 1 1", 3, "takes from 2 rows"},
		{"proof", "argument: mirror\nposition: 2 2\nmove: 1.5", 3, "whole number"},
		{"proof", "argument: magic\nposition: 2 2", 1, "argument must be one of"},
		{"proof", "argument: fold\nposition: chomp 2x2", 2, "only a hackenbush figure"},
		{"proof", "argument: fold\nposition: hackenbush 0-12\nview: draw", 2, "a view besides draw"},
		{"proof", strategy + "position: wythoff 1 1\nmove: wythoff 0 0", 6, "one lost position"},
		{"proof", strategy + "position: wythoff 1 2\nmove: wythoff 0 0", 7, "not a legal move"},
	} {
		_, err := widgets.New(c.kind, c.source)
		if fault, ok := errors.AsType[*spec.Error](err); !ok || fault.Line != c.line || !strings.Contains(fault.Message, c.message) {
			t.Errorf("%s %q: got %+v, want line %d with %q", c.kind, c.source, err, c.line, c.message)
		}
	}
}

var boardControls = regexp.MustCompile(`<input[^>]* name="(pick|cell|switch)[^"]*" value="([^"]*)"[^>]*>`)

func answersATap(w widgets.Widget) bool {
	markup := w.View().HTML()
	for _, control := range boardControls.FindAllStringSubmatch(markup, -1) {
		tapped, _ := w.Update(action.Read(control[1], control[2]))
		// A proof's only move is chosen already.
		if !strings.Contains(control[0], "aria-disabled") && (tapped.View().HTML() != markup || strings.Contains(control[0], " checked")) {
			return true
		}
	}
	return false
}

func TestALineInvitesATapExactlyWhenItsPictureAnswersOne(t *testing.T) {
	const claims = "\nclaim: A.\nclaim: B.\nclaim: C.\nclaim: D."
	for _, source := range []string{
		"argument: mirror\nposition: 2 2", "argument: chase\nposition: 1 2 3\nview: bundles", "argument: bouton-repair\nposition: 1 2 4\nview: bundles",
		"argument: few-rows\nposition: 1 4 7 rows=2 cap=2\nview: bundles", "argument: fold\nposition: hackenbush 0-12 12-12",
		"argument: strategy\nposition: tactix 2x2 normal\nmove: tactix o./oo normal" + claims,
		"argument: strategy\nposition: nim 3 3 3 players=3\nmove: nim 3 3 1 players=3\nclaim: E." + claims,
	} {
		for line := range 6 {
			w := after(t, source, strings.Repeat("next;", line))
			if invites := strings.Contains(w.View().HTML(), " Tap "); invites != answersATap(w) {
				t.Errorf("%q, at %s, invites a tap: %t", source, w.Saved(), invites)
			}
		}
	}
}
