package widget

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/proof"
	"github.com/laststone/laststone/wasm/internal/spec"
)

func TestFaultsNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		kind, source string
		line         int
		message      string
	}{
		{"play", "goal: win", 0, `"position" is missing`},
		{"play", "position: 1 2\ncolour: red", 2, `unknown key "colour"`},
		{"play", "position: 1 2\ngoal: draw", 2, "must be one of finish, win, none"},
		{"play", "position 1 2", 1, "key: value"},
		{"play", "view: rows\nposition: 3.5", 2, "whole number"},
		{"play", "position: 99", 1, "has room for"},
		{"play", "position: 1 1 1 9 rows=2 cap=1", 1, "at most 7 stones"},
		{"play", "position: 2 2\ngoal: win", 1, "meant to win, but cannot"},
		{"play", "position: 2 2\nopponent: perfect lazy", 2, `unknown opponent "lazy"`},
		{"hunt", "position: 1 1 1 2 rows=2 cap=1", 1, "the recipe is right"},
		{"move", "position: 1 2\nposition: 2 2", 2, "no winning move"},
		{"try", "position: 3 4 5", 1, "balanced"},
		{"proof", "argument: mirror\nposition: 2 3", 2, "does not apply"},
		{"proof", "argument: mirror\nposition: 2 2\nmove: 1 1", 3, "takes from 2 rows"},
		{"proof", "argument: magic\nposition: 2 2", 1, "unknown argument"},
		{"ask", "prompt: ?\nanswer: losing\noption: Winning | No.", 2, "not among the options"},
	} {
		_, err := New(c.kind, c.source)
		if fault, ok := errors.AsType[*spec.Error](err); !ok || fault.Line != c.line || !strings.Contains(fault.Message, c.message) {
			t.Errorf("%s %q: got %+v, want line %d with %q", c.kind, c.source, fault, c.line, c.message)
		}
	}
}

// samples has each kind of widget and each argument, with as many controls as they take.
var samples = []string{
	"play\nposition: 3 5 7\nview: rows bundles digits\nedit: yes\nslider: n",
	"play\nposition: 21 cap=3\nview: groups bundles digits\nslider: k\nfirst: computer",
	"move\nposition: 7 9 12 cap=3\nposition: 1 2 cap=2\nview: bundles rows\nedit: yes\nslider: k\nfind: all",
	"move\nposition: 4 6 7 rows=2\nview: digits\nedit: yes\nslider: n\nfind: all",
	"play\nposition: 1 3 5 misere\nview: bundles rows\nedit: yes\nslider: n\ncoach: theory\nfirst: choose\ngoal: win",
	"play\nposition: 1 2 4\ncoach: mirror\nedit: yes\ngoal: win\nopponent: random slipping",
	"play\nposition: 3 5 cap=2 misere\nview: bundles groups\nedit: yes\nslider: k\ncoach: theory",
	"play\nposition: 2 3 4 rows=2 cap=2\nview: bundles\nedit: yes\nslider: n\ncoach: theory",
	"move\nposition: 1 1 5 misere\nview: bundles\nedit: yes\ncoach: theory\nfind: all",
	"duel\nposition: 1 2 4 misere",
	"duel\nposition: 4 5 6 rows=2 cap=2",
	"practice\nseed: 1",
	"playground\nposition: 3 5 7",
	"worksheet\nseed: 1",
	"play\nposition: kayles 5 3\nview: values plain\nedit: sizes\ncoach: theory",
	"play\nposition: grundy 8 misere\ncoach: theory",
	"play\nposition: subtract 5 set=2,3 + nim 3 + wythoff 1 2\nview: values\ncoach: theory\nfirst: choose",
	"play\nposition: wythoff 3 4\nview: cold golden\nedit: sizes\ncoach: theory",
	"play\nposition: chomp 3x3\nedit: sizes\ncoach: theory",
	"play\nposition: tactix 2x3 normal\nview: mirror\nedit: sizes\ncoach: theory",
	"play\nposition: hackenbush 0-12 12-23 0-14 14-23\nview: values draw\ncoach: theory",
	"move\nposition: chomp 3x4\nposition: tactix o.o/ooo\nfind: all",
	"picture\nposition: nim 3 5 players=3\nview: bundles\nedit: sizes",
	"paint\nlargest: wythoff 3 3",
	"proof\nargument: fold\nposition: hackenbush 0-12 12-12\nview: draw plain",
	"proof\nargument: strategy\nposition: tactix 2x2 normal\nmove: tactix o./oo normal\nclaim: A.\nclaim: B.\nclaim: C.\nclaim: D.",
	"proof\nargument: strategy\nposition: nim 3 3 3 players=3\nmove: nim 3 3 1 players=3\nclaim: A.\nclaim: B.\nclaim: C.\nclaim: D.\nclaim: E.",
	"drummers\nclock: 5",
	"mex\nlargest: kayles 6",
	"plot\ngame: subtract\nexamples: 1,3,4 2,5",
	"steal\nposition: chomp 2x3",
	"party\nposition: nim 1 2 4 players=3\npeople: Blue\nview: plain bundles\nedit: sizes\ncoach: theory",
	"hunt\nposition: 1 2 3 4 rows=2 cap=1",
	"map\nn: 2\nk: 1\nothers: 1",
	"paint\nlargest: 3 3 misere",
	"proof\nargument: misere-upset\nposition: 1 2 3 misere\nview: bundles\nedit: yes",
	"proof\nargument: misere-repair\nposition: 1 1 5 misere\nview: bundles\nedit: yes",
	"proof\nargument: recipe-upset\nposition: 1 1 1 2 rows=2 cap=1\nview: bundles",
	"proof\nargument: few-rows\nposition: 1 4 7 rows=2 cap=2\nview: bundles\nedit: sizes\nslider: k",
	"try\nposition: 1 2 3 3 rows=2\nview: bundles digits",
	"build\nposition: 1 2 4 rows=2\nview: digits\nedit: yes\nslider: n",
	"picture\nposition: 3 4 5\nview: rows bundles digits\ntally: none\nedit: yes",
	"picture\nposition: 3 4 5 cap=2\nview: groups digits\ntally: nim-sum\nedit: yes\nslider: k",
	"gallery\nposition: 1 2 3\nposition: 4 5\nview: rows digits",
	"triples\nmost: 7",
	"pack\nstones: 13\nstones: 2",
	"paint\nlargest: 3 3",
	"paint\nlargest: 9 cap=2\nslider: k",
	"tree\nposition: 1 2 3",
	"ask\nprompt: ?\nanswer: 3\nright: Good.\nwrong: Bad.",
	"proof\nargument: mirror\nposition: 2 2\nedit: sizes",
	"proof\nargument: bundling\nposition: 13\nview: bundles\nedit: open",
	"proof\nargument: bouton-upset\nposition: 1 2 3\nview: bundles\nedit: yes",
	"proof\nargument: bouton-repair\nposition: 1 2 4\nview: bundles\nedit: yes",
	"proof\nargument: chase\nposition: 1 2 3\nview: bundles\nedit: yes",
	"proof\nargument: cap-upset\nposition: 1 5 cap=3\nview: bundles\nedit: yes\nslider: k",
	"proof\nargument: cap-repair\nposition: 1 6 cap=3\nview: bundles\nedit: yes\nslider: k",
	"proof\nargument: moore-upset\nposition: 3 3 3 rows=2\nview: digits\nedit: yes\nslider: n",
	"proof\nargument: moore-repair\nposition: 1 2 4 rows=2\nview: digits\nedit: yes\nslider: n",
}

// TestAnyUseOfTheControls works each widget at random. None may panic, garble a
// sentence, change the value that it was before the action, or restore differently.
func TestAnyUseOfTheControls(t *testing.T) {
	all := strings.Join(samples, "\n") + "\n"
	for kind := range kinds {
		if !strings.Contains("\n"+all, "\n"+kind+"\n") {
			t.Errorf("no sample of %s", kind)
		}
	}
	for argument := range proof.Arguments {
		if !strings.Contains(all, "argument: "+argument+"\n") {
			t.Errorf("no sample of %s", argument)
		}
	}
	for i, sample := range samples {
		kind, source, _ := strings.Cut(sample, "\n")
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			w, err := New(kind, source)
			if err != nil {
				t.Fatal(err)
			}
			random := rand.New(rand.NewPCG(uint64(i), 0))
			var pending []Effect
			for range 250 {
				before := w.View().HTML()
				if text := garbled(before); text != "" {
					t.Fatalf("%q in %s", text, tags.ReplaceAllString(before, " "))
				}
				a := anyControl(before, random)
				if job := w.Job(); job != "" && w.kind == "playground" {
					a = Thought(job, analysis.Quickly(job))
				} else if len(pending) > 0 && random.IntN(3) > 0 {
					a, pending = pending[0].Action, pending[1:]
				}
				a.Seed = random.Uint64()
				next, effects := w.Update(a)
				if w.View().HTML() != before {
					t.Fatalf("%+v changed the widget that it was sent to", a)
				}
				fresh, _ := New(kind, source)
				if restored, _ := fresh.Restore(next.Saved(), false); restored.Saved() != next.Saved() {
					t.Fatalf("%s comes back as %s", next.Saved(), restored.Saved())
				}
				w, pending = next, append(pending, effects...)
			}
		})
	}
}

// Stored text may come from anywhere, and from lessons that have since changed.
func TestAnyStoredTextRestoresToSomethingDrawable(t *testing.T) {
	names := strings.Fields("rows move hold take round line first n k view tie paint open switch next choose type check triple show run seat opponent object deal score pose missed level solved graded skill square spare others cell start people person filled plot stop link")
	values := []string{"", "-1", "0", "1", "3", "99", "0 0", "1 1", "2 9", "3 5 6", "1 1 1 1 1 1", "1 1 1 1 1 1 1", "24 24", "9223372036854775807", "computer", "digits", "<b>",
		"nim 3 4 misere", "nim 9 9 9 9 9 9 rows=2 cap=2", "game 1 nim 2 2", "move 2 nim 1 2 4 rows=2", "0 sum 5 nim 99 1", "9 9 cap move", "right",
		"chomp 99x99", "chomp 3 1", "hackenbush 0-1 1-2", "hackenbush 0-0", "kayles 0", "wythoff 0 1 misere", "nim 1 players=9", "33", "draw"}
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 6))
	for _, sample := range samples {
		kind, source, _ := strings.Cut(sample, "\n")
		for range 20 {
			var steps []string
			for range 40 {
				steps = append(steps, names[random.IntN(len(names))]+" "+values[random.IntN(len(values))])
			}
			w, _ := New(kind, source)
			w, _ = w.Restore(strings.Join(steps, ";"), false)
			if text := garbled(w.View().HTML()); text != "" {
				t.Fatalf("%s restored from %q shows %q", kind, steps, text)
			}
		}
	}
}
