package customers

import (
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/internal/tool/sheet"
)

// maxContacts is how many addresses and numbers one row may have.
const maxContacts = 20

// numbered is how address books count a person's phones and addresses: "Phone 1 - Value", beside "Phone 1 - Label".
var numbered = []string{"1", "2", "3", "4"}

// The columns of each kind, in the order in which they are preferred.
var (
	emailColumns = []string{"email", "email 1", "email 2", "email 3", "email 4"}
	phoneColumns = []string{"mobile", "phone", "phone 1", "phone 2", "phone 3", "phone 4", "home phone", "work phone", "other phone"}
)

func contactColumns() []sheet.Column {
	columns := []sheet.Column{
		{Name: "email", Synonyms: []string{
			"email address", "primary email", "customer email", "client email", "mail", "e-mail-adresse", "courriel", "correo",
		}},
		{Name: "mobile", Synonyms: []string{
			"mobile phone", "mobile number", "mobile no", "cell", "cell phone", "mobil", "handy", "portable", "móvil",
		}},
		{Name: "phone", Synonyms: []string{
			"phone number", "phone no", "telephone", "tel", "primary phone", "contact number", "customer phone", "client phone",
			"telefon", "téléphone", "teléfono",
		}},
		{Name: "home phone", Rare: true},
		{Name: "work phone", Synonyms: []string{"business phone", "office phone"}, Rare: true},
		{Name: "other phone", Synonyms: []string{"second phone", "secondary phone", "alternate phone"}, Rare: true},
	}
	for _, n := range numbered {
		email, phone := "email "+n, "phone "+n
		columns = append(columns,
			sheet.Column{Name: email, Synonyms: []string{email + " value", email + " address"}, Rare: true},
			sheet.Column{Name: phone, Synonyms: []string{phone + " value", phone + " number"}, Rare: true},
			sheet.Column{Name: phone + " label", Synonyms: []string{phone + " type"}, Rare: true},
		)
	}
	return columns
}

var (
	// guarded is how exports stop a spreadsheet from taking a value for a number: '0123 or ="0123".
	guarded = regexp.MustCompile(`^(?:'(.*)|="(.*)")$`)
	// rounded is a phone number that a spreadsheet has taken for a number, and lost the end of.
	rounded = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+?\d+$`)

	mobileLabel = regexp.MustCompile(`(?i)m[oó][bv]il|cell|handy|portable|iphone`)
	faxLabel    = regexp.MustCompile(`(?i)fax|pager|télécopie`)
)

// values returns a cell's value, or each of those that Google Contacts has joined.
func values(cell string) (all []string) {
	for value := range strings.SplitSeq(cell, ":::") {
		if value = oneLine(value); value != "" && value != "-" && !strings.EqualFold(value, "n/a") {
			all = append(all, guarded.ReplaceAllString(value, "$1$2"))
		}
	}
	return all
}

func emailsOf(row sheet.Row) (emails []string) {
	for _, column := range emailColumns {
		for _, value := range values(row.Get(column)) {
			emails = append(emails, strings.TrimPrefix(value, "mailto:"))
		}
	}
	return emails
}

// phonesIn returns the numbers at which a row's person can be rung, mobiles first.
func phonesIn(row sheet.Row) []string {
	var mobiles, others []string
	for _, column := range phoneColumns {
		switch found, label := values(row.Get(column)), row.Get(column+" label"); {
		case found == nil || faxLabel.MatchString(label):
		case column == "mobile" || mobileLabel.MatchString(label):
			mobiles = append(mobiles, found...)
		default:
			others = append(others, found...)
		}
	}
	return append(mobiles, others...)
}

func hasFax(row sheet.Row) bool {
	return slices.ContainsFunc(numbered, func(n string) bool {
		return row.Get("phone "+n) != "" && faxLabel.MatchString(row.Get("phone "+n+" label"))
	})
}
