package erase_test

import (
	"errors"
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/erase"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
)

func TestMailWrittenDuringAnErasureHasNoneOfTheCustomer(t *testing.T) {
	s := servertest.Start(t)
	club := s.NewClub(t)
	mara := club.Booking.Customer.ID
	sent, reminded := make(chan error, 1), make(chan error, 1)
	var remindedAt string
	club.InTx(t, func(call *tool.Call) error {
		if _, err := erase.Customer(t.Context(), call, mara); err != nil {
			return err
		}
		go func() {
			arguments := `{"customerIds": ["` + mara + `"], "subject": "Your racquet", "body": "It is ready."}`
			_, err := s.Gate.Invoke(t.Context(), club.Caller, tools.CommunicationsSend.ID, []byte(arguments), "")
			sent <- err
		}()
		// A reminder's job begins with this read, and locks no booking.
		go func() {
			reminded <- s.Gate.InTx(t.Context(), club.Caller, func(call *tool.Call) error {
				row, err := call.DB.MessageGetBooking(t.Context(), club.Class.ID)
				remindedAt = row.Email
				return err
			})
		}()
		awaitBlocked(t, s, 2)
		return nil
	})
	if err := <-sent; !errors.Is(err, problems.ErrNoRecipients) {
		t.Errorf("a message to her gave %v", err)
	}
	if err := <-reminded; err != nil || remindedAt != "" {
		t.Errorf("her reminder would go to %q: %v", remindedAt, err)
	}
	if got := tablesWith(t, s, `Mara|mara@`); len(got) > 0 {
		t.Errorf("she is still in %v", got)
	}
}

// Calls are admitted in one batch for all businesses, so one that waited for a grant's row would hold up the rest.
func TestADeletionUnderWayHoldsUpNoCall(t *testing.T) {
	s, ctx := servertest.Start(t), t.Context()
	gone := s.NewBusiness(t)
	agent, anothers := gone.NewAgent(t), s.NewBusiness(t).NewAgent(t)
	deleted := make(chan error, 1)
	err := s.DB.InOwnerTx(ctx, func(tx pgx.Tx) error {
		// The audit trail goes last, so the deletion stops here with every other row in its hands.
		if _, err := tx.Exec(ctx, `SELECT FROM audit WHERE tenant_id = $1 FOR UPDATE`, gone.Caller.Tenant.ID); err != nil {
			return err
		}
		go func() {
			_, err := signup.DeleteBusiness(ctx, s.DB, gone.Caller.Tenant.ID, s.Now())
			deleted <- err
		}()
		awaitBlocked(t, s, 1)
		agent.REST(t, tools.BusinessGet.Tool, "{}").Refused(t, problems.ErrUnauthorized)
		if got := anothers.REST(t, tools.BusinessGet.Tool, "{}"); got.Status != http.StatusOK {
			t.Errorf("another business's agent got %s", got)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := <-deleted; err != nil {
		t.Error(err)
	}
}

func awaitBlocked(t *testing.T, s *servertest.Server, statements int) {
	t.Helper()
	pgtest.Await(t, s.DB,
		`SELECT count(*) >= $1 FROM pg_stat_activity WHERE datname = current_database() AND pg_blocking_pids(pid) <> '{}'`, statements)
}
