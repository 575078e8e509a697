package messages_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/emersion/go-smtp"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/mail/mailtest"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/tool"
)

func TestMailOutlastsTheSendersOwnFault(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	b.Mail.Answer(func(moment, to string) error {
		switch {
		case to == ada:
			return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 4, 5}, Message: "over the quota"}
		case moment == mailtest.AfterData:
			return &smtp.SMTPError{Code: 554, Message: "the sender is not verified"}
		}
		return nil
	})
	club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	club.Book(t, b, "main", "2027-03-03T10:00", "Bo")
	pgtest.Await(t, b.DB, `SELECT count(*) = 2 FROM river_job WHERE kind = 'message_send' AND cardinality(errors) > 0`)
	b.Mail.Answer(nil)
	hurry(t, b, "message_send")
	wantHistory(t, b, `{}`, "confirmation sent; confirmation sent")
}

func TestFailedMailIsSentAgainIfItIsStillTrue(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	b.Mail.Refuse(ada, 550)
	b.Mail.Refuse("bo@example.com", 550)
	club.Book(t, b, "main", "2027-03-03T10:00", "Ada")
	moved := club.Book(t, b, "main", "2027-03-03T10:00", "Bo")
	wantHistory(t, b, `{"unsent":true}`, "confirmation failed; confirmation failed")
	b.Mail.Refuse(ada, 0)
	b.Mail.Refuse("bo@example.com", 0)
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-04T10:00"}`, moved.ID)

	agent := b.NewAgent(t)
	const all = `{"since":"2027-03-01"}`
	proposal, twin := agent.Propose(t, tools.CommunicationsResend.Tool, all), agent.Propose(t, tools.CommunicationsResend.Tool, all)
	club.Has(t, fmt.Sprint(proposal.Effects), "Email ada@example.com: Confirmed", "for Bo is not sent again: the booking has changed since")
	club.Has(t, string(b.Approve(t, proposal.ID).Result), `"queued":1`, `"skipped":1`)
	if p := b.Approve(t, twin.ID); p.Status != api.ProposalStatusFailed {
		t.Errorf("the same proposal again is %s", p.Status)
	}
	wantHistory(t, b, `{}`, "change sent; confirmation failed; confirmation sent")
	sent := club.Do(t, b, tools.CommunicationsList, `{}`).Items[0].ID
	club.Refused(t, b, problems.ErrNotFound, tools.CommunicationsResend, `{"ids":[?]}`, sent)
	club.Refused(t, b, problems.ErrInvalidArguments, tools.CommunicationsResend, `{}`)
}

func TestTheConsoleSendsAgainToACorrectedAddress(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	b.Mail.Refuse("adda@example.com", 550)
	hers := club.Book(t, b, "main", "2027-03-03T10:00", "Adda").Customer.ID
	wantHistory(t, b, `{}`, "confirmation failed")
	club.Do(t, b, tools.CustomersSave, `{"id":?,"email":?,"updateBookings":true}`, hers, ada)
	webtest.Visit(t, b.Hire(t, tool.RoleStaff), "/customers/"+hers+"?tab=messages").Lacks("Send again")
	page := webtest.Visit(t, b, "/customers/"+hers+"?tab=messages")
	page.Sees("The address was refused")
	page.Click("Send again")
	page.Click("Review")
	page.Sees(ada)
	page.Click("Send")
	page.Sees("on its way")
	club.Has(t, strings.ReplaceAll(string(b.Mail.Next(t, ada).Attachments[0].Data), "\r\n ", ""), ":mailto:"+ada)
}
