package config

import (
	"context"
	"fmt"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/tool"
)

// seriesReconciler is sessions.Preview, or sessions.Reconcile once the draft is stored.
type seriesReconciler func(context.Context, *tool.Call, schedule.Setup) ([]sessions.SeriesChange, error)

// outcome returns the draft's changes, with their effects on bookings and sessions.
func (d *draft) outcome(ctx context.Context, call *tool.Call, timetable seriesReconciler) (api.ConfigChanges, error) {
	o := api.ConfigChanges{Summary: summary(d.changes), Changes: d.changes, Warnings: d.warnings()}
	if schedule.Alike(d.before.Setup, d.after.Setup, call.Now) {
		return o, nil
	}
	strands, err := schedule.Stranded(ctx, call, d.before.Setup, d.after.Setup)
	if err != nil {
		return o, err
	}
	o.Stranded = each(strands, func(s schedule.Strand) api.StrandedBooking {
		return api.StrandedBooking{ID: s.BookingID, Customer: s.Customer, Offer: s.Offer, Start: s.Start, Reason: s.Reason}
	})
	// These are read first, since storing the timetable takes some of them away.
	ahead, err := call.DB.SessionListAhead(ctx, db.SessionListAheadParams{FirstDay: civil.DateOf(call.Now.UTC()) - 1, Now: call.Now})
	if err != nil {
		return o, err
	}
	changed, err := timetable(ctx, call, d.after.Setup)
	if err != nil {
		return o, err
	}
	if o.Sessions, err = d.affectedSessions(ahead, changed); err != nil {
		return o, err
	}
	byKey := make(map[string]sessions.SeriesChange, len(changed))
	for _, c := range changed {
		byKey[c.Key] = c
		o.Timetable = append(o.Timetable, api.TimetableChange{Series: c.Key, Added: c.Added, Removed: c.Removed})
	}
	touched := make(map[reference]bool, len(d.changes))
	for _, c := range d.changes {
		touched[reference{c.Section, c.Key}] = true
	}
	// What an earlier change left of a series is not said again.
	for i, r := range d.after.Series {
		offer, _ := d.after.find(api.ConfigSectionOffers, r.OfferID)
		if c := byKey[r.Key]; touched[reference{api.ConfigSectionSeries, r.Key}] ||
			c.Removed > 0 && touched[reference{api.ConfigSectionOffers, offer.key}] {
			o.Warnings = append(o.Warnings, seriesWarnings(d.after.timetabled(r), c, i >= len(d.before.Series) && !r.Archived)...)
		}
	}
	return o, nil
}

// seriesWarnings returns the warnings about one series. They leave out counts and unbooked dates, which change from
// day to day and would make a waiting proposal stale.
func seriesWarnings(name string, c sessions.SeriesChange, isNew bool) (warnings []string) {
	for _, start := range c.Kept {
		warnings = append(warnings,
			fmt.Sprintf("%s: the session on %s has bookings, so it stays as it is. Change or cancel it separately.", name, civil.Describe(start)))
	}
	switch {
	case isNew && c.Added == 0:
		warnings = append(warnings, name+": no session goes on the timetable now. Check its dates, and that its room and leader are free.")
	case len(c.Skipped) > 0:
		warnings = append(warnings, name+": some sessions are left off the timetable, because their room or leader is not free.")
	}
	return warnings
}

func summary(changes []api.ConfigChange) string {
	if len(changes) == 0 {
		return "No changes."
	}
	n := map[api.ConfigChangeAction]int{}
	for _, c := range changes {
		n[c.Action]++
	}
	return fmt.Sprintf("%d to add, %d to change, %d to archive.",
		n[api.ConfigChangeActionCreate], n[api.ConfigChangeActionUpdate], n[api.ConfigChangeActionArchive])
}

var subjects = map[api.ConfigSection]string{
	api.ConfigSectionBusiness: "business", api.ConfigSectionLocations: "location", api.ConfigSectionClosures: "closure",
	api.ConfigSectionResources: "resource", api.ConfigSectionBlocks: "block", api.ConfigSectionStaff: "staff",
	api.ConfigSectionTimeOff: "time off", api.ConfigSectionForms: "form", api.ConfigSectionOffers: "offer", api.ConfigSectionSeries: "series",
}

// Effects converts changes to the effects that the approver is shown.
func Effects(c api.ConfigChanges) []api.Effect {
	var effects []api.Effect
	for _, change := range c.Changes {
		effect := api.Effect{
			Action: api.EffectAction(change.Action), Subject: subjects[change.Section], Summary: change.Summary, Changes: change.Fields,
		}
		if change.Action != api.ConfigChangeActionCreate {
			effect.ID = &change.Key
		}
		effects = append(effects, effect)
	}
	effects = append(effects, sessionEffects(c.Sessions)...)
	for _, b := range c.Stranded {
		effects = append(effects, api.Effect{
			Action: api.EffectActionWarning, Subject: "booking", ID: &b.ID,
			Summary: fmt.Sprintf("%s's %s on %s loses its place: %s. It is not cancelled, and they are not told.",
				b.Customer, b.Offer, civil.Describe(b.Start), b.Reason),
		})
	}
	for _, warning := range c.Warnings {
		effects = append(effects, api.Effect{Action: api.EffectActionWarning, Subject: "setup", Summary: warning})
	}
	return effects
}
