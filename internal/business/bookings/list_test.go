package bookings_test

import (
	"slices"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/tool"
)

func TestLatestFirstIsACustomersListBackwards(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	in := api.BookingsListInput{CustomerID: &c.Booking.Customer.ID, LatestFirst: new(true), Limit: new(1)}
	for _, want := range []api.Booking{c.Class, c.Booking} {
		out := servertest.Do(t, c.Business, tools.BookingsList, in)
		if in.Cursor = out.NextCursor; len(out.Items) != 1 || out.Items[0].ID != want.ID {
			t.Fatalf("got %+v, want %s", out.Items, want.ID)
		}
	}
	if in.Cursor != nil {
		t.Error("the first booking is not the end")
	}
	c.NewAgent(t).Invoke(t, tools.BookingsList.Tool, `{"latestFirst": true}`).Refused(t, problems.ErrInvalidArguments)
}

// A filtered list skips days by the totals, so it is set against the whole list, a booking to a page.
func TestAFilterFindsWhatTheWholeListHas(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	book := func(offer, start string) string {
		return servertest.DoJSON(t, c.Business, tools.BookingsCreate,
			`{"offer":"`+offer+`","start":"2027-03-`+start+`","customer":{"name":"Ida"}}`).ID
	}
	book("private-lesson", "04T10:00")
	book("indoor-hire", "06T10:00")
	servertest.DoJSON(t, c.Business, tools.BookingsCancel, `{"id":"`+book("private-lesson", "09T10:00")+`"}`)
	arrived := book("court-hire", "11T10:00")
	c.SetClock(servertest.ClubTime.AddDate(0, 0, 10))
	servertest.DoJSON(t, c.Business, tools.BookingsCheckIn, `{"id":"`+arrived+`"}`)
	c.SetClock(servertest.ClubTime)
	all := servertest.DoJSON(t, c.Business, tools.BookingsList, `{}`).Items
	for filter, passes := range map[string]func(api.Booking) bool{
		`{"staff":"alex"}`:                                       func(b api.Booking) bool { return tool.Value(b.Staff).Key == "alex" },
		`{"resource":"north-court"}`:                             func(b api.Booking) bool { return tool.Value(b.Resource).Key == "north-court" },
		`{"resource":"court-2"}`:                                 func(b api.Booking) bool { return tool.Value(b.Resource).Key == "court-2" },
		`{"location":"north"}`:                                   func(b api.Booking) bool { return b.Location.Key == "north" },
		`{"offer":"court-hire"}`:                                 func(b api.Booking) bool { return b.Offer.Key == "court-hire" },
		`{"status":"confirmed"}`:                                 func(b api.Booking) bool { return b.Status == api.BookingStatusConfirmed },
		`{"status":"checked_in"}`:                                func(b api.Booking) bool { return b.Status == api.BookingStatusCheckedIn },
		`{"status":"cancelled","staff":"alex"}`:                  func(b api.Booking) bool { return b.Status == api.BookingStatusCancelled },
		`{"status":"no_show"}`:                                   func(api.Booking) bool { return false },
		`{"from":"0000-01-01","to":"0001-01-01","staff":"alex"}`: func(api.Booking) bool { return false },
	} {
		in, err := tools.BookingsList.Decode([]byte(filter))
		if err != nil {
			t.Fatal(err)
		}
		var got, want []string
		for in.Limit = new(1); ; {
			page := servertest.Do(t, c.Business, tools.BookingsList, in)
			for _, b := range page.Items {
				got = append(got, b.ID)
			}
			if in.Cursor = page.NextCursor; in.Cursor == nil {
				break
			}
		}
		for _, b := range all {
			if passes(b) {
				want = append(want, b.ID)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", filter, got, want)
		}
	}
}
