package messages_test

import (
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
)

const (
	ada  = "ada@example.com"
	desk = "desk@riverside.example"
)

// hurry makes the jobs of a kind that are waiting for their time due now.
func hurry(t *testing.T, b *servertest.Business, kind string) {
	t.Helper()
	_, err := b.DB.Owner.Exec(t.Context(),
		`UPDATE river_job SET state = 'available', scheduled_at = now() WHERE kind = $1 AND finalized_at IS NULL AND state <> 'running'`, kind)
	if err != nil {
		t.Fatal(err)
	}
}

// wantHistory waits for the queue to empty, and compares the history, newest first, with "kind status; …".
func wantHistory(t *testing.T, b *servertest.Business, filter, want string) {
	t.Helper()
	pgtest.Await(t, b.DB, `SELECT NOT EXISTS (SELECT FROM messages WHERE status = 'queued')`)
	var got []string
	for _, m := range club.Do(t, b, tools.CommunicationsList, filter).Items {
		got = append(got, string(m.Kind)+" "+string(m.Status))
	}
	if strings.Join(got, "; ") != want {
		t.Errorf("the history is %q, want %s", got, want)
	}
}

func TestABookingsMail(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	booking := club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	confirmed := b.Mail.Next(t, ada)
	if confirmed.Subject != "Confirmed: Court hire, Wed 3 Mar 2027, 10:00" || confirmed.ReplyTo != desk ||
		confirmed.FromName != "Riverside Club" {
		t.Errorf("the confirmation is %+v", confirmed.Header)
	}
	club.Has(t, confirmed.Text, "Hello Ada,", "10:00 to 11:00", "Court 1, Main, Uferweg 1, Berlin", "Total: €100.00", "030 5550 0100")
	uid := "UID:" + booking.ID + "@lattice\r\n"
	club.Has(t, string(confirmed.Attachments[0].Data), uid, "SEQUENCE:0\r\n", "DTSTART:20270303T090000Z\r\n", `LOCATION:Court 1\, Main\,`,
		"STATUS:CONFIRMED")

	token, ok := strings.CutPrefix(confirmed.Link(), b.URL+"/b/"+b.Caller.Tenant.Slug+"/booking/")
	if !ok {
		t.Fatalf("the link is %q", confirmed.Link())
	}
	club.Do(t, club.Visitor(b), tools.SiteGetBooking, `{"token":?}`, token)

	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-30T10:00"}`, booking.ID)
	changed := b.Mail.Next(t, ada)
	club.Has(t, changed.Text, "When: Tue 30 Mar 2027, 10:00", "Was: Wed 3 Mar 2027, 10:00")
	club.Has(t, string(changed.Attachments[0].Data), uid, "SEQUENCE:1\r\n", "DTSTART:20270330T080000Z\r\n")

	club.Do(t, b, tools.BookingsCancel, `{"id":?,"reason":"The roof leaks."}`, booking.ID)
	cancelled := b.Mail.Next(t, ada)
	club.Has(t, cancelled.Subject+cancelled.Text, "Cancelled: Court hire", "The roof leaks.")
	club.Has(t, string(cancelled.Attachments[0].Data), uid, "SEQUENCE:2\r\n", "STATUS:CANCELLED")

	wantHistory(t, b, club.JSON(`{"bookingId":?}`, booking.ID), "cancellation sent; change sent; confirmation sent")
	var kept bool
	err := b.DB.Owner.QueryRow(t.Context(), `SELECT EXISTS (SELECT FROM messages m WHERE strpos(m::text, $1) > 0)
		OR EXISTS (SELECT FROM river_job j WHERE strpos(j::text, $1) > 0)`, token).Scan(&kept)
	if err != nil || kept || strings.Contains(b.Log(), token) {
		t.Errorf("the link's token was kept (%v)", err)
	}
}

func TestAnOnlineBookingWithAnAwkwardName(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	club.Do(t, club.Visitor(b), tools.SiteBook,
		`{"offer":"court-hire","location":"main","start":"2027-03-03T10:00","name":?,"email":?,"notes":"Two racquets"}`,
		"=1+1 <script>;\r\nBcc: eve@example.com\nEND:VEVENT "+strings.Repeat("é", 60), ada)
	confirmed, notice := b.Mail.Next(t, ada), b.Mail.Next(t, desk)
	const name = "=1+1 <script>; Bcc: eve@example.com END:VEVENT é"
	club.Has(t, confirmed.ToName, name)
	club.Has(t, notice.Subject, name, "booked Court hire")
	club.Has(t, notice.Text, "Two racquets", ada)
	if len(confirmed.Recipients)+len(notice.Recipients) != 2 || notice.Header.Get("Bcc") != "" || notice.ReplyTo != ada ||
		notice.Link() != "" || confirmed.HTML != "" {
		t.Errorf("the mail is %+v and %+v", confirmed, notice)
	}
	calendar := string(confirmed.Attachments[0].Data)
	for line := range strings.SplitSeq(calendar, "\r\n") {
		if len(line) > 75 || strings.ToValidUTF8(line, "") != line {
			t.Errorf("the calendar has the line %q", line)
		}
	}
	club.Has(t, strings.ReplaceAll(calendar, "\r\n ", ""), `DESCRIPTION:For: =1+1 <script>\; Bcc: eve@example.com END:VEVENT é`)
}

func TestMailIsRetried(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	b.Mail.Refuse(ada, 451)
	b.Mail.Refuse("bo@example.com", 550)
	booking := club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	club.Book(t, b, "main", "2027-03-03T10:00", "Bo")
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-04T10:00"}`, booking.ID)
	pgtest.Await(t, b.DB, `SELECT count(*) = 3 FROM river_job WHERE kind = 'message_send' AND cardinality(errors) > 0`)
	b.Mail.Refuse(ada, 0)
	hurry(t, b, "message_send")
	wantHistory(t, b, `{}`, "change sent; confirmation failed; confirmation outdated")
	if all := b.Mail.All(); len(all) != 1 {
		t.Errorf("%d mails arrived", len(all))
	}
}

func TestMailIsMarkedFailedEvenIfItsLastAttemptIsCutOff(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	b.Mail.Refuse(ada, 451)
	club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	// As River leaves a job whose 14th attempt died with its process.
	pgtest.Await(t, b.DB, `WITH rescued AS (
		UPDATE river_job SET attempt = 14, state = 'available', scheduled_at = now()
		WHERE kind = 'message_send' AND state <> 'running' AND max_attempts > 14 RETURNING 1
	) SELECT count(*) = 1 FROM rescued`)
	wantHistory(t, b, `{}`, "confirmation failed")
}

func TestSend(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	const hire = `{"offer":"court-hire","location":"main","start":?,"customer":`
	first := club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	club.Do(t, b, tools.BookingsCreate, hire+`{"name":"Ada's son","email":"ADA@example.com"}}`, "2027-03-03T11:00")
	silent := club.Do(t, b, tools.BookingsCreate, hire+`{"name":"Bo","phone":"5550 0111"}}`, "2027-03-03T12:00")
	club.Book(t, b, "north", "2027-03-03T10:00", "Cy")
	club.Do(t, b, tools.BookingsCancel, `{"id":?}`, club.Book(t, b, "main", "2027-03-03T13:00", "Di").ID)
	b.Mail.Next(t, "cy@example.com")

	const text = `"subject":"Parking","body":"Use the side gate."}`
	proposal := b.NewAgent(t).Propose(t, tools.CommunicationsSend.Tool, `{"date":"2027-03-03",`+text)
	if e := proposal.Effects; len(e) != 2 || strings.Join(e[0].Recipients, " ") != ada+" cy@example.com" ||
		e[1].Summary != "No email address for Bo" {
		t.Errorf("the effects are %+v", e)
	}
	hers := club.JSON(`{"customerId":?}`, first.Customer.ID)
	wantHistory(t, b, hers, "confirmation sent")
	club.Has(t, string(b.Approve(t, proposal.ID).Result), `"queued":2`, `"name":"Bo","phone":"5550 0111"`)
	wantHistory(t, b, hers, "message sent; confirmation sent")
	if got := b.Mail.Next(t, "cy@example.com"); !strings.HasPrefix(got.Text, "Use the side gate.\n\nUnsubscribe") || got.ReplyTo != desk ||
		len(got.Recipients) != 1 {
		t.Errorf("the message is %+v", got)
	}

	club.Refused(t, b, problems.ErrNoRecipients, tools.CommunicationsSend, `{"bookingId":?,`+text, silent.ID)
	club.Refused(t, b, problems.ErrNoRecipients, tools.CommunicationsSend, `{"date":"2027-03-04",`+text)
	club.Refused(t, b, problems.ErrNotFound, tools.CommunicationsSend, `{"sessionId":"ses_0",`+text)
	club.Refused(t, b, problems.ErrInvalidArguments, tools.CommunicationsSend, `{`+text)

	north := club.Narrowed(t, b, "north")
	north.Invoke(t, tools.CommunicationsSend.Tool, club.JSON(`{"customerIds":[?],`+text, first.Customer.ID)).Refused(t, problems.ErrNotFound)
	if to := north.Propose(t, tools.CommunicationsSend.Tool, `{"date":"2027-03-03",`+text).Effects[0].Recipients; len(to) != 1 {
		t.Errorf("a grant narrowed to North writes to %q", to)
	}
	var seen api.CommunicationsListOutput
	north.Invoke(t, tools.CommunicationsList.Tool, `{}`).Decode(t, &seen)
	if len(seen.Items) != 2 || seen.Items[0].CustomerName != "Cy" || seen.Items[1].CustomerName != "Cy" {
		t.Errorf("a grant narrowed to North sees %+v", seen.Items)
	}
}

func TestADemoMailsNobody(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	setDemo := func(demo bool) {
		b.Caller.Tenant.Demo = demo
		if _, err := b.DB.Owner.Exec(t.Context(), `UPDATE tenants SET demo = $1`, demo); err != nil {
			t.Fatal(err)
		}
	}
	setDemo(true)
	booking := club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	club.Do(t, club.Visitor(b), tools.SiteBook,
		`{"offer":"court-hire","location":"main","start":"2027-03-03T10:00","name":"Bo","email":"bo@example.com"}`)
	club.Do(t, b, tools.CommunicationsSend, `{"customerIds":[?],"subject":"Hello","body":"Hello"}`, booking.Customer.ID)
	// Its bookings stay unmailed once it is a real business.
	setDemo(false)
	club.Do(t, b, tools.CommunicationsSend, `{"date":"2027-03-03","subject":"Hello","body":"Hello"}`)
	club.Do(t, b, tools.BookingsCancel, `{"id":?}`, booking.ID)
	wantHistory(t, b, `{}`, "")
}

func TestAmountsAreInTheBusinesssCurrency(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for code, want := range map[string]string{"JPY": "¥10,000", "USD": "$100.00", "KWD": "10.000 KWD"} {
		b := club.OpenOn(t, s, func(tenant *account.NewTenant) { tenant.Currency = code })
		club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
		club.Has(t, b.Mail.Next(t, ada).Text, "Total: "+want)
	}
}
