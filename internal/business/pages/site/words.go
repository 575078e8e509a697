package site

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/platform/ui"
)

const (
	longDay  = "Monday 2 January 2006"
	shortDay = "Mon 2 Jan"
)

func length(minutes int) string {
	switch {
	case minutes < 60 || minutes < 120 && minutes != 60:
		return fmt.Sprintf("%d min", minutes)
	case minutes%60 == 0:
		return ui.Count(minutes/60, "hour")
	}
	return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
}

func people(n int) string {
	if n == 1 {
		return "1 person"
	}
	return ui.Number(n) + " people"
}

// lengthOf says how long an offer lasts, or for a stay when it begins and ends.
func lengthOf(o api.SiteOffer) string {
	switch {
	case o.Shape == api.ShapeStay:
		return fmt.Sprintf("In from %s, out by %s", o.CheckIn, o.CheckOut)
	case o.Shape == api.ShapeSlot && len(o.Durations) > 1:
		return length(o.Durations[0]) + " to " + length(o.Durations[len(o.Durations)-1])
	}
	return length(o.Duration)
}

// priceOf is empty for an offer with no price. That is not called free: a table has none either.
func priceOf(o api.SiteOffer, currency string) string {
	if o.Price == 0 {
		return ""
	}
	price := money.Format(o.Price, currency)
	if o.PriceVaries {
		price = "From " + price
	}
	switch {
	case o.PricePer == api.PricePerPerson:
		price += " a person"
	case o.PricePer == api.PricePerHour && o.Shape != api.ShapeStay:
		price += " an hour"
	}
	if o.Shape == api.ShapeStay {
		price += " a night"
	}
	return price
}

// amount is empty for no money, as priceOf is.
func amount(minor int, currency string) string {
	if minor == 0 {
		return ""
	}
	return money.Format(minor, currency)
}

// when writes a booking's time as two lines. The end is zero if it is not known.
func when(shape api.Shape, start, end time.Time) (string, string) {
	switch {
	case end.IsZero():
		return start.Format(longDay), start.Format("15:04")
	case shape == api.ShapeStay:
		return start.Format(shortDay) + " – " + end.Format(shortDay+" 2006"), start.Format("In from 15:04, ") + end.Format("out by 15:04")
	}
	return start.Format(longDay), start.Format("15:04") + " – " + end.Format("15:04")
}

// changeTerms says, before a booking is made, whether and until when its customer could change it.
func (d draft) changeTerms(now time.Time) string {
	notice := d.offer.CancelNoticeMinutes
	if notice == 0 {
		return "You can move or cancel online until it starts, by the link in your confirmation."
	}
	if d.time.Start.Sub(now) < time.Duration(notice)*time.Minute {
		return "This starts in under " + schedule.DescribeMinutes(notice) + ", so you will not be able to move or cancel it online."
	}
	return "You can move or cancel online until " + schedule.DescribeMinutes(notice) + " before it starts, by the link in your confirmation."
}

// shortName is what a business's avatar stands for: L for The Lantern House.
func shortName(b api.Site) string { return strings.TrimPrefix(b.Name, "The ") }

// zoneOf turns America/New_York into New York time.
func zoneOf(l api.SiteLocation) string {
	if l.Timezone == "" {
		return "local time" // The location has since been archived.
	}
	return strings.ReplaceAll(l.Timezone[strings.LastIndex(l.Timezone, "/")+1:], "_", " ") + " time"
}

// opening is a run of weekdays that have the same hours.
type opening struct{ first, last, hours string }

func (o opening) days() string {
	if o.first == o.last {
		return o.first
	}
	return o.first + " – " + o.last
}

var weekdays = []string{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"}

func openings(h api.WeeklyHours) (runs []opening) {
	for i, periods := range [][]string{h.Mon, h.Tue, h.Wed, h.Thu, h.Fri, h.Sat, h.Sun} {
		hours := cmp.Or(strings.ReplaceAll(strings.Join(periods, "\n"), "-", " – "), "Closed")
		if i == 0 || runs[len(runs)-1].hours != hours {
			runs = append(runs, opening{first: weekdays[i], hours: hours})
		}
		runs[len(runs)-1].last = weekdays[i]
	}
	return runs
}
