package console_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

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

func TestAnAddressWithNoDotSignsInButIsNotInvited(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	owner := webtest.NewSession(t, b)
	if got := owner.Post(t, owner.Home+"/team", url.Values{"email": {"al@gmail"}, "role": {"staff"}}); got.Status/100 != 4 {
		t.Errorf("inviting al@gmail gives %d", got.Status)
	}
	owner.Post(t, owner.Home+"/team", url.Values{"email": {"ida@bücher.example"}, "role": {"staff"}})
	b.Mail.Next(t, "ida@xn--bcher-kva.example")

	if _, err := b.DB.Owner.Exec(t.Context(), `UPDATE operators SET email = 'me@localhost' WHERE role = 'owner'`); err != nil {
		t.Fatal(err)
	}
	askForLink(t, b.Client, "me@localhost", "")
	if link := b.Mail.Next(t, "me@localhost").Link(); link == "" {
		t.Error("no link was mailed")
	}
}
