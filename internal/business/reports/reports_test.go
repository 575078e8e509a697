package reports_test

import (
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/tool"
)

func TestLastMonthAgainstTheMonthBefore(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	march := club.Book(t, b, "main", "2027-03-31T21:00", "Ada")
	club.Book(t, b, "main", "2027-03-10T10:00", "Bo")
	moved := club.Book(t, b, "main", "2027-03-11T10:00", "Cy")
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-04-01T07:00"}`, moved.ID)
	club.Book(t, b, "north", "2027-04-02T10:00", "Di")
	club.Do(t, b, tools.BookingsCancel, `{"id":?}`, club.Book(t, b, "main", "2027-04-03T10:00", "Ed").ID)
	club.Do(t, b, tools.BookingsCreate,
		`{"offer":"trial","location":"main","start":"2027-04-04T10:00","partySize":2,"customer":{"name":"Flo"}}`)
	club.Do(t, b, tools.OrdersRecordPayment, `{"id":?,"method":"cash"}`, march.ID)

	// It is already April in Berlin.
	b.SetClock(time.Date(2027, time.March, 31, 22, 30, 0, 0, time.UTC))
	club.Do(t, b, tools.OrdersRecordPayment, `{"id":?,"method":"card"}`, moved.ID)
	club.Do(t, b, tools.OrdersRefund, `{"id":?,"amount":2500}`, moved.ID)
	b.SetClock(time.Date(2027, time.April, 1, 5, 0, 0, 0, time.UTC))
	club.Do(t, b, tools.BookingsCheckIn, `{"id":?}`, moved.ID)

	b.SetClock(time.Date(2027, time.May, 5, 9, 0, 0, 0, time.UTC))
	report, _ := tool.Encode(club.Do(t, b, tools.ReportsSummary, `{"period":"last_month"}`))
	club.Has(t, string(report),
		`"current":{"from":"2027-04-01","to":"2027-04-30","bookings":3,"guests":4,"checkedIn":1,"noShows":0,"cancelled":1,"sales":17500,"paid":10000,"refunded":2500,"takings":7500,`+
			`"offers":[{"key":"court-hire","name":"Court hire","bookings":2,"sales":17500},{"key":"trial","name":"Free trial","bookings":1,"sales":0}],`+
			`"methods":[{"method":"card","paid":10000,"refunded":2500}]}`,
		`"previous":{"from":"2027-03-01","to":"2027-03-31","bookings":2,"guests":2,"checkedIn":0,"noShows":0,"cancelled":0,"sales":20000,"paid":10000,"refunded":0,`,
		`"change":{"bookings":50,"guests":100,"sales":-12.5,"takings":-25}`)

	var narrowed api.ReportsSummaryOutput
	north := club.Narrowed(t, b, "north")
	north.Invoke(t, tools.ReportsSummary.Tool, `{"period":"last_month"}`).Decode(t, &narrowed)
	for _, r := range []api.ReportsSummaryOutput{narrowed, club.Do(t, b, tools.ReportsSummary, `{"period":"last_month","location":"north"}`)} {
		if r.Current.Bookings != 1 || r.Current.Sales != 10000 || r.Current.Paid != 0 || r.Change.Sales != nil {
			t.Errorf("North's report is %+v", r)
		}
	}
	north.Invoke(t, tools.ReportsSummary.Tool, `{"location":"main"}`).Refused(t, problems.ErrNotFound)
}
