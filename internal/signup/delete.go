package signup

import (
	"context"
	"fmt"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
)

// DeleteBusiness is account.DeleteBusiness for one that has a booking site, and may have come from a
// conversation and a signup. It returns Stripe's id for the owner's card, if there is one, which only Stripe can delete.
func DeleteBusiness(ctx context.Context, database *postgres.DB, tenantID string, now time.Time) (cardCustomer string, err error) {
	q := db.New(database.Owner)
	if cardCustomer, err = q.OnboardingGetCardCustomer(ctx, tenantID); err != nil {
		return "", fmt.Errorf("find the business's card: %w", err)
	}
	if err := q.BusinessPauseBooking(ctx, tenantID); err != nil {
		return "", fmt.Errorf("close the booking site: %w", err)
	}
	return cardCustomer, account.DeleteBusiness(ctx, database, tenantID, now, func(q *db.Queries) error {
		return q.ConversationDeleteByTenant(ctx, tenantID)
	})
}
