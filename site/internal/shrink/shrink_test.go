package shrink

import (
	"bytes"
	"slices"
	"testing"
)

var (
	header = []byte("\x00asm\x01\x00\x00\x00\x05\x03\x01\x00\x01")
	custom = []byte{0, 2, 1, 'x'}
)

func TestSegmentsAreJoinedAndTheRestIsKept(t *testing.T) {
	module := slices.Concat(header, []byte{dataSection, 14, 2,
		0, byte(i32Const), 5, byte(end), 1, 9,
		0, byte(i32Const), 1, byte(end), 2, 7, 8}, custom)
	want := slices.Concat(header, []byte{dataSection, 11, 1,
		0, byte(i32Const), 1, byte(end), 5, 7, 8, 0, 0, 9}, custom)
	if got := Module(module, CheckedRelease); !bytes.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestOtherLayoutsAreLeftAlone(t *testing.T) {
	for name, section := range map[string][]byte{
		"no data":   custom,
		"cut short": {dataSection, 7, 1, 0, byte(i32Const), 1, byte(end), 5, 7},
		"counted":   {countSection, 1, 1, dataSection, 7, 1, 0, byte(i32Const), 1, byte(end), 1, 7},
		"passive":   {dataSection, 4, 1, 1, 1, 7},
	} {
		if module := slices.Concat(header, section); !bytes.Equal(Module(module, CheckedRelease), module) {
			t.Errorf("%s: changed", name)
		}
	}
}
