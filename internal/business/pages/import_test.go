package pages_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
)

func TestALateAccentIsReadAndShown(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	var file strings.Builder
	file.WriteString("Name,Email\r\n")
	for i := range 199 {
		fmt.Fprintf(&file, "Member %d,member%[1]d@example.com\r\n", i)
	}
	file.WriteString("Zoë O’Núñez,zoe@example.com\r\n")
	for _, saved := range []encoding.Encoding{charmap.Windows1252, unicode.UTF8, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		data, err := saved.NewEncoder().String(file.String())
		if err != nil {
			t.Fatal(err)
		}
		page := webtest.Visit(t, s.NewBusiness(t), "/customers/import")
		page.Attach("csv._file", data)
		page.Click("Review")
		page.Sees("Add 200 customers", "Zoë O’Núñez")
		page.Click("Import")
		page.Sees("200 added", "Zoë O’Núñez")
	}
}

func TestCustomersAreImportedFromAFile(t *testing.T) {
	t.Parallel()
	page := webtest.Visit(t, servertest.Start(t).NewClub(t).Business, "/customers/import")
	page.Attach("csv._file", "Name,Email\r\nLena Vogel,nobody\r\n")
	page.Click("Review")
	page.Sees("on line 2, one email address")
	page.Attach("csv._file", "Name,Email\r\nLena Vogel,lena@example.com\r\nTom Okafor,tom@example.com\r\n")
	page.Click("Review")
	page.Click("Import")
	page.Sees("2 added", "Lena Vogel", "Tom Okafor")
}

func TestMailFollowsACorrectedAddress(t *testing.T) {
	t.Parallel()
	c := servertest.Start(t).NewClub(t)
	book := func(hour int, email string) api.Booking {
		return servertest.DoJSON(t, c.Business, tools.BookingsCreate, fmt.Sprintf(
			`{"offer":"court-hire","start":"2027-03-10T%d:00","customer":{"name":"Ida","email":%q,"phone":"030 5550 01%[1]d"}}`, hour, email))
	}
	other := book(10, "work@example.com")
	servertest.DoJSON(t, c.Business, tools.CustomersSave, `{"id":"`+other.Customer.ID+`","email":"ida@exmaple.com"}`)
	mistyped := book(11, "ida@exmaple.com")

	page := webtest.Visit(t, c.Business, "/customers/"+other.Customer.ID+"/edit")
	page.Fill("email", "ida@example.com")
	page.Click("Save")
	page.Sees("The customer is saved.")
	for id, want := range map[string]string{mistyped.ID: "ida@example.com 030 5550 0111", other.ID: "work@example.com 030 5550 0110"} {
		servertest.DoJSON(t, c.Business, tools.BookingsCancel, `{"id":"`+id+`"}`)
		to := servertest.DoJSON(t, c.Business, tools.CommunicationsList, `{"bookingId":"`+id+`"}`).Items[0].Recipient
		if got := to + " " + *servertest.DoJSON(t, c.Business, tools.BookingsGet, `{"id":"`+id+`"}`).Customer.Phone; got != want {
			t.Errorf("the booking has %s, want %s", got, want)
		}
	}
}
