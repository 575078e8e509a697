package decode

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
	"time"

	"example.com/lattice/internal/base/mailbox"
)

// These formats take no more than JSON Schema's do, so that a value which comes
// back in a result still passes a client's check of that result. The exception is
// an email address at a domain in another script, so a result's address has no format.

// time.Parse alone also takes a one-digit hour, a decimal comma and an offset of 24:60.
var dateTime = regexp.MustCompile(`^.{10}[Tt][0-9]{2}:[0-9]{2}:[0-9]{2}(\.[0-9]+)?([Zz]|[+-]([01][0-9]|2[0-3]):[0-5][0-9])$`)

// DateTime parses the format date-time, without leap seconds.
func DateTime(s string) (time.Time, error) {
	t, err := time.Parse(time.RFC3339, strings.ToUpper(s))
	if err != nil || !dateTime.MatchString(s) {
		return time.Time{}, errors.New("an RFC 3339 time such as 2027-03-14T09:00:00+01:00")
	}
	return t, nil
}

// Email checks the format email.
func Email(s string) error { return mailbox.Check(s) }

// URI checks the format uri.
func URI(s string) error {
	u, err := url.Parse(s)
	if err != nil || !u.IsAbs() || strings.Contains(s, " ") ||
		strings.Contains(u.Hostname(), ":") && (u.Host[0] != '[' || strings.Contains(u.Host, "%")) {
		return errors.New("an absolute URL such as https://example.com/page, with no spaces")
	}
	return nil
}
