package search

import (
	"maps"
	"math"
	"slices"
	"testing"
)

// ndcg returns the normalised discounted cumulative gain of the first k hits:
// 1 when they are the most relevant documents in the best order, and 0 when
// none is relevant. gains holds the relevance of each relevant document.
func ndcg(hits []Hit, gains map[int]float64, k int) float64 {
	var got, ideal float64
	for rank, hit := range hits[:min(k, len(hits))] {
		got += gains[hit.Doc] / math.Log2(float64(rank+2))
	}
	best := slices.Sorted(maps.Values(gains))
	slices.Reverse(best)
	for rank, gain := range best[:min(k, len(best))] {
		ideal += gain / math.Log2(float64(rank+2))
	}
	if ideal == 0 {
		return 0
	}
	return got / ideal
}

func TestNDCG(t *testing.T) {
	gains := map[int]float64{1: 1, 2: 3}
	for _, c := range []struct {
		hits []Hit
		want float64
	}{
		{nil, 0},
		{[]Hit{{Doc: 2}, {Doc: 1}}, 1},
		{[]Hit{{Doc: 1}, {Doc: 7}, {Doc: 2}}, 0.6885}, // (1 + 3/2) / (3 + 1/log2(3))
		{[]Hit{{Doc: 5}, {Doc: 6}, {Doc: 7}, {Doc: 2}}, 0},
	} {
		if got := ndcg(c.hits, gains, 3); math.Abs(got-c.want) > 1e-4 {
			t.Errorf("%v: got %.4f, want %.4f", c.hits, got, c.want)
		}
	}
}
