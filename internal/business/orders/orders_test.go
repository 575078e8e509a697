package orders_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
)

// wantOrder compares an order with "status total paid refunded balance".
func wantOrder(t *testing.T, o api.Order, want string) {
	t.Helper()
	if got := fmt.Sprintf("%s %d %d %d %d", o.Status, o.Total, o.Paid, o.Refunded, o.Balance); got != want {
		t.Errorf("the order is %q, want %q", got, want)
	}
}

func TestTheLedger(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	id := club.Book(t, b, "main", "2027-03-03T10:00", "Ada").Order.ID
	club.Refused(t, b, problems.ErrRefundExceedsPayment, tools.OrdersRefund, `{"id":?,"amount":1}`, id)
	club.Refused(t, b, problems.ErrOrderState, tools.OrdersAdjust, `{"id":?,"amount":-10001}`, id)
	club.Refused(t, b, problems.ErrInvalidArguments, tools.OrdersAdjust, `{"id":?,"amount":0}`, id)
	wantOrder(t, club.Do(t, b, tools.OrdersRecordPayment, `{"id":?,"amount":3000,"method":"card"}`, id), "due 10000 3000 0 7000")
	wantOrder(t, club.Do(t, b, tools.OrdersRefund, `{"id":?,"amount":3000,"stillOwed":true}`, id), "due 10000 3000 3000 10000")
	wantOrder(t, club.Do(t, b, tools.OrdersRecordPayment, `{"id":?,"method":"cash"}`, id), "settled 10000 13000 3000 0")
	club.Refused(t, b, problems.ErrOrderState, tools.OrdersRecordPayment, `{"id":?}`, id)
	club.Refused(t, b, problems.ErrOrderState, tools.OrdersRefund, `{"id":?}`, id)
	wantOrder(t, club.Do(t, b, tools.OrdersAdjust, `{"id":?,"amount":-1000}`, id), "overpaid 9000 13000 3000 -1000")
	order := club.Do(t, b, tools.OrdersRefund, `{"id":?,"amount":6000}`, id)
	wantOrder(t, order, "settled 4000 13000 9000 0")
	club.Has(t, club.Refused(t, b, problems.ErrRefundExceedsPayment, tools.OrdersRefund, `{"id":?,"amount":6000}`, id), "Only €40.00 (4000)")

	ledger := ""
	for _, e := range order.Entries {
		ledger += fmt.Sprintf("%s %d", e.Kind, e.Amount)
		if e.Method != nil {
			ledger += " " + *e.Method
		}
		ledger += "; "
	}
	if want := "payment 3000 card; refund 3000 card; payment 10000 cash; adjustment -1000; refund 6000 cash; adjustment -5000; "; ledger != want {
		t.Errorf("the ledger is %s", ledger)
	}
}

func TestRacingRefunds(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	id := club.Book(t, b, "main", "2027-03-03T10:00", "Ada").ID
	club.Do(t, b, tools.OrdersRecordPayment, `{"id":?}`, id)
	var refunds atomic.Int32
	var callers sync.WaitGroup
	for range 20 {
		callers.Go(func() {
			if _, err := club.Try(t, b, tools.OrdersRefund, `{"id":?,"amount":6000}`, id); err == nil {
				refunds.Add(1)
			} else if !errors.Is(err, problems.ErrRefundExceedsPayment) {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	if refunds.Load() != 1 {
		t.Errorf("%d refunds of 60 were made on a payment of 100", refunds.Load())
	}
	wantOrder(t, club.Do(t, b, tools.OrdersGet, `{"id":?}`, id), "settled 4000 10000 6000 0")
}

func TestAnOrderFollowsItsBooking(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	id := club.Book(t, b, "main", "2027-03-03T10:00", "Ada").ID
	club.Do(t, b, tools.OrdersRecordPayment, `{"id":?}`, id)
	club.Do(t, b, tools.CatalogSaveOffer, `{"key":"court-hire","price":12000}`)
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"start":"2027-03-05T10:00"}`, id)
	order := club.Do(t, b, tools.OrdersGet, `{"id":?}`, id)
	wantOrder(t, order, "settled 10000 10000 0 0")
	if order.Date.String() != "2027-03-05" {
		t.Errorf("the order is dated %s", order.Date)
	}

	club.Do(t, b, tools.BookingsCancel, `{"id":?}`, id)
	wantOrder(t, club.Do(t, b, tools.OrdersGet, `{"id":?}`, id), "overpaid 0 10000 0 -10000")
	wantOrder(t, club.Do(t, b, tools.OrdersAdjust, `{"id":?,"amount":1500,"note":"Late fee"}`, id), "overpaid 1500 10000 0 -8500")
	wantOrder(t, club.Do(t, b, tools.OrdersRefund, `{"id":?}`, id), "settled 1500 10000 8500 0")
}

func TestAChargeOnAFreeBooking(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	id := club.Do(t, b, tools.BookingsCreate, `{"offer":"trial","location":"main","start":"2027-03-03T10:00","customer":{"name":"Ada"}}`).ID
	club.Refused(t, b, problems.ErrNotFound, tools.OrdersGet, `{"id":?}`, id)
	b.Approve(t, b.NewAgent(t).Propose(t, tools.OrdersAdjust.Tool, club.JSON(`{"id":?,"amount":500}`, id)).ID)
	wantOrder(t, club.Do(t, b, tools.OrdersGet, `{"id":?}`, id), "due 500 0 0 500")
}

func TestRefundYesterdaysDoublePayment(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	once, twice := club.Book(t, b, "main", "2027-03-09T10:00", "Ada").ID, club.Book(t, b, "main", "2027-03-09T10:00", "Bo").ID
	for _, id := range []string{once, twice, twice} {
		club.Do(t, b, tools.OrdersRecordPayment, `{"id":?,"amount":10000,"method":"card"}`, id)
	}
	b.SetClock(servertest.ClubTime.Add(24 * time.Hour))

	agent := b.NewAgent(t, func(terms *account.Terms) { terms.DailyMoney = 15000 })
	var list api.OrdersListOutput
	agent.Invoke(t, tools.OrdersList.Tool, `{"status":"overpaid","paidOn":"2027-03-01"}`).Decode(t, &list)
	if len(list.Items) != 1 || list.Items[0].Payments != 2 || list.Items[0].LastPaidAt.Format(time.RFC3339) != "2027-03-01T10:00:00+01:00" {
		t.Fatalf("the overpaid orders are %+v", list.Items)
	}
	refund := club.JSON(`{"id":?}`, list.Items[0].ID)
	proposal := agent.Propose(t, tools.OrdersRefund.Tool, refund)
	club.Has(t, proposal.Effects[0].Summary, "Refund €100.00 (card) to Bo")
	agent.Invoke(t, tools.OrdersRefund.Tool, refund).Refused(t, problems.ErrMoneyCeiling)
	wantOrder(t, club.Do(t, b, tools.OrdersGet, `{"id":?}`, twice), "overpaid 10000 20000 0 -10000")
	b.Approve(t, proposal.ID)
	wantOrder(t, club.Do(t, b, tools.OrdersGet, `{"id":?}`, twice), "settled 10000 20000 10000 0")
}

func TestList(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	names := map[string]string{}
	book := func(name, location, start, customer string) api.Booking {
		booking := club.Book(t, b, location, start, customer)
		names[booking.ID] = name
		return booking
	}
	first := book("a", "main", "2027-03-03T10:00", "Ada")
	book("d", "main", "2027-03-05T10:00", "Ada")
	second := book("b", "main", "2027-03-04T10:00", "Bo")
	book("c", "north", "2027-03-04T10:00", "Cy")
	club.Do(t, b, tools.OrdersRecordPayment, `{"id":?}`, first.ID)
	club.Do(t, b, tools.OrdersRecordPayment, `{"id":?,"amount":1}`, second.ID)
	ada := club.JSON(`"customerId":?,`, first.Customer.ID)
	for filter, want := range map[string]string{
		``: "dcba", `"from":"2027-03-04","to":"2027-03-04",`: "cb", `"status":"due",`: "dcb", `"status":"due","to":"2027-03-04",`: "cb",
		ada: "da", ada + `"status":"due",`: "d", ada + `"paidOn":"2027-03-01",`: "a",
		`"paidOn":"2027-03-01",`: "ba", `"paidOn":"2027-03-01","from":"2027-03-04",`: "b", `"paidOn":"2027-03-02",`: "",
	} {
		got := ""
		for cursor := new(""); cursor != nil; {
			page := club.Do(t, b, tools.OrdersList, `{`+filter+`"limit":1,"cursor":?}`, *cursor)
			for _, item := range page.Items {
				got += names[item.BookingID]
			}
			cursor = page.NextCursor
		}
		if got != want {
			t.Errorf("{%s} lists %q, want %q", filter, got, want)
		}
	}

	north := club.Narrowed(t, b, "north")
	var seen api.OrdersListOutput
	north.Invoke(t, tools.OrdersList.Tool, `{}`).Decode(t, &seen)
	if len(seen.Items) != 1 || seen.Items[0].CustomerName != "Cy" {
		t.Errorf("a grant narrowed to North sees %+v", seen.Items)
	}
	north.Invoke(t, tools.OrdersGet.Tool, club.JSON(`{"id":?}`, first.Order.ID)).Refused(t, problems.ErrNotFound)
	north.Invoke(t, tools.OrdersRefund.Tool, club.JSON(`{"id":?,"amount":1}`, first.ID)).Refused(t, problems.ErrNotFound)
	north.Invoke(t, tools.OrdersAdjust.Tool, club.JSON(`{"id":?,"amount":1}`, first.ID)).Refused(t, problems.ErrNotFound)
}

func TestALedgerFollowsItsOrderToAnotherLocation(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	booking := club.Book(t, b, "main", "2027-03-05T10:00", "Ida Berg")
	club.Do(t, b, tools.OrdersRecordPayment, `{"id":?,"method":"cash"}`, booking.ID)
	club.Do(t, b, tools.BookingsReschedule, `{"id":?,"location":"north"}`, booking.ID)
	var order api.Order
	club.Narrowed(t, b, "north").Invoke(t, tools.OrdersGet.Tool, api.OrdersGetInput{ID: booking.ID}).Decode(t, &order)
	if len(order.Entries) != 1 || order.Entries[0].Amount != order.Paid {
		t.Errorf("%d was paid, and the ledger is %+v", order.Paid, order.Entries)
	}
}
