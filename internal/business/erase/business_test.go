package erase_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
)

// The rows that no quick call makes, for the tenant $1 and its owner $2.
var furtherRows = []string{
	`INSERT INTO oauth_clients VALUES ('client', '', '{}', NULL, NULL, '2100-01-01') ON CONFLICT DO NOTHING`,
	`INSERT INTO oauth_families SELECT tenant_id, id, 'client', '', id::bytea, '', NULL, '2100-01-01' FROM grants WHERE tenant_id = $1`,
	`INSERT INTO oauth_refresh_tokens SELECT tenant_id, id, id::bytea FROM grants WHERE tenant_id = $1`,
	`INSERT INTO message_quotas VALUES ($1, 10) ON CONFLICT DO NOTHING`,
	`INSERT INTO unsubscribes VALUES ($1, 'mara@example.com', now())`,
	`INSERT INTO unsubscribe_links SELECT tenant_id, id::bytea, id, recipient FROM messages WHERE tenant_id = $1`,
	`INSERT INTO customer_cards SELECT tenant_id, customer_id, location_id, 'Mara', '', '', '', '', '', '', '', '', '', now()
	 FROM customer_locations WHERE tenant_id = $1`,
	`INSERT INTO old_slugs VALUES ('demo-' || $1, $1)`,
	`INSERT INTO proposal_mail VALUES ($1, now()) ON CONFLICT DO NOTHING`,
	`INSERT INTO onboardings VALUES ($1, $2, now(), '', '', '{}', '{}')`,
	`INSERT INTO conversations (id, secret_hash, client_name, starter, transcript, ready, email, expires_at) VALUES (md5($1), '', '', '', '[]', true, $2, '2100-01-01')`,
	`INSERT INTO signups (id, token_hash, email, inbox, business_name, slug, client_name, conversation_id, created_at, expires_at, confirmed_at, business_id)
	 VALUES (md5($1), md5($1)::bytea, $2, $2, '', '', '', md5($1), now(), '2100-01-01', now(), $1)`,
	`INSERT INTO river_job (kind, max_attempts, args, state, scheduled_at)
	 SELECT 'proposal_mail', 1, jsonb_build_object('To', jsonb_build_object('slug', slug, 'email', $2::text)), 'scheduled', '2100-01-01' FROM tenants WHERE id = $1`,
}

// fill gives a club a row in every table that can have one of a tenant's.
func fill(t *testing.T, s *servertest.Server) (*servertest.Club, servertest.Agent) {
	t.Helper()
	club := s.NewClub(t)
	agent := club.NewAgent(t)
	for _, called := range []*tool.Tool{
		tools.OrdersRefund.Tool, tools.HoursAddClosure.Tool, tools.ResourcesBlock.Tool, tools.StaffAddTimeOff.Tool,
	} {
		club.Approve(t, agent.Propose(t, called, club.Example(called)).ID)
	}
	agent.Invoke(t, tools.FormsSubmit.Tool, club.Example(tools.FormsSubmit.Tool))
	servertest.DoJSON(t, club.Business, tools.BookingsCreate,
		`{"offer": "court-hire", "start": "2027-03-01T15:00", "customerId": "`+club.Booking.Customer.ID+`"}`)
	auth := account.NewAuthenticator(s.Gate)
	if _, err := auth.OpenSession(t.Context(), club.Email); err != nil {
		t.Fatal(err)
	}
	if err := auth.MailLink(t.Context(), club.Email, ""); err != nil {
		t.Fatal(err)
	}
	s.Mail.Next(t, club.Email)
	pgtest.Await(t, s.DB, `SELECT bool_and(status = 'sent') FROM messages`)
	quoted := strings.NewReplacer("$1", "'"+club.Caller.Tenant.ID+"'", "$2", "'"+club.Email+"'")
	for _, statement := range furtherRows {
		if _, err := s.DB.Owner.Exec(t.Context(), quoted.Replace(statement)); err != nil {
			t.Fatalf("%s: %v", statement, err)
		}
	}
	return club, agent
}

func TestADeletedBusinessIsInNoTableAndAnotherIsUntouched(t *testing.T) {
	s := servertest.Start(t)
	gone, agent := fill(t, s)
	kept, keptAgent := fill(t, s)
	// Someone who works in both stays signed in.
	both := gone.Hire(t, tool.RoleStaff).Email
	kept.InTx(t, func(call *tool.Call) error {
		_, err := account.AddOperator(t.Context(), call, both, "", tool.RoleStaff)
		return err
	})
	session, err := account.NewAuthenticator(s.Gate).OpenSession(t.Context(), both)
	if err != nil {
		t.Fatal(err)
	}

	// A slug is in its owner's address too.
	traceOf := func(c *servertest.Club) string { return c.Caller.Tenant.ID + "|" + c.Caller.Tenant.Slug }
	var tenantTables []string
	if err := s.DB.Owner.QueryRow(t.Context(), `SELECT array_agg(c.relname::text) FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
		WHERE c.relkind = 'r' AND a.attname = 'tenant_id'`).Scan(&tenantTables); err != nil {
		t.Fatal(err)
	}
	filled := tablesWith(t, s, traceOf(gone))
	for _, table := range append(tenantTables, "tenants", "conversations", "signups", "browser_sessions", "sign_in_links", "river_job") {
		if !slices.Contains(filled, table) {
			t.Errorf("the test puts nothing in %s, so it proves nothing of it", table)
		}
	}
	countKept := func() (rows int) {
		for _, table := range pgtest.Rows(t, s.DB) {
			rows += len(slices.DeleteFunc(table, func(row string) bool { return !strings.Contains(row, `"tenant_id": "`+kept.Caller.Tenant.ID) }))
		}
		return rows
	}
	before := countKept()

	if _, err := signup.DeleteBusiness(t.Context(), s.DB, gone.Caller.Tenant.ID, s.Now()); err != nil {
		t.Fatal(err)
	}
	if left := tablesWith(t, s, traceOf(gone)); len(left) > 0 {
		t.Errorf("it is still in %v", left)
	}
	if after := countKept(); after != before || !slices.Equal(tablesWith(t, s, traceOf(kept)), filled) {
		t.Errorf("the other business had %d rows, and has %d, in %v", before, after, tablesWith(t, s, traceOf(kept)))
	}
	agent.REST(t, tools.ScheduleGet.Tool, "{}").Refused(t, problems.ErrUnauthorized)
	if got := keptAgent.REST(t, tools.ScheduleGet.Tool, "{}"); got.Status != http.StatusOK {
		t.Errorf("the other business's agent got %s", got)
	}
	if person, err := account.NewAuthenticator(s.Gate).Session(t.Context(), session); err != nil || len(person.Businesses) != 1 {
		t.Errorf("someone who worked in both is %+v: %v", person, err)
	}
}
