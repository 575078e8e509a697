package schedule

import (
	"time"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool/page"
)

// The bounds of a list that was given none.
var (
	Always  = civil.NewDate(1, time.January, 1)
	Forever = civil.NewDate(9999, time.December, 31)
)

// Window is the part of a list, ordered by day, start and id, that is still to be read.
type Window struct {
	AfterDay   civil.Date
	AfterStart time.Time
	AfterID    string
	LastDay    civil.Date
}

// NewWindow covers the days from first to last, or what a cursor leaves of them.
func NewWindow(first, last civil.Date, cursor *string) (Window, error) {
	if last < first {
		return Window{}, Invalid("/to", "a day no earlier than from")
	}
	w := Window{AfterDay: first, LastDay: last}
	err := page.Read(cursor, &w.AfterDay, &w.AfterStart, &w.AfterID)
	return w, err
}

// OpenWindow is NewWindow for optional bounds. The first day defaults to usual, unless that is after the last.
func OpenWindow(first, last *civil.Date, usual civil.Date, cursor *string) (Window, error) {
	if last == nil {
		last = &Forever
	}
	switch {
	case first != nil:
	case usual <= *last:
		first = &usual
	default:
		first = &Always
	}
	return NewWindow(*first, *last, cursor)
}
