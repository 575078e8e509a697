// Package customers keeps the people who book: who is the same person, finding
// them again, and bringing them in from a spreadsheet.
package customers

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/tool"
)

// Handlers carries out the module customers.
type Handlers struct{}

// Get returns a customer whom the caller can see, or the problem not-found.
func Get(ctx context.Context, call *tool.Call, customerID string) (db.Customer, error) {
	row, err := call.DB.CustomerGet(ctx, customerID)
	return found(ofVisible(row), err)
}

func ofVisible(c db.VisibleCustomer) db.Customer {
	return withKeys(db.Customer{
		ID: c.ID, Name: c.Name, Email: c.Email, Phone: c.Phone, SecondPhone: c.SecondPhone, Notes: c.Notes, CreatedAt: c.CreatedAt,
	})
}

// CustomersGet gives a customer as the caller may see them, and whether that address has unsubscribed.
func (Handlers) CustomersGet(ctx context.Context, call *tool.Call, in api.CustomersGetInput) (api.Customer, error) {
	customer, err := Get(ctx, call, in.ID)
	if err != nil {
		return api.Customer{}, err
	}
	out := view(call, customer)
	unsubscribed, err := call.DB.UnsubscribeList(ctx, []string{customer.EmailKey})
	out.Unsubscribed = tool.Optional(len(unsubscribed) > 0)
	return out, err
}

func found(customer db.Customer, err error) (db.Customer, error) {
	if errors.Is(err, pgx.ErrNoRows) {
		return customer, problems.NotFound("There is no such customer. Find the id with customers.search.")
	}
	return customer, err
}

// match locks and returns the known customer whom given describes, or returns the zero Customer. Nobody else can add
// that name until the transaction ends. A narrowed caller may be given someone from another location. Unless seen is
// set, known is their whole record, and nothing of it may reach the call's effects or result.
func match(ctx context.Context, call *tool.Call, given db.Customer) (known db.Customer, seen bool, err error) {
	if err := call.DB.CustomerLockName(ctx, given.NameKey); err != nil {
		return known, false, err
	}
	rows, err := call.DB.CustomerListNamesakes(ctx, given.NameKey)
	if err != nil {
		return known, false, err
	}
	if call.Actor.Kind == tool.ActorVisitor && given.EmailKey != "" {
		// Anyone can type another's phone, and must not be handed that person's record by it.
		given.Phone = ""
	}
	// A name alone is too little to open another location's record, and a sandbox's result would give away its id.
	lookElsewhere := !call.Sandbox && (given.EmailKey != "" || given.PhoneKey != "")
	near, far := newIndex(phonesOf(call.Tenant)), newIndex(phonesOf(call.Tenant))
	for _, row := range rows {
		e := &entry{is: db.Customer{
			ID: row.ID, NameKey: given.NameKey, EmailKey: mailbox.Key(row.Email), Phone: row.Phone, SecondPhone: row.SecondPhone,
		}}
		if row.Seen && row.Whole {
			near.add(e)
		} else if row.Here && row.Whole || lookElsewhere {
			far.add(e)
		}
	}
	if call.LocationID != "" {
		cards, err := call.DB.CardListNamed(ctx, given.NameKey)
		if err != nil {
			return known, false, err
		}
		for _, k := range cards {
			near.add(&entry{is: ofCard(k)})
		}
	}
	e, unclear := near.find(given)
	if seen = e != nil; !seen {
		if e, _ = far.find(given); e == nil || unclear {
			return known, false, nil
		}
		here := slices.ContainsFunc(rows, func(row db.CustomerListNamesakesRow) bool { return row.ID == e.is.ID && row.Here })
		known, err = lockUnseen(ctx, call, e.is.ID, here, given)
	} else {
		known, err = lock(ctx, call, e.is.ID)
	}
	if err != nil || known.NameKey != given.NameKey {
		return db.Customer{}, false, err // erased or renamed while this waited for the lock
	}
	return known, seen, nil
}

// store writes and reports one customer, if they differ from how they were,
// which for a new one is the zero Customer.
func store(ctx context.Context, call *tool.Call, locationID string, was, is db.Customer) error {
	if err := show(ctx, call, locationID, is.ID); err != nil {
		return err
	}
	change := effect(was, is)
	if len(change.Changes) == 0 {
		return nil
	}
	call.Report(change)
	card, err := cardAt(ctx, call, call.LocationID, was.ID)
	switch {
	case err != nil:
	case card.ID != "":
		err = writeCard(ctx, call, was, is)
	default:
		err = write(ctx, call, is)
	}
	if err != nil || was.ID == "" {
		return err
	}
	return call.DB.CustomerResetBookings(ctx, was.ID)
}

func effect(was, is db.Customer) api.Effect {
	e := api.Effect{
		Action: api.EffectActionUpdate, Subject: "customer", ID: tool.Optional(was.ID), Summary: "Change the details of " + was.Name,
	}
	if was.ID == "" {
		e.Action, e.Summary = api.EffectActionCreate, "Add the customer "+is.Name
	}
	for _, change := range []api.FieldChange{
		{Field: "name", Before: was.Name, After: is.Name},
		{Field: "email", Before: was.Email, After: is.Email},
		{Field: "phone", Before: was.Phone, After: is.Phone},
		{Field: "second phone", Before: was.SecondPhone, After: is.SecondPhone},
		{Field: "notes", Before: was.Notes, After: is.Notes},
	} {
		if change.Before != change.After {
			e.Changes = append(e.Changes, change)
		}
	}
	return e
}

// show lets customers be seen at a location, if one is given. A caller confined to a location cannot
// write a customer before that. One who sees the whole business shows their records in place of any cards.
func show(ctx context.Context, call *tool.Call, locationID string, ids ...string) error {
	if locationID == "" {
		return nil
	}
	if call.LocationID == "" {
		if err := call.DB.CardDelete(ctx, db.CardDeleteParams{CustomerIds: ids, LocationID: locationID}); err != nil {
			return err
		}
	}
	return call.DB.CustomerShow(ctx, db.CustomerShowParams{Ids: ids, LocationID: locationID})
}

// write adds or replaces customers in one statement.
func write(ctx context.Context, call *tool.Call, customers ...db.Customer) error {
	p := db.CustomerSaveParams{Now: call.Now}
	for _, c := range customers {
		p.Ids, p.Names, p.Notes = append(p.Ids, c.ID), append(p.Names, c.Name), append(p.Notes, c.Notes)
		p.Emails, p.EmailKeys = append(p.Emails, c.Email), append(p.EmailKeys, c.EmailKey)
		p.Phones, p.PhoneKeys = append(p.Phones, c.Phone), append(p.PhoneKeys, c.PhoneKey)
		p.SecondPhones, p.SecondPhoneKeys = append(p.SecondPhones, c.SecondPhone), append(p.SecondPhoneKeys, c.SecondPhoneKey)
		p.NameKeys, p.NameSounds = append(p.NameKeys, c.NameKey), append(p.NameSounds, c.NameSound)
		p.SurnameKeys, p.SurnameSounds = append(p.SurnameKeys, c.SurnameKey), append(p.SurnameSounds, c.SurnameSound)
	}
	return call.DB.CustomerSave(ctx, p)
}
