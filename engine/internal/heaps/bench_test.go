package heaps

import "testing"

// BenchmarkValues works out every one of 2^20 values, with no help from a period.
func BenchmarkValues(b *testing.B) {
	r := &rules{name: "octal"}
	if err := r.readCode("0.16"); err != nil {
		b.Fatal(err)
	}
	b.Run("0.16", func(b *testing.B) {
		for b.Loop() {
			for s := (sequence{rules: r, span: 2, seen: new([1 << 16]bool)}); len(s.values) <= 1<<20; {
				s.addValue()
			}
		}
	})
}
