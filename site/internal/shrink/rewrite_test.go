package shrink

import (
	"bytes"
	"math"
	"slices"
	"testing"
)

func TestCodeIsReadAsItWasWritten(t *testing.T) {
	want := code{
		{brTable, 1}, {tableEntry, 0}, {tableEntry, 200}, {callIndirect, 0}, {i64Store32, 1 << 20}, {memoryCopy, 0}, {memoryFill, 0},
		{lastTrunc, 0}, {f32Const, int64(math.Float32bits(-1.5))}, {f64Const, -1},
	}
	for _, value := range []int64{math.MinInt64, -65, -64, -1, 0, 63, 64, 1 << 62, math.MaxInt64} {
		want = append(want, instruction{i64Const, value})
	}
	r := reader{rest: appendCode(nil, want)}
	if got := readCode(&r); r.failed || !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyGosOwnShapesAreRewritten(t *testing.T) {
	const simd = 0xfd
	// The middle is piece 0 of two, inside the loop.
	around := func(middle code) []byte {
		return appendCode(appendLocals(nil, []byte{i32Type}), join(
			reloadSP, code{{loop, 0}, {block, 0}, {block, 0}, {localGet, pcLocal}, {brTable, 1}, {tableEntry, 0}, {tableEntry, 1}, {end, 0}},
			middle, code{{end, 0}, {end, 0}, {unreachable, 0}, {end, 0}}))
	}
	jumpTo := func(pc, depth int64) code { return code{{i32Const, pc}, {localSet, pcLocal}, {br, depth}} }
	for name, test := range map[string]struct {
		middle    code
		change    func(*function)
		rewritten bool
	}{
		"a jump":                 {middle: jumpTo(1, 1), rewritten: true},
		"a jump out of range":    {middle: jumpTo(2, 1)},
		"a jump to no loop":      {middle: jumpTo(1, 0)},
		"a branch of its own":    {middle: code{{br, 0}}},
		"a block of its own":     {middle: code{{block, 0}, {end, 0}}},
		"half a call":            {middle: join(makeRoom, code{{i64Const, 1}, {i64Store, 0}})},
		"an unknown instruction": {middle: code{{simd, 0}}},
		"assembly":               {change: func(f *function) { f.Flags = assemblyFlag }},
		"inlined calls":          {change: func(f *function) { f.tables = []pcTable{inlinedCalls: {0}} }},
	} {
		f, body := &function{frameSizes: pcTable{0}}, around(test.middle)
		if test.change != nil {
			test.change(f)
		}
		if rewritten := !bytes.Equal(rewrite(f, body, -1), body); rewritten != test.rewritten {
			t.Errorf("%s: rewritten is %v", name, rewritten)
		}
	}
}

func TestAValueMovesOnlyPastWhatCannotChangeIt(t *testing.T) {
	const held, other = 5, 6
	value := code{{localGet, spLocal}, {i64Load, 16}, {localGet, other}, {i64Add, 0}}
	store := func(base, offset int64) code { return code{{localGet, base}, {i64Const, 0}, {i64Store, offset}} }
	for name, test := range map[string]struct {
		between, after code
		moves          bool
	}{
		"a store just below":    {between: store(spLocal, 8), moves: true},
		"a store just above":    {between: store(spLocal, 24), moves: true},
		"a store over its end":  {between: store(spLocal, 23)},
		"a store over its head": {between: store(spLocal, 9)},
		"a store elsewhere":     {between: store(frameLocal, 80)},
		"a change of operand":   {between: code{{i64Const, 0}, {localSet, other}}},
		"a call":                {between: code{{call, 1}}},
		"a label":               {between: code{{label, 1}}},
		"an earlier read":       {between: code{{localGet, held}, {i64Eqz, 0}}},
		"a later read":          {after: code{{localGet, held}}},
		"a read round a loop":   {after: code{{jumpIf, 9}, {ret, 0}}},
	} {
		loopHead := code{{label, 9}, {localGet, held}, {drop, 0}}
		c := join(loopHead, value, code{{localSet, held}}, test.between, code{{localGet, held}, {drop, 0}}, test.after)
		want := c
		if test.moves {
			want = join(loopHead, test.between, value, code{{drop, 0}})
		}
		if got := bypassLocals(c); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
