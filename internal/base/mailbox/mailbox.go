// Package mailbox checks email addresses, and writes them as mail servers take them.
package mailbox

import (
	"errors"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
)

// The lengths that SMTP allows, in bytes.
const (
	maxAddress = 254
	maxLocal   = 64
)

const (
	atom  = "[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
	label = `[A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?`
)

var bare = regexp.MustCompile(`^` + atom + `(\.` + atom + `)*@` + label + `(\.` + label + `)*$`)

// Check takes a bare address at a whole domain, which may be in any script. Its error reads after "expected ".
func Check(address string) error {
	if err := CheckSyntax(address); err != nil {
		return err
	}
	if _, domain, _ := strings.Cut(ASCII(address), "@"); !strings.Contains(domain, ".") {
		return errors.New("an email address with its domain's ending, such as the .com of name@example.com")
	}
	return nil
}

// CheckSyntax is Check for an address that may be stored already. It also takes a domain with no dot, as in name@localhost.
func CheckSyntax(address string) error {
	address = ASCII(address)
	local, _, _ := strings.Cut(address, "@")
	switch {
	case !isASCII(local):
		return errors.New("an email address such as name@example.com, in ASCII before the @")
	case len(address) > maxAddress || len(local) > maxLocal || !bare.MatchString(address):
		return errors.New("an email address such as name@example.com")
	}
	return nil
}

// ASCII returns an address with its domain as DNS has it: ida@bücher.example is ida@xn--bcher-kva.example.
// Text that has no such form comes back as it is.
func ASCII(address string) string {
	local, domain, _ := strings.Cut(address, "@")
	// Encoding takes time with the square of the length. A character is at most four bytes.
	if isASCII(domain) || len(domain) > 4*maxAddress {
		return address
	}
	encoded, err := idna.Lookup.ToASCII(domain)
	if err != nil {
		return address
	}
	return local + "@" + encoded
}

// Key returns the form in which two spellings of one address are equal.
func Key(address string) string { return strings.ToLower(ASCII(strings.TrimSpace(address))) }

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII })
}
