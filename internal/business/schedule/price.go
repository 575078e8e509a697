package schedule

import (
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
)

type rate struct {
	api.Rate
	periods []civil.Period
}

func readRates(stored []byte) ([]rate, error) {
	if stored == nil {
		return nil, nil
	}
	var written []api.Rate
	if err := json.Unmarshal(stored, &written); err != nil {
		return nil, fmt.Errorf("reading stored rates: %w", err)
	}
	rates := make([]rate, len(written))
	for i, w := range written {
		periods, err := readPeriods(w.Hours)
		if err != nil {
			return nil, err
		}
		rates[i] = rate{w, periods}
	}
	return rates, nil
}

// fits reports whether the rate is for a start at clock on day. As with opening
// hours, a period that runs past midnight belongs to the day on which it began.
func (r rate) fits(day civil.Date, clock civil.Clock, minutes int) bool {
	if r.Duration != nil && *r.Duration != minutes {
		return false
	}
	if len(r.periods) == 0 {
		return r.on(day)
	}
	return slices.ContainsFunc(r.periods, func(p civil.Period) bool {
		return p.Start <= clock && clock < p.End && r.on(day) || clock+civil.Midnight < p.End && r.on(day-1)
	})
}

func (r rate) on(day civil.Date) bool {
	return (len(r.Days) == 0 || slices.Contains(r.Days, api.Weekday(Weekday(day)))) &&
		(r.From == nil || *r.From <= day) && (r.To == nil || day <= *r.To)
}

// Price returns what a party pays for p, in minor units.
func (r *Rules) Price(p Placement, party int) int {
	start, minutes := p.Start.In(r.Zone), p.Length()
	day, price := civil.DateOf(start), 0
	if r.Shape() == api.ShapeStay {
		for night := day; night < r.Day(p.End); night++ {
			price += r.unitPrice(night, start, 0)
		}
	} else {
		price = r.unitPrice(day, start, minutes)
	}
	switch per := api.PricePer(r.Offer.PricePer); {
	case per == api.PricePerPerson:
		return price * party
	case per == api.PricePerHour && r.Shape() != api.ShapeStay:
		return (price*minutes + 30) / 60
	}
	return price
}

func (r *Rules) unitPrice(day civil.Date, start time.Time, minutes int) int {
	clock := civil.ClockOf(start)
	for _, rate := range r.rates {
		if rate.fits(day, clock, minutes) {
			return rate.Price
		}
	}
	return r.Offer.Price
}
