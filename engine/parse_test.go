package engine_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/laststone/laststone/engine"
)

var readable = map[string][]string{
	"nim 3 4 5": {
		"nim 3 4 5", "3 4 5", "3,4,5", "(3, 4, 5)", "[3;4;5]", "3-4-5", "3 - 4 - 5", "3–4—5", "NIM 3 4 5", "Nim: 3, 4 and 5.",
		"３ ４ ５", "ｎｉｍ　３，４，５", "3\u00a04\u20095", "\ufeff3\t4\u200b 5\r\n", "“nim 3 4 5”", "nim(3,4,5)", "3/4/5", "3|4|5",
		"03 04 05", "3 4 5 normal", "3、4、5", `"3","4","5"`,
	},
	"nim 1 3 5 7 misere":           {"1 3 5 7 misère", "Misère Nim 1 3 5 7", "1 3 5 7 mise\u0300re", "1 3 5 7 (misère play)", "1 3 5 7 --misere"},
	"nim 7 9 cap=3":                {"7 9 cap = 3", "7 9 CAP:3", "7, 9, cap 3", "cap=3 7 9", "7 9 cap＝３", "7 9 cap=3 cap=3"},
	"nim 1 2 rows=2 cap=1 misere":  {"misere cap=1 rows=2 1 2"},
	"nim 2 2 rows=1 cap=4":         {"2 2 cap=4 rows=1"},
	"nim 3 4 500":                  {"3,4,500"},
	"nim 100 200":                  {"100, 200"},
	"subtract 10 14 set=1,3,100":   {"subtract 10 14 set=1,3,100", "Subtraction game 10, 14 set = {100, 3, 1, 3}", "subtract set=1,3,100 10 14", "subtract 10 14 set 1 3 100"},
	"octal 5 8 code=0.07 misere":   {"octal 5 8 code=.07 misère", "misere octal code = 0.070 5 8"},
	"octal 5 code=4.0":             {"octal 5 code=4.0"},
	"wythoff 8 13":                 {"Wythoff’s game (8, 13)", "wythoff 8-13"},
	"chomp 4x7":                    {"chomp 4×7", "CHOMP 4 X 7", "chomp 4 by 7", "chomp ４×７"},
	"chomp 8 5 1":                  {"chomp 8,5,1,0,0"},
	"tactix 4x4":                   {"TacTix 4×4", "Tac-Tix 4x4 misère"},
	"tactix oo.o/..../..oo normal": {"tactix oo.o/..../..oo normal", "normal tactix OO.O .... ..OO", "tactix ●●·●/…./··●● normal"},
	"hackenbush 0-1 1-2 2-2":       {"hackenbush 0–1, 1–2, 2–2", "green hackenbush 0-1-2-2", "hackenbush (0,1) (1, 2) (2,2)", "hackenbush 0 - 1 1 - 2 2 - 2"},
	"hackenbush 0-100 100-200":     {"hackenbush 0-100,100-200"},
	"hackenbush":                   {"hackenbush"},
	"nim 3 + wythoff 2 3 misere":   {"3+wythoff 2,3 misere", "misère nim 3 ＋ wythoff 2 3"},
	"nim 1 + tactix 2x2 normal":    {"normal 1 + tactix 2x2"},
	"nim 1 2 cap=1 players=3":      {"1 2 players: 3 cap=1"},
	"nim 0":                        {"0"},
	"nim 9223372036854775807":      {"9223372036854775807"},
}

// unreadable maps text to what its message must say.
var unreadable = map[string]string{
	"":                       "no position",
	"nim":                    "no rows",
	"3.5":                    `"3.5" is not a plain whole number`,
	"2 .5":                   `".5"`,
	"1/2":                    `"1/2"`,
	"1'000":                  `"1'000"`,
	"-3":                     `"-3" is negative`,
	"nim − 3":                `"-3" is negative`,
	"3 -4":                   `"-4" is negative`,
	"3,-4":                   `"-4" is negative`,
	"1,000":                  `"1,000" could be one number or several: write "1000"`,
	"5 12,345,678":           `"12,345,678"`,
	"1 000":                  `"000" starts with 0`,
	"1e3":                    `"1e3" mixes digits and letters`,
	"1..5":                   `".." is out of place`,
	"1 2 3 ...":              `breaks off at "..."`,
	"3 = 4":                  `"=" is out of place`,
	"3 cap=0":                `"cap=0" allows no move`,
	"3 rows=0":               `"rows=0" allows no move`,
	"3 cap=-1":               `cap: "-1" is negative`,
	"3 cap=":                 `"cap" needs a number`,
	"3 cap=2 cap=3":          "both 2 and 3",
	"rows: 3 4 5":            `"rows" takes one number`,
	"rows=3,4,5":             `"rows" takes one number`,
	"3 4 cap=1 5":            `"cap" takes one number`,
	"3 4 k=2":                "write rows=",
	"3 misere normal":        "contradict",
	"3 4 mizere":             `unknown word "mizere"`,
	"wythoff 1 2 3":          `"wythoff"`,
	"nim 3 nim 4":            "second position",
	"nim 3 +":                `"+" needs a game on each side`,
	"subtract 5":             "needs the takes",
	"subtract 5 set=0,1":     "cannot hold 0",
	"subtract 5 set=1-3":     `"1-3" could be a range`,
	"subtract set 1 3 10":    "unclear where the set ends",
	"subtract 5 set=1,3 4":   `"4" could be a take or a row`,
	"subtract 5 set=1.5":     `"1.5"`,
	"5 set=1,2":              `nim takes no "set", which belongs to subtract`,
	"kayles 5 cap=2":         `kayles takes no "cap"`,
	"octal 5 code=77":        "with a point",
	"octal 5 code=0.78":      "not octal",
	"octal 5 code=0.00":      "allows no move",
	"chomp 1 2":              "longest first",
	"chomp 0x4":              "no rows",
	"chomp 4x0":              "no squares",
	"chomp 3x3 misere":       `no "misere"`,
	"chomp 99999999999x2":    "too many",
	"4x7":                    `nim takes no "size"`,
	"tactix 4":               "a size or a picture",
	"tactix oo/o":            "differ in length",
	"tactix 99x99":           "from 1 to 32",
	"tactix 2x2 + nim 1":     "ending is unclear",
	"hackenbush 0-1 2-3":     "2-3 does not reach the ground",
	"hackenbush 0-1 2":       "point 2 is joined to nothing",
	"1 2 players=1":          `"players=1" is out of range`,
	"1 players=3 misere":     "for two players",
	"chomp 2x2 3":            "not both",
	"chomp 2x2 3x3":          "two sizes",
	"subtract 5 set":         `"set" needs the takes`,
	"subtract 5 set=1 set=2": "given twice",
	"2^5":                    "out in plain digits",
	"1_0":                    "in one piece",
	"3 & 4":                  "+ between games",
	"3 ⊕ 4":                  "their nim-sum",
	"3 last":                 "starts no ending",
	"three":                  "numbers in plain digits",
	"1 to 5":                 "list every row",
	"chomp 4 by":             "a size is two numbers",
	"3 plus 4":               "join games with +",
	"backgammon":             "and the options rows, cap, set, code, players, misere and normal",
	"3 <b>":                  `"<" has no meaning`,
	"3 mis\xe8re":            "not UTF-8",
	"9223372036854775808":    "too large",

	strings.Repeat("9", 5000):        `…" is too large`,
	strings.Repeat("1 ", 1001):       "1001 rows are too many",
	strings.Repeat(" ", 1<<16) + "1": "longer than 64 kB",
}

func TestParseReadsWhatPeopleType(t *testing.T) {
	for want, texts := range readable {
		for _, text := range texts {
			if p, err := engine.Parse(text); err != nil || p.String() != want {
				t.Errorf("Parse(%q) = %v, %v; want %s", text, p, err, want)
			}
		}
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for text, want := range unreadable {
		if p, err := engine.Parse(text); err == nil || p != nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.40q) = %v, %v; want an error with %s", text, p, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, table := range []map[string][]string{readable, ordinary, unclear} {
		for _, texts := range table {
			for _, text := range texts {
				f.Add(text)
			}
		}
	}
	for text := range unreadable {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := engine.Parse(text)
		if err != nil {
			if message := err.Error(); len(message) > 1000 || !utf8.ValidString(message) || strings.Contains(message, "\n") {
				t.Fatalf("unreadable message %q", message)
			}
			checkMessage(t, err)
			return
		}
		if again, err := engine.Parse(p.String()); err != nil || again.String() != p.String() {
			t.Fatalf("%q prints as %v, which reads as %v, %v", text, p, again, err)
		}
	})
}
