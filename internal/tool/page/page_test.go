package page

import (
	"encoding/base64"
	"errors"
	"slices"
	"testing"
	"time"

	"example.com/lattice/gen/problems"
)

type row struct {
	at time.Time
	n  int
	id string
}

func key(r row) []any { return []any{r.at, r.n, r.id} }

func TestACursorHoldsTheLastRowsKeyExactly(t *testing.T) {
	last := row{time.Date(2027, 3, 14, 9, 0, 0, 123456000, time.UTC), 9007199254740993, "é\"/+"}
	rows, cursor := Cut([]row{{}, last, {id: "next"}}, 2, key)
	if !slices.Equal(rows, []row{{}, last}) || cursor == nil {
		t.Fatalf("got %v and %v", rows, cursor)
	}
	var got row
	if err := Read(cursor, &got.at, &got.n, &got.id); err != nil || got != last {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestTheLastPageHasNoCursor(t *testing.T) {
	for size := range 3 {
		if rows, cursor := Cut(make([]row, size), 2, key); len(rows) != size || cursor != nil {
			t.Errorf("%d rows gave %d and %v", size, len(rows), cursor)
		}
	}
}

func TestNoCursorLeavesTheKeyAlone(t *testing.T) {
	for _, cursor := range []*string{nil, new("")} {
		var id *string
		if err := Read(cursor, &id); err != nil || id != nil {
			t.Errorf("got %v and %v", id, err)
		}
	}
}

func TestOtherCursorsAreRefused(t *testing.T) {
	cursors := []string{"not base64!"}
	for _, text := range []string{`{}`, `[]`, `[1]`, `[1,"a",2]`, `["a","a"]`, `[1,null]`, `[1,"\u0000"]`, `[1.5,"a"]`} {
		cursors = append(cursors, base64.RawURLEncoding.EncodeToString([]byte(text)))
	}
	for _, cursor := range cursors {
		var n *int
		var id *string
		if err := Read(&cursor, &n, &id); !errors.Is(err, problems.ErrInvalidArguments) {
			t.Errorf("%s: got %v", cursor, err)
		}
	}
}
