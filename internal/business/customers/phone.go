package customers

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"example.com/lattice/internal/business/place"
	"example.com/lattice/internal/tool"
)

const (
	// phoneDigits is how many of a number's last digits it is searched by.
	phoneDigits = 8
	// minPhoneLength is the fewest digits that are unlikely to be some other number.
	minPhoneLength = 7
	// endingDigits is few enough to leave out the country code and trunk prefix of the shortest numbers.
	endingDigits = 5
)

// phoneKey is a number's last digits, backwards.
func phoneKey(phone string) string {
	digits := []byte(phonenumbers.NormalizeDigitsOnly(phone))
	slices.Reverse(digits)
	return string(digits[:min(len(digits), phoneDigits)])
}

// mainNumber finds a number without an extension or a remark after it.
var mainNumber = regexp.MustCompile(`\p{Nd}[^\pL#,;]*`)

// ending is what every way of writing a number shares. It is empty for text with no digits.
func ending(phone string) string {
	key := phoneKey(mainNumber.FindString(phone))
	return key[:min(len(key), endingDigits)]
}

// phones compares numbers as they are dialled where a business is.
type phones struct {
	// region is empty if the business's time zone is in no country.
	region string
	parsed map[string]number
}

// number is a phone number's parts. The country is 0 if it is not known.
type number struct {
	country             int32
	national, extension string
}

func phonesOf(business tool.Tenant) phones {
	return phones{region: place.CountryOf(business.Zone.String()), parsed: map[string]number{}}
}

func (p phones) parse(phone string) number {
	n, known := p.parsed[phone]
	if known {
		return n
	}
	if parsed, err := phonenumbers.Parse(phone, p.region); err == nil {
		n = number{parsed.GetCountryCode(), phonenumbers.GetNationalSignificantNumber(parsed), parsed.GetExtension()}
	} else {
		n.national = strings.TrimLeft(phonenumbers.NormalizeDigitsOnly(phone), "0")
	}
	p.parsed[phone] = n
	return n
}

// same reports whether two texts are one number. A local number is the same as one that adds an area code.
func (p phones) same(a, b string) bool {
	if a == b || a == "" || b == "" {
		return a == b && a != ""
	}
	short, long := p.parse(a), p.parse(b)
	if len(short.national) > len(long.national) {
		short, long = long, short
	}
	switch {
	case short.national == "",
		short.country != 0 && long.country != 0 && short.country != long.country,
		short.extension != "" && long.extension != "" && short.extension != long.extension:
		return false
	}
	return short.national == long.national || len(short.national) >= minPhoneLength && strings.HasSuffix(long.national, short.national)
}

// searchKey is the phoneKey of a query, without the country code or trunk prefix that a stored number may lack.
func (p phones) searchKey(query string) string {
	if national := p.parse(query).national; len(national) >= minPhoneLength {
		return phoneKey(national)
	}
	return phoneKey(query)
}
