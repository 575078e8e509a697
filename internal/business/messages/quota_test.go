package messages_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/mail/mailtest"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
)

// importCustomers adds that many, with addresses at a domain, and returns their ids.
func importCustomers(t *testing.T, b *servertest.Business, domain string, count int) (ids []string) {
	t.Helper()
	var csv strings.Builder
	for i := range count {
		fmt.Fprintf(&csv, "Person %d,p%[1]d@%s\n", i, domain)
	}
	club.Do(t, b, tools.CustomersImport, `{"csv":?}`, "Name,Email\n"+csv.String())
	err := b.DB.Owner.QueryRow(t.Context(), `SELECT array_agg(id ORDER BY id) FROM customers WHERE email LIKE '%@' || $1`, domain).Scan(&ids)
	if err != nil {
		t.Fatal(err)
	}
	return ids
}

func news(ids ...string) string {
	return `{"subject":"News","body":"We have a new roof.","customerIds":["` + strings.Join(ids, `","`) + `"]}`
}

func selfMade(t *testing.T, b *servertest.Business) {
	t.Helper()
	execute(t, b, `INSERT INTO onboardings VALUES ($1, $2, now(), '', '', '{}', '{}')`, b.Caller.Tenant.ID, b.Email)
}

func setQuota(t *testing.T, b *servertest.Business, daily int) {
	t.Helper()
	execute(t, b, `INSERT INTO message_quotas VALUES ($1, $2) ON CONFLICT (tenant_id) DO UPDATE SET daily = $2`, b.Caller.Tenant.ID, daily)
}

func TestASelfMadeBusinessStartsWithALowQuotaThatGrows(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	selfMade(t, b)
	ids := importCustomers(t, b, "strangers.example", 401)
	refused := func(ids []string, want string) {
		t.Helper()
		if _, err := club.Try(t, b, tools.CommunicationsSend, news(ids...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("writing to %d gave %v, want %q", len(ids), err, want)
		}
	}
	refused(ids, "200 such emails a day, and has 200 left")
	// Idle days earn nothing.
	passTo(t, b, march(10, 10))
	refused(ids, "200 such emails")
	for day := range 7 {
		club.Do(t, b, tools.CommunicationsSend, news(ids[0]))
		refused(ids[:200], "has 199 left")
		passTo(t, b, march(11+day, 10))
	}
	refused(ids, "400 such emails a day, and has 400 left")
}

func TestTheQuotaHoldsAcrossProposalsLocationsAndCallers(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	setQuota(t, b, 5)
	ids := importCustomers(t, b, "strangers.example", 6)
	agent := b.NewAgent(t)
	agent.Invoke(t, tools.CommunicationsSend.Tool, news(ids...)).Refused(t, problems.ErrMailQuota)
	waiting := agent.Propose(t, tools.CommunicationsSend.Tool, news(ids[:5]...))
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() { _, _ = club.Try(t, b, tools.CommunicationsSend, news(ids[:5]...)) })
	}
	callers.Wait()
	if p := b.Approve(t, waiting.ID); p.Status != api.ProposalStatusFailed {
		t.Errorf("a proposal that no longer fits is %s", p.Status)
	}
	// Written messages leave confirmations alone.
	north := club.Book(t, b, "north", "2027-03-03T10:00", "Ada")
	club.Narrowed(t, b, "north").Invoke(t, tools.CommunicationsSend.Tool, news(north.Customer.ID)).Refused(t, problems.ErrMailQuota)
	wantHistory(t, b, `{}`, "confirmation sent"+strings.Repeat("; message sent", 5))
}

func TestBookingsCannotMailPastTheQuota(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	setQuota(t, b, 1)
	club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	proposal := b.NewAgent(t).Propose(t, tools.BookingsCreate.Tool,
		`{"offer":"court-hire","location":"main","start":"2027-03-03T11:00","customer":{"name":"Bo","email":"bo@example.com"}}`)
	if slices.ContainsFunc(proposal.Effects, func(e api.Effect) bool { return e.Action == api.EffectActionSend }) {
		t.Errorf("the preview promises mail: %+v", proposal.Effects)
	}
	club.Has(t, fmt.Sprint(proposal.Effects), "Bo is not emailed, because today's quota")
	b.Approve(t, proposal.ID)
	wantHistory(t, b, `{}`, "confirmation over_quota; confirmation sent")

	// Visitors have a count of their own, and are told when it is used up.
	const online = `{"offer":"court-hire","location":"north","start":?,"name":"Cy","email":"cy@example.com"}`
	first := club.Do(t, club.Visitor(b), tools.SiteBook, online, "2027-03-09T10:00")
	second := club.Do(t, club.Visitor(b), tools.SiteBook, online, "2027-03-09T11:00")
	if first.Unmailed != nil || second.Unmailed == nil {
		t.Errorf("the visitors are told %+v and %+v", first, second)
	}

	club.Refused(t, b, problems.ErrMailQuota, tools.CommunicationsResend, `{"since":"2027-03-01"}`)
	passTo(t, b, march(2, 12))
	wantReminders(t, b, ada)
	setQuota(t, b, 10)
	club.Do(t, b, tools.CommunicationsResend, `{"since":"2027-03-01"}`)
	wantHistory(t, b, `{"unsent":true}`, "")
	wantReminders(t, b, ada, "bo@example.com")
}

func TestConfirmationsGoFirstAndBusinessesTakeTurns(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	loud, quiet := club.OpenOn(t, s), club.OpenOn(t, s)
	many, few := importCustomers(t, loud, "loud.example", 120), importCustomers(t, quiet, "quiet.example", 3)
	// The mail server stalls until everything is queued.
	queued := make(chan struct{})
	s.Mail.Answer(func(string, string) error { <-queued; return nil })
	for batch := range slices.Chunk(many, 30) {
		club.Do(t, loud, tools.CommunicationsSend, news(batch...))
	}
	club.Do(t, quiet, tools.CommunicationsSend, news(few...))
	club.Book(t, quiet, "main", "2027-03-03T10:00", "Ada")
	club.Book(t, loud, "main", "2027-03-03T10:00", "Bo")
	close(queued)
	pgtest.Await(t, s.DB, `SELECT bool_and(status = 'sent') FROM messages`)
	for _, to := range []string{ada, "bo@example.com", "p0@quiet.example", "p1@quiet.example", "p2@quiet.example"} {
		if place := slices.IndexFunc(s.Mail.All(), func(m mailtest.Received) bool { return m.To == to }); place < 0 || place > 60 {
			t.Errorf("the mail for %s was number %d", to, place)
		}
	}
}
