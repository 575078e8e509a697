package main

import (
	"slices"
	"strings"
	"testing"
)

func TestTheQueriesAreAThousandDifferentSentencesInEveryRun(t *testing.T) {
	if different := len(slices.Compact(slices.Sorted(slices.Values(queries)))); different != 1000 {
		t.Errorf("there are %d different queries", different)
	}
	if !slices.Equal(queries, searchArguments()) {
		t.Error("a second run has other queries")
	}
	for _, query := range queries {
		if len(strings.Fields(query)) < 8 {
			t.Errorf("%s is short for a sentence", query)
		}
	}
}
