package schedule

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
)

// Query is a Request that loads what is booked from the database.
type Query struct {
	*Request
	// Moving is the booking that wants a new time, whose own time and seats count as free.
	Moving *db.Booking

	call     *tool.Call
	calendar *Calendar
	sessions []db.Session
}

// Ask prepares a search or a booking of an offer. The offer and the location
// are ids or keys; the location can be empty if only one will do. A caller who
// means to book calls LockShared first.
func Ask(ctx context.Context, call *tool.Call, offer, location string, opts RequestOptions) (*Query, error) {
	return ask(ctx, call, offer, location, opts, (*Rules).Request)
}

// AskSession is Ask for scheduling a session.
func AskSession(ctx context.Context, call *tool.Call, offer, location string, opts RequestOptions) (*Query, error) {
	return ask(ctx, call, offer, location, opts, (*Rules).NewSession)
}

func ask(
	ctx context.Context, call *tool.Call, offerRef, locationRef string,
	opts RequestOptions, check func(*Rules, RequestOptions) (*Request, error),
) (*Query, error) {
	setup, err := loadPlaces(ctx, call, call.Now)
	if err != nil {
		return nil, err
	}
	if setup.Offers, err = call.DB.ScheduleOffer(ctx, offerRef); err != nil {
		return nil, err
	}
	if len(setup.Offers) == 0 {
		return nil, problems.NotFound("There is no offer with that id or key; catalog.list_offers lists them.")
	}
	location, err := setup.locate(locationRef, opts)
	if err != nil {
		return nil, err
	}
	q := &Query{call: call, calendar: NewCalendar(setup, call.Now)}
	rules, err := q.calendar.Rules(setup.Offers[0].ID, location.ID)
	if err != nil {
		return nil, err
	}
	q.Request, err = check(rules, opts)
	return q, err
}

// locate returns the location that ref names. With no ref, it returns the only location that can provide the setup's
// one offer with these options.
func (s Setup) locate(ref string, opts RequestOptions) (db.Location, error) {
	if ref != "" {
		location, ok := find(s.Locations, func(l db.Location) bool { return l.ID == ref || l.Key == ref })
		if !ok {
			return location, problems.NotFound("There is no location with that id or key; locations.list lists them.")
		}
		return location, nil
	}
	offer := s.Offers[0]
	offering := slices.DeleteFunc(slices.Clone(s.Locations), func(l db.Location) bool { return l.Archived || !At(offer.LocationIds, l.ID) })
	if len(offering) == 0 {
		return db.Location{}, never("%s is not offered at any location.", offer.Name)
	}
	var keys []string
	// Where none is equipped, the first gives the refusal that says what is missing.
	location := offering[0]
	for _, l := range offering {
		if s.Equipped(l.ID, offer, opts) {
			location, keys = l, append(keys, l.Key)
		}
	}
	if len(keys) > 1 {
		return location, Invalid("/location", "one of the locations that offer it: "+some(keys))
	}
	return location, nil
}

// Equipped reports whether a location has the resource and the member of staff that the offer needs and opts asks for.
func (s Setup) Equipped(locationID string, offer db.Offer, opts RequestOptions) bool {
	hasResource := offer.ResourceKind == "" && opts.Resource == "" || slices.ContainsFunc(s.Resources, func(r db.Resource) bool {
		return !r.Archived && r.LocationID == locationID &&
			(opts.Resource == r.ID || opts.Resource == r.Key || opts.Resource == "" && r.Kind == offer.ResourceKind)
	})
	hasStaff := len(offer.StaffIds) == 0 && opts.Staff == "" || slices.ContainsFunc(s.Staff, func(m db.Staff) bool {
		return !m.Archived && At(m.LocationIds, locationID) &&
			(opts.Staff == m.ID || opts.Staff == m.Key || opts.Staff == "" && slices.Contains(offer.StaffIds, m.ID))
	})
	return hasResource && hasStaff
}

// Start reads the argument start in the location's zone. For a stay, a date
// means check-in on that day.
func (q *Query) Start(m civil.Moment) (time.Time, error) {
	if m.DateOnly && q.Shape() == api.ShapeStay {
		return civil.DateOf(m.Time).At(civil.Clock(q.Offer.CheckIn), q.Zone), nil
	}
	if m.DateOnly {
		return time.Time{}, Invalid("/start", "a time of day as well as the date, such as "+m.String()+"T09:00")
	}
	start, err := m.In(q.Zone)
	if err != nil {
		return start, Invalid("/start", err.Error())
	}
	return start, nil
}

// Search returns the options that start from first to last, in order.
func (q *Query) Search(ctx context.Context, first, last civil.Date) ([]Option, error) {
	if q.checkedIn() {
		return q.ownStart(ctx, first, last)
	}
	first, last = max(first, q.Earliest()), min(last, q.Horizon())
	if first > last {
		return nil, nil
	}
	if err := q.read(ctx, first, last); err != nil {
		return nil, err
	}
	var options []Option
	for day := first; day <= last; day++ {
		options = append(options, q.Free(day, q.sessions)...)
	}
	return options, nil
}

// checkedIn reports whether the customer of a booking that is moving has arrived, so that its start cannot change.
func (q *Query) checkedIn() bool {
	return q.Moving != nil && api.BookingStatus(q.Moving.Status) == api.BookingStatusCheckedIn
}

// ownStart returns the option at the moving booking's start, if that is free and the booking touches those days.
func (q *Query) ownStart(ctx context.Context, first, last civil.Date) ([]Option, error) {
	day := q.Day(q.Moving.StartsAt)
	if last < day || first > q.Day(q.Moving.EndsAt) {
		return nil, nil
	}
	if err := q.read(ctx, day, day); err != nil {
		return nil, err
	}
	q.WaiveNotice = true
	if o, refusal := q.Place(q.Moving.StartsAt.In(q.Zone), q.sessions); refusal == nil {
		return []Option{o}, nil
	}
	return nil, nil
}

// Earliest returns the first day on which an option can start.
func (q *Query) Earliest() civil.Date {
	if q.WaiveNotice {
		return q.Today() - civil.Date(max(q.Nights, 1))
	}
	return q.Today()
}

// read loads what is booked, as far as it bears on starts from first to last.
func (q *Query) read(ctx context.Context, first, last civil.Date) (err error) {
	if q.Shape() != api.ShapeSession {
		if err := q.readHolds(ctx, first, last); err != nil {
			return err
		}
		if q.Moving != nil {
			q.calendar.Forget(OfBooking(*q.Moving))
		}
		return nil
	}
	// A stored day can be one out, if the location's time zone has been corrected.
	q.sessions, err = q.call.DB.SessionListOfOffer(ctx, db.SessionListOfOfferParams{
		FirstDay: first - 1, LastDay: last + 1, OfferID: q.Offer.ID, LocationID: q.Location.ID,
	})
	for i, s := range q.sessions {
		if q.Moving != nil && s.ID == tool.Value(q.Moving.SessionID) {
			q.sessions[i].SeatsTaken -= q.Moving.PartySize
		}
	}
	return err
}

func (q *Query) readHolds(ctx context.Context, first, last civil.Date) error {
	s := q.buffered(spanOf(first.At(0, q.Zone), (last+1+civil.Date(q.Nights)).At(0, q.Zone)))
	// Twelve hours more on each side show how much work each member of staff has.
	return q.calendar.Read(ctx, q.call, q.AssigneeIDs(), time.Unix(s.start-12*hour, 0), time.Unix(s.end+int64(q.Minutes)*minute+12*hour, 0))
}

// lockAssignees locks the resources and staff, and must be called before their holds are read. With the exclusion
// constraint alone, racing bookings would deadlock and none would get the time.
func (q *Query) lockAssignees(ctx context.Context) error {
	if q.resourceChoice != nil {
		if err := q.call.DB.ScheduleLockResources(ctx, ids(q.resourceChoice)); err != nil {
			return err
		}
	}
	if q.staffChoice == nil {
		return nil
	}
	return q.call.DB.ScheduleLockStaff(ctx, ids(q.staffChoice))
}

// Reserve returns the option at start, which stays free until the transaction
// ends. A refusal names the nearest free times.
func (q *Query) Reserve(ctx context.Context, start time.Time) (Option, error) {
	day := q.Day(start)
	err := q.lockAssignees(ctx)
	if q.Shape() == api.ShapeSession {
		err = q.call.DB.SessionLockAt(ctx, db.SessionLockAtParams{FirstDay: day - 1, LastDay: day + 1, StartsAt: start, OfferID: q.Offer.ID})
	}
	if err != nil {
		return Option{}, err
	}
	if err := q.read(ctx, day, day); err != nil {
		return Option{}, err
	}
	o, refusal := q.Place(start, q.sessions)
	if refusal == nil {
		return o, nil
	}
	nearest, err := q.nearest(ctx, start)
	if err != nil {
		return o, err
	}
	return o, refusal.problem(nearest)
}

// AskWhichResource returns a refusal if o would move a checked-in customer off their own resource. It names the free
// resources, so that the caller can choose one.
func (q *Query) AskWhichResource(o Option, ownID string) error {
	var options []Option
	var names []string
	for _, h := range q.resourceChoice {
		if q.free(h, q.Day(o.Start), &o) {
			o.ResourceID = h.id
			options, names = append(options, o), append(names, h.name)
		}
	}
	why := cmp.Or(q.Name(ownID), "their own") + " is not free for all of that time"
	if _, fits := assigneeByRef(q.resourceChoice, ownID); !fits {
		why = cmp.Or(q.Name(ownID), "their own") + " cannot be given to that booking"
	}
	return problems.SlotTaken(api.SlotTakenMembers{Nearest: q.FreeTimes(options[:min(len(options), maxListed)])},
		"The customer has checked in, and %s. To move them, choose a resource that is free: %s.", why, some(names))
}

// ReserveSession is Reserve for a session, new or moved from was.
func (q *Query) ReserveSession(ctx context.Context, start time.Time, was Placement) (Option, error) {
	if err := q.lockAssignees(ctx); err != nil {
		return Option{}, err
	}
	if err := q.readHolds(ctx, q.Day(start), q.Day(start)); err != nil {
		return Option{}, err
	}
	q.calendar.Forget(was)
	o, refusal := q.PlaceSession(start)
	if refusal != nil {
		return o, refusal.problem([]api.FreeTime{})
	}
	return o, nil
}

// nearest returns the few free times closest to start, in order. It widens the search only when it finds too few.
func (q *Query) nearest(ctx context.Context, start time.Time) ([]api.FreeTime, error) {
	const few = 4
	q.Session = ""
	day := min(max(q.Day(start), q.Today()), q.Horizon())
	var options []Option
	for _, reach := range []civil.Date{1, 7, 31} {
		var err error
		if options, err = q.Search(ctx, day-reach, day+reach); err != nil {
			return nil, err
		}
		if len(options) >= few {
			break
		}
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(a.Start.Sub(start).Abs(), b.Start.Sub(start).Abs()) })
	options = options[:min(few, len(options))]
	slices.SortStableFunc(options, func(a, b Option) int { return a.Start.Compare(b.Start) })
	return q.FreeTimes(options), nil
}

// FreeTimes returns options as results, with their prices.
func (q *Query) FreeTimes(options []Option) []api.FreeTime {
	times := make([]api.FreeTime, len(options))
	for i, o := range options {
		times[i] = api.FreeTime{
			Start: o.Start, End: o.End, Price: q.Price(o.Placement, q.Party), Currency: q.call.Tenant.Currency,
			Resource: tool.Optional(q.assignee(o.ResourceID).key), Staff: tool.Optional(q.assignee(o.StaffID).key),
		}
		if s := o.Session; s != nil {
			times[i].Session, times[i].SeatsLeft = &s.ID, new(s.Seats-s.SeatsTaken)
		}
		if b := q.Moving; b != nil && o.ResourceID != tool.Value(b.ResourceID) {
			times[i].NewResource = tool.Optional(q.Name(o.ResourceID))
		}
		if b := q.Moving; b != nil && o.StaffID != tool.Value(b.StaffID) {
			times[i].NewStaff = tool.Optional(q.Name(o.StaffID))
		}
	}
	return times
}

func (r *Refusal) problem(nearest []api.FreeTime) error {
	detail := r.Reason + "."
	if len(nearest) > 0 {
		starts := make([]string, len(nearest))
		for i, t := range nearest {
			starts[i] = t.Start.Format(time.RFC3339)
		}
		detail += " The nearest free times are " + strings.Join(starts, ", ") + "."
	}
	if r.Taken {
		return problems.SlotTaken(api.SlotTakenMembers{Nearest: nearest}, "%s", detail)
	}
	return problems.NotBookable(api.NotBookableMembers{Nearest: nearest}, "%s", detail)
}
