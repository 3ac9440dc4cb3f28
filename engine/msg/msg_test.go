package msg_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/engine/msg/pseudo"
)

func stones(n int) msg.M {
	return msg.New("{count, plural, =0 {no stones} one {# stone in row {row}} other {# stones in row {row}}}", n, "B")
}

func place(n int) msg.M {
	return msg.New("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", n)
}

var examples = []struct {
	m    msg.M
	want string
}{
	{msg.M{}, ""},
	{stones(0), "no stones"},
	{stones(1), "1 stone in row B"},
	{stones(21), "21 stones in row B"},
	{msg.Of([]msg.M{place(1), place(2), place(3), place(4), place(12), place(23), place(111)}), "1st, 2nd, 3rd, 4th, 12th, 23rd and 111th"},
	{msg.New("{a} before {b}, and {a} again #", 1, int64(2)), "1 before 2, and 1 again #"},
	{msg.New("Take {takes, list, or}.", []int64{1, 3, 4}), "Take 1, 3 or 4."},
	{msg.New("Rows {rows, list}.", []string{"A"}), "Rows A."},
	{msg.New("It {misere, select, true {loses} other {wins}}.", false), "It wins."},
	{msg.New("{n, plural, other {{even, select, true {# is even} other {# is odd}}}}", 4, true), "4 is even"},
	{msg.Join(msg.M{}, msg.Sentence(stones(0)), msg.Sentence(msg.M{}), msg.Prose("So.")), "No stones. So."},
	{msg.New("{typed, quote} is {typed}", "{0} #\n"), `"{0} #\n" is {0} #` + "\n"},
}

func TestEnglish(t *testing.T) {
	for _, e := range examples {
		if got := e.m.String(); got != e.want {
			t.Errorf("got %q, want %q", got, e.want)
		}
	}
}

func TestAMessageCrossesToThePageAndIsTranslatedThere(t *testing.T) {
	for _, e := range examples {
		back, rest := msg.Decode(e.m.Encode() + "more")
		got := pseudo.Language.Format(back)
		if rest != "more" || back.Empty() != e.m.Empty() || pseudo.Text(got) != pseudo.Text(e.want) || pseudo.English(strings.ReplaceAll(got, `\n`, "")) != nil {
			t.Errorf("%q comes back as %q, before %q", e.want, got, rest)
		}
	}
}

func TestALanguageHasItsOwnOrderAndPlurals(t *testing.T) {
	language := msg.Language{
		Translate: func(string) string { return "{row}: {count, plural, few {# kamienie} other {# kamieni}}" },
		Plural:    func(int64, bool) string { return "few" },
	}
	msg.Use(language)
	defer msg.Use(msg.Language{})
	if m := stones(3); m.String() != "B: 3 kamienie" || m.Error() != "3 stones in row B" {
		t.Errorf("it is %q, and as an error %q", m.String(), m.Error())
	}
}

func TestAnErrorHasACodeAndArguments(t *testing.T) {
	var err error = msg.New("row {row} has only {stones}", "C", 4)
	if m, is := errors.AsType[msg.M](err); !is || m.Code() != "row {row} has only {stones}" || m.Args()["stones"].String() != "4" || msg.Of(err) != m {
		t.Errorf("%v has the code %q and the arguments %v", err, m.Code(), m.Args())
	}
}
