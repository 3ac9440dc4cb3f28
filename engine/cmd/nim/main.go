// Command nim solves positions from the command line.
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
)

var usage = `usage: nim solve [--json] [POSITION]

Solves POSITION or, given none, each line of standard input.

  nim solve 3 4 5
  nim solve --json "nim 6 7 12 14 rows=2"
  nim solve "7 9 12 cap=3 misere"
  nim solve "chomp 4x7 + kayles 9"

The games are ` + msg.Of(engine.Games()).Error() + `.

The exit status is 1 if a position could not be read.
`

const (
	exitBadInput = 1
	exitUsage    = 2
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if slices.ContainsFunc(args, func(arg string) bool { return arg == "help" || arg == "-h" || arg == "--help" }) {
		fmt.Fprint(stdout, usage)
		return 0
	}
	if len(args) == 0 || args[0] != "solve" {
		fmt.Fprint(stderr, usage)
		return exitUsage
	}
	// Package flag would take the -3 of a mistyped position for a flag.
	words := slices.DeleteFunc(slices.Clone(args[1:]), func(arg string) bool { return arg == "--json" || arg == "-json" })
	asJSON := len(words) < len(args)-1

	status, solver := 0, new(engine.Solver)
	solve := func(text, place string) {
		var err error
		if asJSON {
			var line string
			line, err = solver.SolveJSON(text)
			fmt.Fprintln(stdout, line)
		} else if err = describe(stdout, solver, text); err != nil {
			fmt.Fprintf(stderr, "nim: %s%v\n", place, err)
		}
		if err != nil {
			status = exitBadInput
		}
	}
	if len(words) > 0 {
		solve(strings.Join(words, " "), "")
		return status
	}
	if err := eachLine(stdin, func(number int, line string) { solve(line, fmt.Sprintf("line %d: ", number)) }); err != nil {
		fmt.Fprintf(stderr, "nim: reading standard input: %v\n", err)
		return exitBadInput
	}
	return status
}

// describe prints the answer for a person to read.
func describe(out io.Writer, solver *engine.Solver, text string) error {
	p, err := engine.Parse(text)
	if err != nil {
		return err
	}
	answer := solver.Solve(p)
	if answer.Outcome == engine.Unknown {
		fmt.Fprintf(out, "%v: unknown: %s\n", p, answer.Reason)
		return nil
	}
	fmt.Fprintf(out, "%v: a %s for the player to move, by %s", p, answer.Outcome, answer.Method)
	if answer.NimValue != "" {
		fmt.Fprintf(out, "; nim-value %s", answer.NimValue)
	}
	if answer.WinnerSeat != nil {
		fmt.Fprintf(out, "; the winner is in seat %d, counting from 0", *answer.WinnerSeat)
	}
	fmt.Fprintln(out)
	for _, move := range answer.WinningMoves {
		fmt.Fprintf(out, "  move to %v\n", move)
	}
	if !answer.AllMoves {
		fmt.Fprintln(out, "  (there may be other winning moves)")
	}
	return nil
}
