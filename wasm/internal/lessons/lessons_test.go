//go:build !js

// Package lessons holds only tests: it solves the whole course through Update, with no browser.
package lessons

import (
	"slices"
	"testing"

	"github.com/laststone/laststone/site/student"
)

// The computer's moves and the challenge's deals are left to chance, so each task is done on several seeds.
const seeds = 3

func TestEveryGoalOfEveryStepIsReachedAndKept(t *testing.T) {
	tasks, err := student.Tasks("../../..")
	if err != nil {
		t.Fatal(err)
	}
	if tasks = slices.DeleteFunc(tasks, func(task student.Task) bool { return !task.HasGoal }); len(tasks) == 0 {
		t.Fatal("the course has no goals")
	}
	for _, task := range tasks {
		t.Run(task.String(), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(seeds) {
				p := newPage(t, task, seed)
				if p.widget.Reached() {
					t.Fatal("the goal is reached before anything is done")
				}
				student.Student{T: t, Page: p, Hands: p, Form: "form"}.Complete()
				p.settle()
				before := p.Attributes("[data-position]", "data-position")
				p.reload()
				if after := p.Attributes("[data-position]", "data-position"); !slices.Equal(before, after) || !p.Shows(`[data-goal="reached"]`) {
					t.Errorf("on seed %d, after a reload the boards are %q and were %q, or the goal is open", seed, after, before)
				}
			}
		})
	}
}
