package trust

import "github.com/credence/credence/protocol"

// vector has a number for each outcome. A nil one is all zeros.
type vector []float64

func vectorOf(p protocol.Probabilities) vector { return p.Fractions() }

// certainty is the forecast that knew the outcome.
func certainty(outcomes int, happened protocol.Outcome) vector {
	v := make(vector, outcomes)
	v[happened-1] = 1
	return v
}

// plus is v + k·w.
func (v vector) plus(k float64, w vector) vector {
	sum := make(vector, max(len(v), len(w)))
	copy(sum, v)
	for i := range w {
		sum[i] += k * w[i]
	}
	return sum
}

func (v vector) minus(w vector) vector  { return v.plus(-1, w) }
func (v vector) times(k float64) vector { return vector(nil).plus(k, v) }
func (v vector) squared() float64       { return v.dot(v) }

func (v vector) dot(w vector) (sum float64) {
	for i := range v {
		sum += v[i] * w[i]
	}
	return sum
}

func (v vector) sum() (sum float64) {
	for _, x := range v {
		sum += x
	}
	return sum
}
