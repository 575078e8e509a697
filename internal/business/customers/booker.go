package customers

import (
	"cmp"
	"context"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

// Booker is the customer of a new booking.
type Booker struct {
	ID, Name string
	// The booking keeps these. Where one is nil, it has whatever the customer's record has.
	GivenName, GivenEmail, GivenPhone *string
}

// FindOrCreate returns the customer whom the details describe, adding them if they are new, and lets them be seen
// at the location. A known customer gains an email or phone that they lack, unless a visitor gave it.
func FindOrCreate(ctx context.Context, call *tool.Call, locationID string, d api.CustomerDetails) (Booker, error) {
	given := withKeys(db.Customer{Name: d.Name, Email: tool.Value(d.Email), Phone: tool.Value(d.Phone)})
	if given.Name == "" {
		return Booker{}, schedule.Invalid("/customer/name", "a name")
	}
	known, seen, err := match(ctx, call, given)
	if err != nil {
		return Booker{}, err
	}
	if call.LocationID != "" && !seen {
		customerID, err := addUnseen(ctx, call, known, given)
		return asGiven(customerID, given), err
	}
	card, err := cardAt(ctx, call, locationID, known.ID)
	if err != nil {
		return Booker{}, err
	}
	if card.ID != "" && call.Actor.Kind == tool.ActorVisitor {
		return asGiven(card.ID, given), nil
	}
	customer := known
	switch {
	case known.ID == "":
		customer = given
		customer.ID = id.New("cus")
	case call.Actor.Kind != tool.ActorVisitor:
		// A third phone stays on the booking alone.
		customer, _ = phonesOf(call.Tenant).filled(known, given)
	}
	booker := Booker{ID: customer.ID, Name: customer.Name, GivenEmail: tool.Optional(given.Email), GivenPhone: tool.Optional(given.Phone)}
	if card.ID != "" && call.LocationID != "" {
		booker = asGiven(card.ID, db.Customer{
			Name: customer.Name, Email: cmp.Or(given.Email, customer.Email), Phone: cmp.Or(given.Phone, customer.Phone),
		})
	}
	return booker, store(ctx, call, locationID, known, customer)
}

// asGiven is a Booker who takes nothing from the record, so that neither the booking nor its mail can show it.
func asGiven(customerID string, c db.Customer) Booker {
	return Booker{ID: customerID, Name: c.Name, GivenName: &c.Name, GivenEmail: &c.Email, GivenPhone: &c.Phone}
}

// Visit returns a customer whom the caller can see, and lets them be seen at the location.
func Visit(ctx context.Context, call *tool.Call, locationID, customerID string) (Booker, error) {
	read := Get
	if call.LocationID != "" {
		read = lock // A card is copied to the booking, and must not be erased meanwhile.
	}
	customer, err := read(ctx, call, customerID)
	if err != nil {
		return Booker{}, err
	}
	if card, err := cardAt(ctx, call, call.LocationID, customerID); err != nil || card.ID != "" {
		return asGiven(customerID, card), err
	}
	return Booker{ID: customer.ID, Name: customer.Name}, show(ctx, call, locationID, customer.ID)
}

// ContactFor returns a booking's customer, with what was given for the booking in place of what is on record.
func ContactFor(b db.Booking, onRecord api.Contact) api.Contact {
	return api.Contact{
		ID:    onRecord.ID,
		Name:  *cmp.Or(b.CustomerName, &onRecord.Name),
		Email: tool.Optional(tool.Value(cmp.Or(b.CustomerEmail, onRecord.Email))),
		Phone: tool.Optional(tool.Value(cmp.Or(b.CustomerPhone, onRecord.Phone))),
	}
}

// addUnseen adds a customer at a narrowed caller's location, and returns their id. known is their record from another
// location, or the zero Customer. The effect uses only given, so the caller cannot tell whether the customer existed.
func addUnseen(ctx context.Context, call *tool.Call, known, given db.Customer) (string, error) {
	added := effect(db.Customer{}, given)
	added.Summary += ", or use their record if another location has one"
	call.Report(added)
	if given.ID = known.ID; known.ID == "" {
		given.ID = id.New("cus")
		if err := show(ctx, call, call.LocationID, given.ID); err != nil {
			return "", err
		}
		return given.ID, write(ctx, call, given)
	}
	card, err := cardAt(ctx, call, call.LocationID, known.ID)
	if err != nil {
		return "", err
	}
	had, err := hadCard(ctx, call, known.ID)
	if err != nil {
		return "", err
	}
	// Someone who has no card has been added by this transaction.
	if card.ID == "" || had {
		known, _ = phonesOf(call.Tenant).joined(known, given)
		return known.ID, write(ctx, call, known)
	}
	given, _ = phonesOf(call.Tenant).joined(card, given)
	return known.ID, writeCard(ctx, call, card, given)
}
