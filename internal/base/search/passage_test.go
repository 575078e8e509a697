package search

import "testing"

func TestPassage(t *testing.T) {
	const body = "Refunds take five days. They go to the card that paid.\r\n\r\n" +
		"Gift vouchers, e.g. from a shop, are not\nrefunded. They last a year.\n" +
		"- Postage is refunded when the parcel was damaged."
	ix := New([]Document{{Title: "Refunds", Body: body}})
	for _, c := range []struct {
		query    string
		maxBytes int
		want     string
	}{
		{"postage", len(body), body},
		{"refunds", 70, "Refunds take five days. They go to the card that paid."},
		{"zebra", 30, "Refunds take five days."},
		{"can a gift vouchre be refunded?", 70, "Gift vouchers, e.g. from a shop, are not\nrefunded. They last a year."},
		{"refund for a damaged parcel", 70, "- Postage is refunded when the parcel was damaged."},
		{"zebra", 14, "Refunds take"},
		{"zebra", 0, ""},
	} {
		if got := ix.Passage(0, c.query, c.maxBytes); got != c.want {
			t.Errorf("%q in %d bytes: got %q, want %q", c.query, c.maxBytes, got, c.want)
		}
	}
}
