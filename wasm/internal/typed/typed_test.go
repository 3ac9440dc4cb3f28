package typed

import (
	"cmp"
	"testing"

	"github.com/laststone/laststone/engine/msg"
)

func TestANumberIsReadWithoutItsTrimmings(t *testing.T) {
	for want, texts := range map[string][]string{
		"16": {"=16", "= 16", "+16", "16 moves", "16 Moves.", "16moves", "=+16", "＝１６", "nim-sum = 16", "16 stones", "16!", "016"},
		"0":  {"0", "000", "=0"},
		"":   {"-16", "=-16", "8+8", "8+8=16", "16 = 2", "16 or 17", "16 thousand", "16 dozen moves", "0 5", "1.6", "1\u202f600", "cap=16", "moves", "=", "+"},
	} {
		for _, text := range texts {
			if got, ok := ReadNumber(text); got != want || ok != (want != "") {
				t.Errorf("%q reads as %q, %v; want %q", text, got, ok, want)
			}
		}
	}
}

func TestALanguageAddsItsOwnWords(t *testing.T) {
	own := map[string]string{"take remove": "nimm", "from": "aus", "leave": "lass", string(units.Code()): "steine"}
	msg.Use(msg.Language{Translate: func(english string) string { return cmp.Or(own[english], english) }})
	defer msg.Use(msg.Language{})
	for _, text := range []string{"nimm 3 aus B", "take 3 from B", "lass 2 in B"} {
		if left, named, err := ReadWords(text, []int64{9, 5}, NoRow); !InWords(text) || err != nil || len(named) != 1 || left[1] != 2 {
			t.Errorf("%q leaves %v, %v", text, left, err)
		}
	}
	if got := WithoutLeave("Lass 16 Steine"); got != "16" {
		t.Errorf("got %q", got)
	}
}
