package messages

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// maxRecipients keeps one message within what a person can check and a transaction can queue.
const maxRecipients = 500

// Handlers carries out the module communications.
type Handlers struct{}

// CommunicationsSend queues one copy of a text for each address among the customers chosen.
func (Handlers) CommunicationsSend(
	ctx context.Context, call *tool.Call, in api.CommunicationsSendInput,
) (out api.CommunicationsSendOutput, err error) {
	people, err := audience(ctx, call, in)
	if err != nil {
		return out, err
	}
	emails := make([]string, len(people))
	for i, p := range people {
		emails[i] = p.Email
	}
	unsubscribed, err := unsubscribedAmong(ctx, call.DB, emails...)
	if err != nil {
		return out, err
	}
	var mails []db.MessageCreateParams
	var recipients []string
	reached, demo := map[string]bool{}, false
	for _, p := range people {
		contact := api.Contact{ID: p.ID, Name: p.Name, Phone: tool.Optional(p.Phone)}
		m := db.MessageCreateParams{
			LocationID: tool.Optional(cmp.Or(p.LocationID, call.LocationID)), CustomerID: p.ID, BookingID: tool.Optional(p.BookingID),
			Kind: written, Recipient: p.Email, Subject: in.Subject, Body: in.Body, Status: statusQueued,
		}
		switch address := mailbox.Key(p.Email); {
		case address == "":
			out.Unreachable = append(out.Unreachable, contact)
		case call.Tenant.Demo || p.Demo:
			demo = true
		case unsubscribed(p.Email):
			m.Status = statusUnsubscribed
			mails, out.Unsubscribed = append(mails, m), append(out.Unsubscribed, contact)
		case !reached[address]:
			reached[address], mails, recipients = true, append(mails, m), append(recipients, p.Email)
		}
	}
	switch out.Queued = len(recipients); {
	case out.Queued > 0:
		if err := requireQuota(ctx, call, forWritten, out.Queued); err != nil {
			return out, err
		}
		call.Report(api.Effect{
			Action: api.EffectActionSend, Subject: "message", Summary: sending(recipients, in.Subject), Recipients: recipients, Text: &in.Body,
		})
	case demo:
	case len(out.Unsubscribed) > 0:
		return out, problems.NoRecipients("Everyone here who has an email address has unsubscribed from written messages: %s.",
			names(out.Unsubscribed))
	default:
		return out, problems.NoRecipients("Of the %d customers that this names, none has an email address.", len(people))
	}
	if demo {
		warn(call, "A demo's customers are not emailed")
	}
	if len(out.Unreachable) > 0 {
		warn(call, "No email address for "+names(out.Unreachable))
	}
	if len(out.Unsubscribed) > 0 {
		warn(call, "Unsubscribed, and so not emailed: "+names(out.Unsubscribed))
	}
	return out, queue(ctx, call, forWritten, mails...)
}

func names(contacts []api.Contact) string {
	all := make([]string, len(contacts))
	for i, c := range contacts {
		all[i] = c.Name
	}
	return strings.Join(all, ", ")
}

func sending(recipients []string, subject string) string {
	whom := recipients[0]
	if len(recipients) > 1 {
		whom = fmt.Sprintf("%d customers", len(recipients))
	}
	return "Email " + whom + ": " + strings.Join(strings.Fields(subject), " ")
}

// audience returns the customers that the arguments choose, each once.
func audience(ctx context.Context, call *tool.Call, in api.CommunicationsSendInput) ([]db.MessageListAudienceRow, error) {
	chosen := 0
	for _, given := range []bool{in.CustomerIDs != nil, in.BookingID != nil, in.SessionID != nil, in.Date != nil} {
		if given {
			chosen++
		}
	}
	if chosen != 1 {
		return nil, schedule.Invalid("", "exactly one of customerIds, bookingId, sessionId and date")
	}
	if in.SessionID != nil {
		if _, err := schedule.Session(ctx, call, *in.SessionID); err != nil {
			return nil, err
		}
	}
	people, err := call.DB.MessageListAudience(ctx, db.MessageListAudienceParams{
		CustomerIds: in.CustomerIDs, BookingID: in.BookingID, SessionID: in.SessionID, Day: in.Date,
	})
	switch {
	case err != nil:
		return nil, err
	case len(people) < len(in.CustomerIDs):
		return nil, problems.NotFound("%d of the ids name no customer. Find them with customers.search.", len(in.CustomerIDs)-len(people))
	case len(people) == 0 && in.BookingID != nil:
		return nil, problems.NotFound("There is no booking with that id.")
	case len(people) == 0:
		return nil, problems.NoRecipients("Nobody has a booking then.")
	case len(people) > maxRecipients:
		return nil, schedule.Invalid("",
			fmt.Sprintf("at most %d customers, not %d; send to them in parts, by customerIds", maxRecipients, len(people)))
	}
	return people, nil
}
