package messages

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// purposes is what each kind is counted under when it is sent again.
var purposes = map[string]purpose{
	confirmation: forBooking, change: forBooking, cancellation: forBooking, notice: forOnline, reminder: forReminder, written: forWritten,
}

// CommunicationsResend queues again the messages that failed or were over the quota, and are still true.
func (Handlers) CommunicationsResend(
	ctx context.Context, call *tool.Call, in api.CommunicationsResendInput,
) (out api.CommunicationsResendOutput, err error) {
	rows, err := unsent(ctx, call, in)
	if err != nil {
		return out, err
	}
	places, err := loadCalendar(ctx, call)
	if err != nil {
		return out, err
	}
	byKind := map[string][]string{}
	var skipped []string
	for _, row := range rows {
		m := row.Message
		to, whyNot, err := addressNow(ctx, call, places, row)
		if err != nil {
			return out, err
		}
		if whyNot != "" {
			skipped = append(skipped, fmt.Sprintf("%q for %s is not sent again: %s", m.Subject, row.Customer, whyNot))
			continue
		}
		if err := call.DB.MessageRequeue(ctx, db.MessageRequeueParams{ID: m.ID, Recipient: to}); err != nil {
			return out, err
		}
		byKind[m.Kind] = append(byKind[m.Kind], m.ID)
		call.Report(api.Effect{
			Action: api.EffectActionSend, Subject: "message", Summary: sending([]string{to}, m.Subject), Recipients: []string{to}, Text: &m.Body,
		})
	}
	if out.Queued, out.Skipped = len(rows)-len(skipped), len(skipped); out.Queued == 0 {
		return out, problems.NoRecipients("Nothing is left to send. %s.", skipped[0])
	}
	for _, sentence := range skipped {
		warn(call, sentence)
	}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		if err := requireQuota(ctx, call, purposes[kind], len(byKind[kind])); err != nil {
			return out, err
		}
		if err := dispatch(ctx, call, purposes[kind], kind, byKind[kind]); err != nil {
			return out, err
		}
	}
	return out, nil
}

// unsent returns the messages that the arguments choose. The quota's lock keeps two calls from sending one twice.
func unsent(ctx context.Context, call *tool.Call, in api.CommunicationsResendInput) ([]db.MessageListUnsentRow, error) {
	if (in.IDs == nil) == (in.Since == nil) {
		return nil, schedule.Invalid("", "exactly one of ids and since")
	}
	if err := call.DB.MessageQuotaLock(ctx); err != nil {
		return nil, err
	}
	choice := db.MessageListUnsentParams{Ids: in.IDs, MaxRows: maxRecipients + 1}
	if in.Since != nil {
		choice.Since = new(in.Since.At(civil.Clock(0), call.Tenant.Zone))
	}
	rows, err := call.DB.MessageListUnsent(ctx, choice)
	switch {
	case err != nil:
		return nil, err
	case len(rows) < len(in.IDs):
		return nil, problems.NotFound("%d of the ids name no message that failed or was over the quota.", len(in.IDs)-len(rows))
	case len(rows) == 0:
		return nil, problems.NoRecipients("No message since then has failed or been over the quota.")
	case len(rows) > maxRecipients:
		return nil, schedule.Invalid("/since",
			fmt.Sprintf("a day with at most %d unsent messages since; send more in parts, by ids", maxRecipients))
	}
	return rows, nil
}

// addressNow returns where a message would go today, or why it should not.
func addressNow(
	ctx context.Context, call *tool.Call, places *schedule.Calendar, row db.MessageListUnsentRow,
) (to, whyNot string, err error) {
	m, to := row.Message, row.Email
	if m.Kind == written {
		unsubscribed, err := unsubscribedAmong(ctx, call.DB, to)
		if err != nil || unsubscribed(to) {
			return "", "they have unsubscribed", err
		}
	} else {
		now, err := call.DB.MessageGetBooking(ctx, *m.BookingID)
		if err != nil {
			return "", "", err
		}
		if whyNot, err = whyUntrue(call, places, m, now.Booking); err != nil || whyNot != "" {
			return "", whyNot, err
		}
		if m.Kind == notice {
			to = cmp.Or(now.BusinessEmail, m.Recipient)
		}
	}
	if to == "" {
		return "", "they have no email address", nil
	}
	return to, "", nil
}

func whyUntrue(call *tool.Call, places *schedule.Calendar, m db.Message, b db.Booking) (string, error) {
	switch {
	case b.Revision > m.Revision:
		return "the booking has changed since", nil
	case !b.EndsAt.After(call.Now) || m.Kind == reminder && !b.StartsAt.After(call.Now):
		return "its time has passed", nil
	case !hasLink(m):
		return "", nil
	}
	why, err := whyStranded(places, b)
	if why != "" {
		why = "the booking has lost its place (" + why + ")"
	}
	return why, err
}
