package website

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

// agent is the name by which a robots.txt can address the importer.
const agent = "lattice"

const (
	// These are in bytes, after decompression. A sitemap may have 50 MiB.
	maxPageSize  = 8 << 20
	maxListSize  = 64 << 20
	maxTotalSize = 1 << 30

	maxRedirects   = 5
	maxAttempts    = 3
	requestTimeout = time.Minute
)

// absentError is a settled answer that an address has no page for us. Any other error may hide one.
type absentError struct {
	address, why string
	status       int
	// barred is the address that may have a page, which we may not read. It is nil if there is none.
	barred *url.URL
}

func (e *absentError) Error() string { return e.address + ": " + e.why }

func isAbsent(err error) bool {
	_, absent := errors.AsType[*absentError](err)
	return absent
}

// client asks one host for what its robots.txt allows.
type client struct {
	http   http.Client
	site   *url.URL
	robots robots
	// pause is how long to wait before the next request.
	pause time.Duration
	total int
}

func newClient(site *url.URL) *client {
	// Redirects are followed by get, which checks each.
	return &client{site: site, http: http.Client{
		Timeout: requestTimeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (c *client) isHost(address *url.URL) bool {
	port := func(u *url.URL) string {
		if u.Port() == map[string]string{"http": "80", "https": "443"}[u.Scheme] {
			return ""
		}
		return u.Port()
	}
	return (address.Scheme == "http" || address.Scheme == "https") && address.User == nil &&
		strings.EqualFold(address.Hostname(), c.site.Hostname()) && port(address) == port(c.site)
}

func (c *client) readRobots(ctx context.Context) error {
	got, err := c.get(ctx, &url.URL{Scheme: c.site.Scheme, Host: c.site.Host, Path: "/robots.txt"}, maxPageSize)
	absent, ok := errors.AsType[*absentError](err)
	switch {
	case ok && absent.status/100 == 3:
		return fmt.Errorf("%w. Give the address that the site has now", err)
	case ok:
		return nil
	case err != nil:
		// RFC 9309 takes a robots.txt that cannot be reached to forbid everything.
		return err
	}
	c.robots = parseRobots(string(got.body))
	return nil
}

type reply struct {
	address *url.URL
	status  int
	header  http.Header
	body    []byte
}

// get returns a reply with the status 200, following redirects within the host.
func (c *client) get(ctx context.Context, address *url.URL, limit int) (reply, error) {
	if path.Base(address.Path) == FullText {
		limit = maxListSize
	}
	absent := &absentError{address: address.String()}
	for range maxRedirects + 1 {
		if !c.robots.allows(address) {
			absent.why, absent.barred = "robots.txt forbids it", address
			return reply{}, absent
		}
		got, err := c.persist(ctx, address, limit)
		if err != nil || got.status == http.StatusOK {
			return got, err
		}
		absent.status, absent.why = got.status, fmt.Sprintf("it answered %d %s", got.status, http.StatusText(got.status))
		if got.status/100 != 3 && got.status != http.StatusNotFound && got.status != http.StatusGone {
			absent.barred = address
		}
		next, err := address.Parse(got.header.Get("Location"))
		if got.status/100 != 3 || err != nil {
			return reply{}, absent
		}
		if !c.isHost(next) {
			absent.why, absent.barred = "it has moved to another host, "+next.Redacted(), address
			return reply{}, absent
		}
		address, next.Fragment = next, ""
	}
	absent.why, absent.barred = "it redirects without end", address
	return reply{}, absent
}

// persist asks again while the server is busy or out of reach.
func (c *client) persist(ctx context.Context, address *url.URL, limit int) (reply, error) {
	for attempt := 1; ; attempt++ {
		select {
		case <-ctx.Done():
			return reply{}, ctx.Err()
		case <-time.After(c.pause):
		}
		got, err := c.ask(ctx, address, limit)
		c.pause, c.total = c.robots.delay, c.total+len(got.body)
		switch {
		case len(got.body) > limit:
			return reply{}, fmt.Errorf("%s is over the limit of %d MiB. Leave it out with --exclude", address, limit>>20)
		case c.total > maxTotalSize:
			return reply{}, fmt.Errorf("%s has over %d MiB of pages. Name a part of the site", address.Host, maxTotalSize>>20)
		case err == nil && (got.status >= 500 || got.status == http.StatusTooManyRequests || got.status == http.StatusRequestTimeout):
			err = fmt.Errorf("%s answered %d %s. Try again later", address, got.status, http.StatusText(got.status))
		}
		if err == nil || attempt == maxAttempts {
			return got, err
		}
		wait := time.Duration(attempt) * time.Second
		if seconds, err := strconv.ParseUint(got.header.Get("Retry-After"), 10, 16); err == nil {
			wait = time.Duration(seconds) * time.Second
		}
		c.pause = max(c.pause, wait)
	}
}

// ask reads at most one byte over limit.
func (c *client) ask(ctx context.Context, address *url.URL, limit int) (reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), http.NoBody)
	if err != nil {
		return reply{}, err
	}
	request.Header.Set("User-Agent", agent)
	request.Header.Set("Accept", "text/html, */*;q=0.8")
	response, err := c.http.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	got := reply{address: address, status: response.StatusCode, header: response.Header}
	if got.status != http.StatusOK {
		return got, nil
	}
	got.body, err = io.ReadAll(io.LimitReader(response.Body, int64(limit)+1))
	if err == nil && path.Ext(address.Path) == ".gz" && bytes.HasPrefix(got.body, []byte("\x1f\x8b")) {
		var packed io.Reader
		if packed, err = gzip.NewReader(bytes.NewReader(got.body)); err == nil {
			got.body, err = io.ReadAll(io.LimitReader(packed, int64(limit)+1))
		}
	}
	if err != nil {
		return got, fmt.Errorf("reading %s: %w", address, err)
	}
	return got, nil
}

func (r reply) mediaType() string {
	// A fault in a parameter still gives the type.
	kind, _, _ := mime.ParseMediaType(cmp.Or(r.header.Get("Content-Type"), http.DetectContentType(r.body)))
	return kind
}

func (r reply) isHTML() bool { return strings.Contains(r.mediaType(), "html") }

// isText goes by the name too, since many servers have no type for Markdown.
func (r reply) isText() bool {
	return r.mediaType() == "text/plain" || strings.Contains(r.mediaType(), "markdown") || strings.HasPrefix(path.Ext(r.address.Path), ".md")
}

// noindex is for pages only: sites mark their Markdown copies so, to keep search engines to the page.
func (r reply) noindex() bool {
	return r.isHTML() && strings.Contains(strings.ToLower(strings.Join(r.header.Values("X-Robots-Tag"), ",")), "noindex")
}

func (r reply) text() (string, error) {
	body := r.body
	if !utf8.Valid(body) {
		encoding, _, _ := charset.DetermineEncoding(body, r.header.Get("Content-Type"))
		var err error
		if body, err = encoding.NewDecoder().Bytes(body); err != nil {
			return "", fmt.Errorf("reading %s: %w", r.address, err)
		}
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(body), "\ufeff"), "\x00", ""), nil
}
