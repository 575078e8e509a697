// Package page turns the sort key of a list's last row into a cursor, and back.
package page

import (
	"encoding/base64"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool/problem"
)

// Read stores a cursor's key through the pointers given, in the order that Cut
// was given it. With no cursor, or an empty one, it leaves them alone.
func Read(cursor *string, key ...any) error {
	if cursor == nil || *cursor == "" {
		return nil
	}
	if !read(*cursor, key) {
		return problems.InvalidArguments("The cursor is not one that this list gave.").
			WithFaults(problem.Fault{Path: "/cursor", Expected: "the nextCursor of the page before, unchanged"})
	}
	return nil
}

func read(cursor string, key []any) bool {
	data, err := base64.RawURLEncoding.DecodeString(cursor)
	var values []jsontext.Value
	if err != nil || json.Unmarshal(data, &values) != nil || len(values) != len(key) {
		return false
	}
	for i, value := range values {
		var text string
		if value.Kind() == 'n' || json.Unmarshal(value, &text) == nil && strings.ContainsRune(text, 0) || json.Unmarshal(value, key[i]) != nil {
			return false
		}
	}
	return true
}

// Cut takes the rows of a query that asked for limit+1, and returns the page
// and the cursor of the next one, which is nil on the last page.
func Cut[Row any](rows []Row, limit int, key func(Row) []any) ([]Row, *string) {
	if len(rows) <= limit {
		return rows, nil
	}
	// Keys are column values, which can always be encoded.
	data, _ := json.Marshal(key(rows[limit-1]))
	return rows[:limit], new(base64.RawURLEncoding.EncodeToString(data))
}
