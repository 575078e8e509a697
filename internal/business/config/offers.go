package config

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool"
)

var offers = section[db.Offer, api.OfferConfig]{
	name: api.ConfigSectionOffers, prefix: "off",
	rows:  func(s *setup) *[]db.Offer { return &s.Offers },
	items: func(doc *api.TenantDocument) *[]api.OfferConfig { return &doc.Offers },
	entry: func(_ *setup, r *db.Offer) entry {
		return entry{id: r.ID, key: r.Key, name: r.Name, archived: r.Archived}
	},
	key: func(_ *setup, c *api.OfferConfig) string { return c.Key },
	blank: func(tenantID, id, key string) (db.Offer, api.OfferConfig) {
		return db.Offer{TenantID: tenantID, ID: id, Key: key}, api.OfferConfig{Key: key}
	},
	bind: bindOffer,
	save: saveAll((*db.Queries).OfferSave, func(r db.Offer) db.OfferSaveParams { return db.OfferSaveParams(r) }),
}

// shapesOf lists the fields that only some shapes use.
var shapesOf = map[string][]api.Shape{
	"duration":       {api.ShapeSlot, api.ShapeSession},
	"staff":          {api.ShapeSlot, api.ShapeSession},
	"otherDurations": {api.ShapeSlot},
	"step":           {api.ShapeSlot},
	"hours":          {api.ShapeSlot},
	"seats":          {api.ShapeSession},
	"checkIn":        {api.ShapeStay},
	"checkOut":       {api.ShapeStay},
	"minNights":      {api.ShapeStay},
	"maxNights":      {api.ShapeStay},
}

// UnusedBy returns the fields that an offer of that shape cannot have.
func UnusedBy(shape api.Shape) (fields []string) {
	for name, shapes := range shapesOf {
		if !slices.Contains(shapes, shape) {
			fields = append(fields, name)
		}
	}
	return fields
}

func bindOffer(s *setup, r *db.Offer, c *api.OfferConfig) binding {
	storedShape, length := r.Shape, plain(minutes)
	shape := api.Shape(r.Shape)
	if c.Shape != nil {
		shape = *c.Shape
	}
	fields := []field{
		nameField(&r.Name, &c.Name),
		text("description", &r.Description, &c.Description),
		text("category", &r.Category, &c.Category),
		single("shape", &r.Shape, &c.Shape, string(api.ShapeSlot), enum[api.Shape]()).statedIf(true),
		list("locations", &r.LocationIds, &c.Locations, s.refers(api.ConfigSectionLocations), nil, "all"),
		text("resourceKind", &r.ResourceKind, &c.ResourceKind),
		list("staff", &r.StaffIds, &c.Staff, s.refers(api.ConfigSectionStaff), nil, ""),
		single("duration", &r.Duration, &c.Duration, 60, length).statedIf(shape != api.ShapeStay),
		list("otherDurations", &r.OtherDurations, &c.OtherDurations, length, cmp.Compare, ""),
		single("step", &r.Step, &c.Step, 0, length),
		single("bufferBefore", &r.BufferBefore, &c.BufferBefore, 0, length),
		single("bufferAfter", &r.BufferAfter, &c.BufferAfter, 0, length),
		ownHours(s, &r.Hours, &c.Hours, "not offered"),
		single("noticeMinutes", &r.NoticeMinutes, &c.NoticeMinutes, 0, length),
		single("cancelNoticeMinutes", &r.CancelNoticeMinutes, &c.CancelNoticeMinutes, 0, length),
		single("horizonDays", &r.HorizonDays, &c.HorizonDays, 365, plain(func(n int) string { return plural(n, "day") })),
		single("minParty", &r.MinParty, &c.MinParty, 1, count),
		nullable("maxParty", &r.MaxParty, &c.MaxParty, count),
		single("seats", &r.Seats, &c.Seats, 10, count).statedIf(shape == api.ShapeSession),
		single("checkIn", &r.CheckIn, &c.CheckIn, 15*60, clock).statedIf(shape == api.ShapeStay),
		single("checkOut", &r.CheckOut, &c.CheckOut, 11*60, clock).statedIf(shape == api.ShapeStay),
		single("minNights", &r.MinNights, &c.MinNights, 1, count),
		single("maxNights", &r.MaxNights, &c.MaxNights, 30, count),
		single("price", &r.Price, &c.Price, 0, plain(s.price)).statedIf(true),
		single("pricePer", &r.PricePer, &c.PricePer, string(api.PricePerBooking), enum[api.PricePer]()),
		records(s, "rates", "rate", &r.Rates, &c.Rates, checkRate, s.showRate),
		nullable("form", &r.FormID, &c.Form, s.refers(api.ConfigSectionForms)),
		flag("online", &r.Online, &c.Online, true),
		archivedField(&r.Archived, &c.Archived),
	}
	return binding{
		archived: &r.Archived, clear: names(c.Clear), fields: fields,
		describe: func() string { return "offer " + r.Name },
		settle: func(e *edit) {
			if !e.isNew && r.Shape != storedShape {
				e.expect("shape", "%s, because a shape cannot change. Archive this offer and add another", storedShape)
				r.Shape = storedShape
			}
			for _, f := range fields {
				if shapes, ok := shapesOf[f.name]; ok && f.given && !f.unset() && !slices.Contains(shapes, api.Shape(r.Shape)) {
					e.expect(f.name, "no value, because only a %s has one, and this offer's shape is %s", strings.Join(names(shapes), " or "), r.Shape)
				}
			}
			checkOffer(e, r)
		},
	}
}

func checkOffer(e *edit, r *db.Offer) {
	switch api.Shape(r.Shape) {
	case api.ShapeSlot:
		if e.sound("name") && r.ResourceKind == "" && len(r.StaffIds) == 0 {
			e.expect("resourceKind", "a resourceKind or staff, because a slot takes up a resource, a person or both")
		}
	case api.ShapeStay:
		if r.ResourceKind == "" {
			e.expect("resourceKind", "the kind of room or pitch that the stay takes up")
		}
		if r.CheckOut > r.CheckIn {
			e.expect("checkOut", "a time no later than checkIn, so that the next guest can arrive that day")
		}
		if r.MaxNights < r.MinNights {
			e.expect("maxNights", "at least minNights, which is %d", r.MinNights)
		}
		if api.PricePer(r.PricePer) == api.PricePerHour {
			e.expect("pricePer", "booking or person, because a stay is priced by the night")
		}
	case api.ShapeSession:
	}
	if r.MaxParty != nil && *r.MaxParty < r.MinParty {
		e.expect("maxParty", "at least minParty, which is %d", r.MinParty)
	}
}

func (s *setup) price(minor int) string { return money.Format(minor, s.business.Currency) }

// checkRate validates a rate and sorts its conditions, so that equal rates are stored alike.
func checkRate(e *edit, at string, r api.Rate) api.Rate {
	if r.From != nil && r.To != nil && *r.To < *r.From {
		e.expect(at+"/to", "a last day that is not before the first")
	}
	r.Name = tool.Optional(tool.Value(r.Name))
	r.Days = slices.SortedFunc(slices.Values(r.Days), byWeekday)
	if r.Hours = normalPeriods(r.Hours); len(r.Hours) == 0 {
		r.Hours = nil
	}
	return r
}

func (s *setup) showRate(r api.Rate) string {
	when := []string{tool.Value(r.Name), showDays(r.Days), strings.Join(r.Hours, ", "), minutes(tool.Value(r.Duration))}
	if r.From != nil {
		when = append(when, "from "+day(*r.From))
	}
	if r.To != nil {
		when = append(when, "until "+day(*r.To))
	}
	when = slices.DeleteFunc(when, func(part string) bool { return part == "" })
	return s.price(r.Price) + " (" + cmp.Or(strings.Join(when, "; "), "always") + ")"
}

// showDays writes sorted weekdays as text, with consecutive days as a range.
func showDays[T ~string](days []T) string {
	if n := len(days); n > 2 && byWeekday(days[n-1], days[0]) == n-1 {
		return dayName(days[0]) + " to " + dayName(days[n-1])
	}
	return strings.Join(each(days, dayName), ", ")
}
