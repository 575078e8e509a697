package postgres

import (
	"context"
	"time"
)

// Sweep changes a bounded number of the rows that are older than a time, in a
// transaction of its own, and says how many.
type Sweep func(ctx context.Context, before time.Time) (int64, error)

// Drain repeats each sweep in turn until it finds nothing.
func Drain(ctx context.Context, before time.Time, sweeps ...Sweep) error {
	for _, sweep := range sweeps {
		for swept := int64(1); swept > 0; {
			var err error
			if swept, err = sweep(ctx, before); err != nil {
				return err
			}
		}
	}
	return nil
}
