package customers

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// CustomersSave adds a customer, or changes the one that the id or the details name.
func (Handlers) CustomersSave(ctx context.Context, call *tool.Call, in api.CustomersSaveInput) (api.Customer, error) {
	given, err := edited(db.Customer{CreatedAt: call.Now}, in)
	if err != nil {
		return api.Customer{}, err
	}
	if given.Name == "" && (in.ID == nil || in.Name != nil) {
		return api.Customer{}, schedule.Invalid("/name", "a name, which a new customer needs; or give the id of a customer to change")
	}
	was, seen, err := existing(ctx, call, in.ID, given)
	if err != nil {
		return api.Customer{}, err
	}
	if call.LocationID != "" && !seen {
		had, err := hadCard(ctx, call, was.ID)
		if err != nil {
			return api.Customer{}, err
		}
		if had {
			was = db.Customer{} // By all that this location knows, it is someone else.
		}
		given.ID, err = addUnseen(ctx, call, was, given)
		return view(call, given), err
	}
	if was.ID == "" {
		given.ID = id.New("cus")
		return view(call, given), store(ctx, call, call.LocationID, was, given)
	}
	is, err := edited(was, in)
	if err != nil {
		return api.Customer{}, err
	}
	if in.ID == nil && in.Clear == nil {
		// The caller may not know that there was a record, so it cannot have meant to drop a number.
		numbers := phonesOf(call.Tenant)
		if numbers.same(is.Phone, is.SecondPhone) {
			is.SecondPhone = ""
		}
		is, _ = numbers.joined(is, db.Customer{Phone: was.Phone, SecondPhone: was.SecondPhone})
	}
	if err := store(ctx, call, call.LocationID, was, is); err != nil {
		return api.Customer{}, err
	}
	return view(call, is), settleBookings(ctx, call, was, is, in)
}

// edited returns c with the arguments' changes.
func edited(c db.Customer, in api.CustomersSaveInput) (db.Customer, error) {
	if in.Name != nil {
		c.Name = *in.Name
	}
	for _, field := range []struct {
		name          api.CustomersSaveInputClearItem
		given, stored *string
	}{
		{api.CustomersSaveInputClearItemEmail, in.Email, &c.Email},
		{api.CustomersSaveInputClearItemPhone, in.Phone, &c.Phone},
		{api.CustomersSaveInputClearItemSecondPhone, in.SecondPhone, &c.SecondPhone},
		{api.CustomersSaveInputClearItemNotes, in.Notes, &c.Notes},
	} {
		cleared := slices.Contains(in.Clear, field.name)
		if cleared && field.given != nil {
			return c, schedule.Invalid("/clear", "only fields that are not also given a value")
		}
		if cleared || field.given != nil {
			*field.stored = tool.Value(field.given)
		}
	}
	return withKeys(c), nil
}

// existing is match, unless there is an id.
func existing(ctx context.Context, call *tool.Call, customerID *string, given db.Customer) (db.Customer, bool, error) {
	if customerID == nil {
		return match(ctx, call, given)
	}
	if err := call.DB.CustomerLockName(ctx, given.NameKey); err != nil {
		return db.Customer{}, false, err
	}
	known, err := lock(ctx, call, *customerID)
	return known, true, err
}

// settleBookings gives a customer's bookings to come their present email and phone, so far as that was asked for.
// It warns of those whose mail will not follow a change of address.
func settleBookings(ctx context.Context, call *tool.Call, was, is db.Customer, in api.CustomersSaveInput) error {
	all := tool.Value(in.UpdateBookings)
	if !all && was.EmailKey == is.EmailKey {
		return nil
	}
	rows, err := call.DB.CustomerListBookingContacts(ctx, db.CustomerListBookingContactsParams{CustomerID: is.ID, Now: call.Now})
	if err != nil {
		return err
	}
	var ids, addresses []string
	for _, b := range rows {
		email := mailbox.Key(tool.Value(b.CustomerEmail))
		otherEmail := b.CustomerEmail != nil && email != is.EmailKey
		otherPhone := b.CustomerPhone != nil && *b.CustomerPhone != is.Phone
		oldEmail := otherEmail && email != "" && email == was.EmailKey
		// A location that has only a card is told nothing, but for a correction of the address that it has.
		hidden := b.HasCard && call.LocationID == ""
		switch {
		case oldEmail && (all || tool.Value(in.RedirectMail)), all && !hidden && (otherEmail || otherPhone):
			ids = append(ids, b.ID)
		case otherEmail && email != "":
			addresses = append(addresses, *b.CustomerEmail)
		}
	}
	if count := len(addresses); count > 0 {
		slices.Sort(addresses)
		summary := fmt.Sprintf("Mail about %d of their bookings to come still goes to %s", count, strings.Join(slices.Compact(addresses), ", "))
		if !all {
			summary += ", unless the bookings are updated too"
		}
		call.Report(api.Effect{Action: api.EffectActionWarning, Subject: "booking", Summary: summary})
	}
	if ids == nil {
		return nil
	}
	details := "email"
	if all {
		details = "email and phone"
	}
	call.Report(api.Effect{
		Action: api.EffectActionUpdate, Subject: "booking",
		Summary: fmt.Sprintf("Use the %s of %s for %d of their bookings to come", details, is.Name, len(ids)),
	})
	if err := call.DB.CardCorrectEmail(ctx, db.CardCorrectEmailParams{BookingIds: ids, Email: is.Email, EmailKey: is.EmailKey}); err != nil {
		return err
	}
	return call.DB.CustomerClearBookingContacts(ctx, db.CustomerClearBookingContactsParams{Ids: ids, Phones: all})
}

func view(call *tool.Call, c db.Customer) api.Customer {
	return api.Customer{
		ID: c.ID, Name: c.Name, Email: tool.Optional(c.Email), Phone: tool.Optional(c.Phone), Notes: tool.Optional(c.Notes),
		SecondPhone: tool.Optional(c.SecondPhone), CreatedAt: c.CreatedAt.In(call.Tenant.Zone),
	}
}
