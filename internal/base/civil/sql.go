package civil

import (
	"errors"

	"github.com/jackc/pgx/v5/pgtype"
)

// DateValue lets pgx send a Date, alone or in an array.
func (d Date) DateValue() (pgtype.Date, error) {
	return pgtype.Date{Time: d.UTC(), Valid: true}, nil
}

// ScanDate lets pgx read a Date. A column that can be null needs a *Date.
func (d *Date) ScanDate(v pgtype.Date) error {
	if !v.Valid || v.InfinityModifier != pgtype.Finite {
		return errors.New("a null or infinite date is no calendar day")
	}
	*d = DateOf(v.Time)
	return nil
}
