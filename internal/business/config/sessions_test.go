package config_test

import (
	"strings"
	"testing"

	"example.com/lattice/gen/tools"
)

func TestAPreviewCountsAndNamesTheSessionsThatItAffects(t *testing.T) {
	t.Parallel()
	b := newBusiness(t, club, `
offers: [{key: court-hire, horizonDays: 28}, {key: yoga, name: Yoga, shape: session, resourceKind: court, horizonDays: 28}]
series: [{key: yoga-sun, offer: yoga, location: main, days: [sun], time: "10:00"}]`)
	call(b, tools.SessionsCreate, `{"offer":"yoga","location":"north","start":"2027-03-12T10:00"}`)
	b.book("cardio", "main", "2027-03-16T18:00", "Sam")
	const (
		cardio, yoga = "Cardio at Main, every Tue at 18:00: ", "Yoga at Main, every Sun at 10:00: "
		tuesdays     = "4 sessions from Tue 2 Mar 2027, 18:00 to Tue 30 Mar 2027, 18:00"
		sundays      = "5 sessions from Sun 7 Mar 2027, 10:00 to Sun 4 Apr 2027, 10:00"
		gone         = " will be taken off the timetable. "
		onSale       = " will stay on sale, since weekly hours do not bind classes. "
	)
	for document, want := range map[string]string{
		`staff: [{key: alex, archived: true}]`:        cardio + tuesdays + gone + "Its member of staff is no longer at Main.",
		`resources: [{key: court-1, archived: true}]`: yoga + sundays + gone + "Its resource is no longer at Main.",
		`series: [{key: yoga-sun, archived: true}]`: yoga + sundays + gone +
			"The class no longer runs then, or its room or leader is not free.",

		`timeOff: [{staff: alex, start: 2027-03-09, end: 2027-03-10}]`: cardio + "1 session on Tue 9 Mar 2027, 18:00" + gone +
			"Alex is not available then.",
		`blocks: [{resource: court-1, start: 2027-03-01, end: 2027-05-01}]`: yoga + sundays + gone + "Court 1 is not available then.",
		`closures: [{from: 2027-03-07, to: 2027-03-09}]`: "2 sessions of 2 weekly classes will be taken off the timetable.\n" +
			cardio + "1 session on Tue 9 Mar 2027, 18:00" + gone + "Main is closed on Tue 9 Mar 2027.\n" +
			yoga + "1 session on Sun 7 Mar 2027, 10:00" + gone + "Main is closed on Sun 7 Mar 2027.",
		`closures: [{from: 2027-03-12}]`: "Yoga at North: 1 session on Fri 12 Mar 2027, 10:00 will stay on the timetable but cannot be booked. " +
			"North is closed on Fri 12 Mar 2027.",

		`locations: [{key: main, hours: {sun: []}}]`:            yoga + sundays + onSale + "Main is closed on Sundays.",
		`locations: [{key: main, hours: {sun: [12:00-18:00]}}]`: yoga + sundays + onSale + "It is outside the hours of Main.",
		`staff: [{key: alex, hours: {tue: []}}]`: cardio + "5 sessions from Tue 2 Mar 2027, 18:00 to Tue 30 Mar 2027, 18:00" + onSale +
			"It is outside the hours of Alex.",

		`{staff: [{key: bo, name: Bo, hours: {mon: [09:00-17:00]}}], series: [{key: yoga-sun, staff: bo}]}`: yoga + sundays + onSale +
			"It is outside the hours of Bo.",

		// Sessions that only change are not lost.
		`series: [{key: yoga-sun, time: "11:00"}]`: "",
		`series: [{key: yoga-sun, days: [sat]}]`:   "",
		`resources: [{key: court-1, archived: true}, {key: court-2, name: Court 2, kind: court, location: main}]`: "",
	} {
		b.dryRun = true
		call(b, tools.ConfigApply, b.document(document))
		var shown []string
		for _, effect := range b.effects {
			if effect.Subject == "session" {
				shown = append(shown, effect.Summary)
			}
		}
		equal(t, document, strings.Join(shown, "\n"), want)
		if planned, last := asJSON(t, b.plan(document)), want[strings.LastIndex(want, "\n")+1:]; !strings.Contains(planned, last) {
			t.Errorf("%s is planned as %s", document, planned)
		}
	}

	b.dryRun = false
	if applied := told(b.apply(`staff: [{key: alex, archived: true}]`)); !strings.Contains(applied, cardio+tuesdays+gone) {
		t.Errorf("applied:\n%s", applied)
	}
}
