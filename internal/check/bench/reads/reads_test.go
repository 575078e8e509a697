// Package reads_test times every everyday read on a large business, and on one
// with a tenth of its customers and history.
package reads_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/lattice/internal/tool"
)

// The targets.
const (
	monthOfAvailability = 20 * time.Millisecond
	everydayRead        = 5 * time.Millisecond
	growth              = 2
)

// read is a call, and a piece of what its result must hold. The words in capitals
// are replaced at each call, so that no one row is read again and again.
type read struct{ name, id, arguments, want string }

var reads = []read{
	{"month", "site.list_times", `{"offer":"court","from":"2027-03-01","to":"2027-03-31"}`, `"2027-03-31T21:00`},
	{"month of none free", "availability.search", `{"offer":"court","from":"2027-03-01","to":"2027-03-31","duration":90}`, `"items":[]`},
	{"month of classes", "site.list_times", `{"offer":"class","from":"2027-03-01","to":"2027-03-31"}`, `"2027-03-31T19:00`},
	{"a page", "availability.search", `{"offer":"court","from":"DAY","to":"2027-04-29"}`, `"nextCursor"`},
	{"", "schedule.get", `{"date":"DAY"}`, `"Cardio"`},
	{"one court's week", "schedule.get", `{"date":"DAY","days":7,"resource":"court-7"}`, `"Court 7"`},
	{"", "sessions.list", `{"from":"DAY"}`, `"Cardio"`},
	{"", "bookings.list", `{"from":"DAY"}`, `"nextCursor"`},
	{"a customer's", "bookings.list", `{"customerId":"CUSTOMER"}`, `"bk_`},
	{"last month's no-shows", "bookings.list", `{"from":"2027-02-01","to":"2027-02-28","status":"no_show"}`, `"no_show"`},
	{"three filters", "bookings.list", `{"location":"main","offer":"court","resource":"court-7"}`, `"nextCursor"`},
	{"", "bookings.get", `{"id":"bk_NUMBER"}`, `"ord_`},
	{"", "attendance.list", `{"session":"ses_20270302_17"}`, `"bk_`},
	{"name", "customers.search", `{"query":"NAME"}`, `"cus_`},
	{"misspelt", "customers.search", `{"query":"TYPO"}`, `"cus_`},
	{"given name", "customers.search", `{"query":"Priya"}`, `"cus_`},
	{"nobody", "customers.search", `{"query":"Maria Gutierrez"}`, `"results":[]`},
	{"email", "customers.search", `{"query":"EMAIL"}`, `"cus_`},
	{"phone", "customers.search", `{"query":"PHONE"}`, `"cus_`},
	{"", "customers.get", `{"id":"CUSTOMER"}`, `"cus_`},
	{"", "orders.list", `{}`, `"ord_`},
	{"three months ago", "orders.list", `{"to":"2026-12-01"}`, `"2026-12-01"`},
	{"due", "orders.list", `{"status":"due"}`, `"ord_`},
	{"paid yesterday", "orders.list", `{"paidOn":"2027-02-28"}`, `"ord_`},
	{"a customer's", "orders.list", `{"customerId":"CUSTOMER"}`, `"ord_`},
	{"", "orders.get", `{"id":"ord_NUMBER"}`, `"bk_`},
	{"", "communications.list", `{}`, `"msg_`},
	{"a customer's", "communications.list", `{"customerId":"CUSTOMER"}`, `"msg_`},
	{"", "forms.list", `{}`, `"waiver"`},
	{"", "forms.list_responses", `{"form":"waiver"}`, `"rsp_`},
	{"every form's", "forms.list_responses", `{}`, `"rsp_`},
	{"a customer's", "forms.list_responses", `{"customerId":"CUSTOMER"}`, `"rsp_`},
	{"", "reports.summary", `{"from":"2027-02-01","to":"2027-02-28"}`, `17920`},
	{"", "business.get", `{}`, `"Club"`},
	{"", "locations.list", `{}`, `"main"`},
	{"", "catalog.list_offers", `{}`, `"court"`},
	{"", "catalog.get_offer", `{"id":"court"}`, `"court"`},
	{"", "resources.list", `{}`, `"court-50"`},
	{"", "staff.list", `{}`, `"alex"`},
	{"", "hours.get", `{}`, `07:00-22:00`},
	{"", "site.get", `{}`, `"court"`},
}

// BenchmarkReads goes through the gate, as the application's role, from JSON
// arguments to a JSON result. It reports medians, and fails on a missed target.
func BenchmarkReads(b *testing.B) {
	large, small := open(b, 100_000, 1563), open(b, 10_000, 157)
	for _, r := range reads {
		b.Run(strings.TrimSpace(r.id+" "+r.name), func(b *testing.B) {
			var whole, narrowed, tenth []time.Duration
			for i := 0; b.Loop(); i++ {
				whole = append(whole, large.time(b, r, i, false))
				narrowed = append(narrowed, large.time(b, r, i+5000, true))
				tenth = append(tenth, small.time(b, r, i, false))
			}
			ratio := median(whole).Seconds() / median(tenth).Seconds()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(whole).Seconds()*1000, "ms")
			b.ReportMetric(median(narrowed).Seconds()*1000, "ms-narrowed")
			b.ReportMetric(ratio, "times-a-tenth")
			limit := everydayRead
			if strings.HasPrefix(r.name, "month") {
				limit = monthOfAvailability
			}
			if max(median(whole), median(narrowed), median(tenth)) > limit || ratio > growth {
				b.Errorf("%v, %v at one location, and %v on a tenth of the data; the targets are %v, and %d times the tenth",
					median(whole), median(narrowed), median(tenth), limit, growth)
			}
		})
	}
}

// time makes the i-th call of a read. A visitor is never narrowed to a location.
func (c *business) time(b *testing.B, r read, i int, narrowed bool) time.Duration {
	caller := tool.System(c.tenant)
	if strings.HasPrefix(r.id, "site.") {
		caller = tool.Visitor(c.tenant)
	} else if narrowed {
		caller.LocationID = c.locationID
	}
	n := i * 7919 % len(c.customerIDs)
	typo := []byte(name(n))
	typo[len(typo)-3], typo[len(typo)-4] = typo[len(typo)-4], typo[len(typo)-3]
	arguments := strings.NewReplacer(
		"DAY", now.AddDate(0, 0, i%30).Format(time.DateOnly), "CUSTOMER", c.customerIDs[n], "NUMBER", fmt.Sprintf("%020d", 1+n*10),
		"NAME", name(n), "TYPO", string(typo), "EMAIL", email(n), "PHONE", phone(n),
	).Replace(r.arguments)

	start := time.Now()
	result, err := c.gate.Invoke(b.Context(), caller, r.id, []byte(arguments), "")
	elapsed := time.Since(start)
	if err != nil || !bytes.Contains(result, []byte(r.want)) {
		b.Fatalf("%s: got %.300s, %v; want %s in it", arguments, result, err, r.want)
	}
	return elapsed
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
