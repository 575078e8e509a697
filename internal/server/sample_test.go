package server_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/sample"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/signup/sampleclub"
)

func sampleKey(t *testing.T, s *servertest.Server) string {
	t.Helper()
	found := regexp.MustCompile(`LATTICE_API_KEY=(\w+) `).FindStringSubmatch(s.Welcome)
	if found == nil || !strings.Contains(s.Welcome, `"Authorization": "Bearer `+found[1]) {
		t.Fatalf("no key in a call and in the settings of:\n%s", s.Welcome)
	}
	return found[1]
}

func TestTheSampleIsMadeOnceAndEveryKeyWorks(t *testing.T) {
	t.Parallel()
	first := servertest.Start(t, func(c *server.Config) { c.Sample = true })
	count := func(table string) (n int) {
		if err := first.DB.Owner.QueryRow(t.Context(), "SELECT count(*) FROM "+table).Scan(&n); err != nil {
			t.Fatal(err)
		}
		return n
	}
	made := count("bookings")
	second := first.Replica(t)
	if count("bookings") != made || count("grants") != 1 || count("messages") != 0 || count("order_entries") == 0 ||
		count("customers WHERE email <> ''") < 20 {
		t.Errorf("%d bookings became %d, with %d grants, %d messages and %d payments",
			made, count("bookings"), count("grants"), count("messages"), count("order_entries"))
	}
	for days := range civil.Date(7) {
		day, key := civil.DateOf(time.Now().UTC())+days, sampleKey(t, []*servertest.Server{first, second}[days%2])
		if len(servertest.Call(t, second.Bearer(key), tools.BookingsList, api.BookingsListInput{From: &day, To: &day}).Items) < 3 {
			t.Errorf("%s has fewer than three bookings", day)
		}
	}
}

// The seed must not depend on the weekday or the hour, nor trip over a change of the clocks.
func TestTheSampleCanBeMadeAtAnyTime(t *testing.T) {
	t.Parallel()
	for _, now := range []time.Time{time.Date(2027, 3, 14, 6, 59, 0, 0, time.UTC), time.Date(2027, 11, 10, 23, 0, 0, 0, time.UTC)} {
		s := servertest.Start(t)
		s.SetClock(now)
		if _, err := sample.Open(t.Context(), s.Gate, sampleclub.Business()); err != nil {
			t.Errorf("at %v: %v", now, err)
		}
	}
}

func TestARealBusinessIsNotTakenForTheSample(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	s.NewBusiness(t, func(tenant *account.NewTenant) { tenant.Slug = sample.Slug })
	if _, err := sample.Open(t.Context(), s.Gate, sampleclub.Business()); err == nil ||
		!strings.Contains(err.Error(), "belongs to someone other") {
		t.Errorf("got %v", err)
	}
}
