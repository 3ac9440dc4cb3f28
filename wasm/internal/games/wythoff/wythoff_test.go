package wythoff

import (
	"math"
	"slices"
	"testing"
)

func TestColdSquaresLieOnTheGoldenLine(t *testing.T) {
	for gap := range int64(50) {
		if shorter := int64(float64(gap) * math.Phi); !slices.Equal(ColdSquare(gap), []int64{shorter, shorter + gap}) {
			t.Errorf("the cold square with a gap of %d is given as %v", gap, ColdSquare(gap))
		}
	}
}
