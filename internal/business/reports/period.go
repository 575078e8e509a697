package reports

import (
	"cmp"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
)

const maxDays = 366

// period is some days, both ends included.
type period struct{ first, last civil.Date }

// asked returns the period that the arguments name.
func asked(in api.ReportsSummaryInput, today civil.Date) (period, error) {
	switch {
	case in.From == nil && in.To == nil:
		return named(cmp.Or(tool.Value(in.Period), api.ReportsSummaryInputPeriodThisMonth), today), nil
	case in.Period != nil:
		return period{}, schedule.Invalid("/period", "a period or dates, not both")
	case in.From == nil:
		return period{}, schedule.Invalid("/from", "the first day, to go with to")
	}
	p := period{*in.From, *cmp.Or(in.To, &today)}
	if p.last < p.first || p.last-p.first >= maxDays {
		return p, schedule.Invalid("/to", "a day that is not before from, for at most 366 days in all")
	}
	return p, nil
}

func named(name api.ReportsSummaryInputPeriod, today civil.Date) period {
	year, month, _ := today.UTC().Date()
	monday := today - civil.Date(today.Weekday()+6)%7
	switch name {
	case api.ReportsSummaryInputPeriodToday:
		return period{today, today}
	case api.ReportsSummaryInputPeriodYesterday:
		return period{today - 1, today - 1}
	case api.ReportsSummaryInputPeriodThisWeek:
		return period{monday, monday + 6}
	case api.ReportsSummaryInputPeriodLastWeek:
		return period{monday - 7, monday - 1}
	case api.ReportsSummaryInputPeriodLastMonth:
		return months(year, month-1, 1)
	case api.ReportsSummaryInputPeriodThisYear:
		return months(year, time.January, 12)
	case api.ReportsSummaryInputPeriodLastYear:
		return months(year-1, time.January, 12)
	default:
		return months(year, month, 1)
	}
}

func months(year int, from, count time.Month) period {
	return period{civil.NewDate(year, from, 1), civil.NewDate(year, from+count, 1) - 1}
}

// previous returns as many whole months before p, or if p is not whole months, as many days.
func (p period) previous() period {
	first, next := p.first.UTC(), (p.last + 1).UTC()
	if first.Day() != 1 || next.Day() != 1 {
		return period{p.first - (p.last - p.first + 1), p.first - 1}
	}
	count := time.Month(12*(next.Year()-first.Year())) + next.Month() - first.Month()
	return months(first.Year(), first.Month()-count, count)
}
