package config

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/business/sessions"
	"example.com/lattice/internal/tool"
)

// affectedSessions counts, for each class, the future sessions that the draft removes or leaves in conflict with the
// setup. Booked sessions that lose their place are reported through their bookings instead.
func (d *draft) affectedSessions(ahead []db.Session, changed []sessions.SeriesChange) ([]api.AffectedSessions, error) {
	lost := map[string]bool{}
	for _, c := range changed {
		maps.Copy(lost, c.Lost)
	}
	type group struct {
		outcome                       api.AffectedSessionsOutcome
		seriesID, offerID, locationID string
	}
	var affected []api.AffectedSessions
	var reasons []string
	places := map[group]int{}
	before, after := schedule.NewCalendar(d.before.Setup, d.before.now), schedule.NewCalendar(d.after.Setup, d.after.now)
	for _, s := range ahead {
		isLost, removed := lost[s.ID]
		if removed && !isLost {
			continue
		}
		was, wasErr := before.Rules(s.OfferID, s.LocationID)
		is, err := after.Rules(s.OfferID, s.LocationID)
		if err := cmp.Or(wasErr, err); err != nil {
			return nil, err
		}
		outcome, reason := fate(s, isLost, was, is)
		if outcome == "" {
			continue
		}
		g, start := group{outcome, tool.Value(s.SeriesID), s.OfferID, s.LocationID}, s.StartsAt.In(is.Zone)
		if _, seen := places[g]; !seen {
			name := was.Offer.Name + " at " + was.Location.Name
			if e, weekly := d.before.find(api.ConfigSectionSeries, g.seriesID); weekly {
				name = d.before.timetabled(d.before.Series[e.row])
			}
			places[g], reasons = len(affected), append(reasons, reason)
			affected = append(affected, api.AffectedSessions{Outcome: outcome, Name: name, First: start})
		}
		affected[places[g]].Count++
		affected[places[g]].Last = start
	}
	for i := range affected {
		affected[i].Summary = affectedSummary(affected[i], reasons[i])
	}
	added, err := d.addedOutsideHours(changed, after)
	return append(affected, added...), err
}

func affectedSummary(a api.AffectedSessions, reason string) string {
	return fmt.Sprintf("%s: %s %s %s. %s.",
		a.Name, plural(a.Count, "session"), span(civil.Describe(a.First), civil.Describe(a.Last)), outcomeWords[a.Outcome], reason)
}

// addedOutsideHours counts the sessions that a new or rearranged series gets outside somebody's weekly hours.
func (d *draft) addedOutsideHours(changed []sessions.SeriesChange, after *schedule.Calendar) (affected []api.AffectedSessions, err error) {
	for _, c := range changed {
		e, _ := d.after.find(api.ConfigSectionSeries, c.Key)
		r := d.after.Series[e.row]
		if e.row < len(d.before.Series) && sameArrangement(d.before.Series[e.row], r) {
			continue
		}
		rules, err := after.Rules(r.OfferID, r.LocationID)
		if err != nil {
			return nil, err
		}
		outside := slices.DeleteFunc(slices.Clone(c.Placed), func(p schedule.Placement) bool { return rules.OutsideHours(p) == "" })
		if len(outside) == 0 {
			continue
		}
		a := api.AffectedSessions{
			Outcome: api.AffectedSessionsOutcomeOutsideHours, Name: d.after.timetabled(r), Count: len(outside),
			First: outside[0].Start.In(rules.Zone), Last: outside[len(outside)-1].Start.In(rules.Zone),
		}
		a.Summary = affectedSummary(a, rules.OutsideHours(outside[0]))
		affected = append(affected, a)
	}
	return affected, nil
}

// sameArrangement reports whether two series meet at the same times and place, with the same leader.
func sameArrangement(a, b db.Series) bool {
	return a.LocationID == b.LocationID && a.StartTime == b.StartTime && slices.Equal(a.Days, b.Days) &&
		tool.Value(a.Duration) == tool.Value(b.Duration) &&
		tool.Value(a.StaffID) == tool.Value(b.StaffID) && tool.Value(a.ResourceID) == tool.Value(b.ResourceID)
}

// fate returns how a change of rules affects a session and why, or empty strings if it does not.
func fate(s db.Session, lost bool, was, is *schedule.Rules) (api.AffectedSessionsOutcome, string) {
	p := schedule.OfSession(s)
	switch conflict := is.Conflict(p, 0); {
	case lost:
		return api.AffectedSessionsOutcomeRemoved, cmp.Or(conflict, "The class no longer runs then, or its room or leader is not free")
	case conflict == "":
		if why := is.OutsideHours(p); why != "" && why != was.OutsideHours(p) {
			return api.AffectedSessionsOutcomeOutsideHours, why
		}
	case s.SeatsTaken == 0 && was.Conflict(p, 0) == "":
		return api.AffectedSessionsOutcomeUnbookable, conflict
	}
	return "", ""
}

var outcomeWords = map[api.AffectedSessionsOutcome]string{
	api.AffectedSessionsOutcomeRemoved:      "will be taken off the timetable",
	api.AffectedSessionsOutcomeUnbookable:   "will stay on the timetable but cannot be booked",
	api.AffectedSessionsOutcomeOutsideHours: "will stay on sale, since weekly hours do not bind classes",
}

// sessionEffects returns the warnings about affected sessions. Each has a Basis that leaves out the count: counts
// change as days pass, and that must not invalidate a waiting proposal.
func sessionEffects(affected []api.AffectedSessions) (effects []api.Effect) {
	warn := func(summary, basis string) api.Effect {
		return api.Effect{Action: api.EffectActionWarning, Subject: "session", Summary: summary, Basis: &basis}
	}
	// Sorted by outcome and name, because the order of their first sessions also changes as days pass.
	affected = slices.SortedFunc(slices.Values(affected), func(a, b api.AffectedSessions) int {
		return cmp.Or(cmp.Compare(a.Outcome, b.Outcome), cmp.Compare(a.Name, b.Name))
	})
	var classes, removed int
	for _, a := range affected {
		effects = append(effects, warn(a.Summary, a.Name+": sessions "+outcomeWords[a.Outcome]+"."))
		if a.Outcome == api.AffectedSessionsOutcomeRemoved {
			classes, removed = classes+1, removed+a.Count
		}
	}
	if classes > 1 {
		what := fmt.Sprintf("of %d weekly classes will be taken off the timetable.", classes)
		effects = slices.Insert(effects, 0, warn(plural(removed, "session")+" "+what, "Sessions "+what))
	}
	return effects
}
