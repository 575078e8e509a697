package oauth

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"example.com/lattice/internal/base/loopback"
)

const maxURL = 1000

// sharedSchemes are those that a browser or the system handles itself, so that none can be an app's own.
var sharedSchemes = strings.Fields(`about blob chrome chrome-extension content data facetime file filesystem ftp ftps intent
	jar javascript mailto sftp smb sms ssh tel telnet vbscript view-source ws wss`)

// parseURL takes only an address that Go and a browser read alike, so that the
// host which a person is shown is the one that is used. Its error completes "It must".
func parseURL(address string) (*url.URL, error) {
	if len(address) > maxURL {
		return nil, fmt.Errorf("be at most %d characters long", maxURL)
	}
	unsafe := func(r rune) bool { return r <= ' ' || r > '~' || r == '\\' }
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Scheme == "":
		return nil, errors.New("be an absolute URL")
	case strings.ContainsFunc(address, unsafe) || strings.ContainsFunc(u.Host, unsafe) || strings.Contains(u.Host, "%"):
		return nil, errors.New("be in ASCII, with no space or backslash")
	case u.User != nil || strings.Contains(address, "#"):
		return nil, errors.New("have no user name, password or fragment")
	}
	return u, nil
}

// redirect is an address that a person's answer may be sent to.
type redirect struct {
	// address is as the client wrote it.
	address string
	url     *url.URL
}

// parseRedirect returns an error that completes "It must".
func parseRedirect(address string) (redirect, error) {
	u, err := parseURL(address)
	if err != nil {
		return redirect{}, err
	}
	to := redirect{address, u}
	switch {
	case u.Scheme == "https" && u.Hostname() == "":
		return redirect{}, errors.New("name a host")
	case u.Scheme == "http" && !to.isLoopback(), slices.Contains(sharedSchemes, u.Scheme):
		return redirect{}, errors.New("use https, http on a loopback address, or a scheme of the app's own")
	}
	return to, nil
}

// isLoopback reports whether the answer goes to a program that listens on the person's own device.
func (r redirect) isLoopback() bool {
	return !r.isApp() && loopback.Is(r.url.Hostname())
}

// isApp reports whether the answer goes to whichever app has claimed the scheme.
func (r redirect) isApp() bool { return r.url.Scheme != "http" && r.url.Scheme != "https" }

// matches compares exactly, but for a loopback port, which a program picks as it starts (RFC 8252).
func (r redirect) matches(registered string) bool {
	if r.address == registered {
		return true
	}
	other, err := parseRedirect(registered)
	return err == nil && r.isLoopback() && r.withoutPort() == other.withoutPort()
}

func (r redirect) withoutPort() string {
	u := *r.url
	u.Host = strings.TrimSuffix(u.Host, ":"+u.Port())
	return u.String()
}

// destination names where the answer goes. An app's address has no real host, so it is known by its scheme.
func (r redirect) destination() string {
	if r.isApp() {
		return r.url.Scheme + "://"
	}
	return strings.ToLower(r.url.Host)
}

// with returns the address with parameters added to any that it has.
func (r redirect) with(parameters url.Values) string {
	separator := "?"
	if strings.Contains(r.address, "?") {
		separator = "&"
	}
	return r.address + separator + parameters.Encode()
}
