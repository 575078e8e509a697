package upgrade_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
)

// notStored names the members that are no part of a record: the clock, and advice that may be reworded.
var notStored = []string{"now", "nextStep"}

// comparison holds an answer to the one that a release gave.
type comparison struct {
	at time.Time
	// newRules is set for a business whose zone has had its rules changed.
	newRules bool
}

// changes lists what has changed or gone. A new member is no change.
func (c comparison) changes(path string, was, is any) (found []string) {
	switch was := was.(type) {
	case map[string]any:
		if is, ok := is.(map[string]any); ok {
			for _, name := range slices.Sorted(maps.Keys(was)) {
				if _, kept := is[name]; !kept {
					found = append(found, fmt.Sprintf("%s/%s was %v, and has gone", path, name, was[name]))
				} else if !slices.Contains(notStored, name) {
					found = append(found, c.changes(path+"/"+name, was[name], is[name])...)
				}
			}
			return found
		}
	case []any:
		if is, ok := is.([]any); ok && len(is) == len(was) {
			for i := range was {
				found = append(found, c.changes(fmt.Sprintf("%s/%d", path, i), was[i], is[i])...)
			}
			return found
		}
	default:
		if was == is || c.newRules && c.sameTime(path, fmt.Sprint(was), fmt.Sprint(is)) {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", path, was, is)}
}

// sameTime lets an offset change. What people were told is to come keeps its
// local time. What has happened, and the end of a lifetime, keeps its instant.
func (c comparison) sameTime(path, was, is string) bool {
	before, err1 := time.Parse(time.RFC3339, was)
	after, err2 := time.Parse(time.RFC3339, is)
	if err1 != nil || err2 != nil {
		return false
	}
	if before.After(c.at) && !strings.HasSuffix(path, "/expiresAt") {
		return before.Format(time.DateTime) == after.Format(time.DateTime)
	}
	return before.Equal(after)
}

func TestTheComparisonSeesWhatChanged(t *testing.T) {
	t.Parallel()
	c := comparison{at: time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC), newRules: true}
	for _, test := range []struct {
		name, was, is string
		changes       int
	}{
		{"a new member", `{"a": [{"b": 1}]}`, `{"a": [{"b": 1, "c": 2}]}`, 0},
		{"a value", `{"a": [{"b": 1}]}`, `{"a": [{"b": 2}]}`, 1},
		{"a member gone", `{"a": null, "now": 1}`, `{}`, 2},
		{"an element gone", `[1, 2]`, `[1]`, 1},
		{"another type", `{"a": 1, "b": {}}`, `{"a": {}, "b": 1}`, 2},
		{"a booking at its local time", `"2027-01-16T09:00:00-08:00"`, `"2027-01-16T09:00:00-07:00"`, 0},
		{"a booking an hour later", `"2027-01-16T09:00:00-08:00"`, `"2027-01-16T10:00:00-07:00"`, 1},
		{"the past at its instant", `"2027-01-02T09:00:00-08:00"`, `"2027-01-02T10:00:00-07:00"`, 0},
		{"the past moved", `"2027-01-02T09:00:00-08:00"`, `"2027-01-02T09:00:00-07:00"`, 1},
	} {
		var both [2]any
		if err := json.Unmarshal([]byte("["+test.was+","+test.is+"]"), &both); err != nil {
			t.Fatal(err)
		}
		if got := c.changes("", both[0], both[1]); len(got) != test.changes {
			t.Errorf("%s: want %d changes, got %q", test.name, test.changes, got)
		}
	}
}
