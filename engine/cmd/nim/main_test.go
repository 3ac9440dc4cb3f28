package main

import (
	"strings"
	"testing"
)

func TestRun(t *testing.T) {
	const lost = `{"position": "nim 1 1", "outcome": "loss", "method": "formula", "nimValue": "0", "winningMoves": [], "allMoves": true}` + "\n"
	const negative = `{"error": "\"-3\" is negative: write a whole number from 0 up, without the minus sign"}` + "\n"
	for _, c := range []struct {
		name, args, stdin, stdout, stderr string
		status                            int
	}{
		{name: "words", args: "solve 3 4 5", stdout: "nim 3 4 5: a win for the player to move, by formula; nim-value 2\n  move to nim 1 4 5\n"},
		{name: "flag last", args: "solve 1 1 --json", stdout: lost},
		{name: "negative is no flag", args: "solve --json -3", stdout: negative, status: 1},
		{name: "goes on after an error", args: "solve --json", stdin: "-3\n1 1", stdout: negative + lost, status: 1},
		{name: "any line ending", args: "solve --json", stdin: "\ufeff1 1\r\n\r\n1 1\r1 1\n \n", stdout: lost + lost + lost},
		{name: "a spreadsheet's empty rows", args: "solve --json", stdin: "1,1,\n,,\n;;\n1;1;\n", stdout: lost + lost},
		{name: "UTF-16", args: "solve --json", stdin: "\xff\xfe1\x00 \x001\x00\r\x00\n\x00", stdout: lost},
		{name: "short input", args: "solve", stdin: "0", stdout: "nim 0: a loss for the player to move, by formula; nim-value 0\n"},
		{name: "long line", args: "solve --json", stdin: strings.Repeat("1 ", 1<<17) + "\n1 1\n", stdout: `{"error": "the line is longer than 64 kB: shorten it"}` + "\n" + lost, status: 1},
		{name: "names the line", args: "solve", stdin: "\r\n\r\nbad", stderr: `nim: line 3: unknown word "bad"`, status: 1},
		{name: "help", args: "solve --help", stdout: usage},
		{name: "no command", stderr: "usage:", status: 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			status := run(strings.Fields(c.args), strings.NewReader(c.stdin), &stdout, &stderr)
			if status != c.status || stdout.String() != c.stdout || !strings.HasPrefix(stderr.String(), c.stderr) {
				t.Errorf("status %d, stdout %q, stderr %q", status, stdout.String(), stderr.String())
			}
		})
	}
}
