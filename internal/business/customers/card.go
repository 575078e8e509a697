package customers

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

// A card is all that a location was told of a customer whom a narrowed caller found at another. Narrowed callers read
// and change the card, and the record takes from it whatever replaces nothing hidden from them.

func ofCard(k db.CustomerCard) db.Customer {
	return withKeys(db.Customer{
		ID: k.CustomerID, Name: k.Name, Email: k.Email, Phone: k.Phone, SecondPhone: k.SecondPhone, Notes: k.Notes, CreatedAt: k.CreatedAt,
	})
}

// cardAt returns a customer's card at a location, or the zero Customer.
func cardAt(ctx context.Context, call *tool.Call, locationID, customerID string) (db.Customer, error) {
	if locationID == "" || customerID == "" {
		return db.Customer{}, nil
	}
	k, err := call.DB.CardGet(ctx, db.CardGetParams{CustomerID: customerID, LocationID: locationID})
	if errors.Is(err, pgx.ErrNoRows) {
		return db.Customer{}, nil
	}
	return ofCard(k), err
}

// hadCard reports whether the caller had a card for this customer before the transaction, and so knows their id.
// Such a card must not gain a detail that only the record matched: a later step's preview would confirm the guess.
func hadCard(ctx context.Context, call *tool.Call, customerID string) (bool, error) {
	card, err := cardAt(ctx, call, call.LocationID, customerID)
	if err != nil || card.ID == "" {
		return false, err
	}
	earlier, err := call.DB.CardListNamed(ctx, card.NameKey)
	return slices.ContainsFunc(earlier, func(k db.CustomerCard) bool { return k.CustomerID == customerID }), err
}

// lock locks a customer, and returns them as the caller may see them.
func lock(ctx context.Context, call *tool.Call, customerID string) (db.Customer, error) {
	record, err := found(call.DB.CustomerLock(ctx, customerID))
	if err != nil {
		return record, err
	}
	card, err := cardAt(ctx, call, call.LocationID, customerID)
	return cmp.Or(card, record), err
}

// lockUnseen locks and returns a whole record. Unless the customer is here already, it starts a card with the name given.
func lockUnseen(ctx context.Context, call *tool.Call, customerID string, here bool, given db.Customer) (db.Customer, error) {
	if err := show(ctx, call, call.LocationID, customerID); err != nil {
		return db.Customer{}, err
	}
	record, err := call.DB.CustomerLock(ctx, customerID)
	if err != nil || here || record.NameKey == "" {
		return record, err // One who has just been erased has no key.
	}
	return record, writeCard(ctx, call, db.Customer{}, withKeys(db.Customer{ID: customerID, Name: given.Name}))
}

// writeCard changes the caller's card from was to is, and passes the change on to the record.
func writeCard(ctx context.Context, call *tool.Call, was, is db.Customer) error {
	record, err := call.DB.CustomerLock(ctx, is.ID)
	if err != nil {
		return err
	}
	if err := write(ctx, call, phonesOf(call.Tenant).carried(record, was, is)); err != nil {
		return err
	}
	return call.DB.CardSave(ctx, db.CardSaveParams{
		CustomerID: is.ID, LocationID: call.LocationID, Now: call.Now,
		Name: is.Name, Email: is.Email, Phone: is.Phone, SecondPhone: is.SecondPhone, Notes: is.Notes,
		NameKey: is.NameKey, SurnameKey: is.SurnameKey, EmailKey: is.EmailKey, PhoneKey: is.PhoneKey, SecondPhoneKey: is.SecondPhoneKey,
	})
}

// carried returns a record with a change to a card. A name, email or phone is replaced only if the card had it too.
// All else is added, and notes are never taken away, since another location may have written the same line.
func (p phones) carried(record, was, is db.Customer) db.Customer {
	if was.NameKey == record.NameKey && is.Name != was.Name {
		record.Name = is.Name
	}
	switch {
	case is.Email == was.Email:
	case was.EmailKey == record.EmailKey || record.Email == "":
		record.Email = is.Email
	case is.Email != "" && is.EmailKey != record.EmailKey:
		is.Notes += "\n" + otherEmail + is.Email
	}
	for _, phone := range []*string{&record.Phone, &record.SecondPhone} {
		if *phone != "" && p.has(was, *phone) && !p.has(is, *phone) {
			*phone = ""
		}
	}
	record, _ = p.joined(record, is)
	return record
}

// withCards adds to the records that a search found the cards that it finds.
func withCards(ctx context.Context, call *tool.Call, by db.CardSearchParams, rows []db.Customer, err error) ([]db.Customer, error) {
	if err != nil || call.LocationID == "" {
		return rows, err
	}
	by.Most = maxCandidates
	cards, err := call.DB.CardSearch(ctx, by)
	for _, k := range cards {
		rows = append(rows, ofCard(k))
	}
	return rows, err
}
