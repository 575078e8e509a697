package signup

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
)

// MovedTo returns the present slug of the business that had this one as a demo,
// or "" if none did.
func MovedTo(ctx context.Context, database *postgres.DB, oldSlug string) (string, error) {
	slug, err := db.New(database.Owner).OldSlugFollow(ctx, oldSlug)
	if errors.Is(err, pgx.ErrNoRows) {
		return "", nil
	}
	return slug, err
}
