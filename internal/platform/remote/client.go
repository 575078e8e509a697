// Package remote is the client side of MCP: it calls a Lattice endpoint over
// HTTP, for one tool call or on behalf of a client that speaks stdio.
package remote

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"example.com/lattice/internal/base/loopback"
	"example.com/lattice/internal/platform/mcp"
)

// KeyVariable is the environment variable that holds the bearer.
const KeyVariable = "LATTICE_API_KEY"

const (
	// MaxMessage is the most bytes that one message may have, in either direction.
	MaxMessage = 64 << 20
	// A body past askFirst waits for the server's leave, so that a refusal
	// arrives as its own reply and not as a connection reset in mid-upload.
	askFirst       = 256 << 10
	maxConnections = 32
	replyTimeout   = 2 * time.Minute
)

// Client sends messages to one MCP endpoint. It is safe for concurrent use.
type Client struct {
	endpoint *url.URL
	key      string
	http     *http.Client
}

// New returns a client of the endpoint at address. The key, unless empty, is
// sent as a bearer to that address alone, and is in no error.
func New(address, key string) (*Client, error) {
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Hostname() == "" || endpoint.Scheme != "http" && endpoint.Scheme != "https" {
		return nil, errors.New("the URL must be an endpoint's whole http or https address, such as http://127.0.0.1:8080/mcp")
	}
	if endpoint.User != nil {
		return nil, errors.New("the URL must not hold credentials: put the key in " + KeyVariable)
	}
	key = strings.TrimSpace(key)
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New(KeyVariable + " has a space or a character that no key has: set it to the key alone")
	}

	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxConnsPerHost = maxConnections
	transport.MaxIdleConnsPerHost = maxConnections
	// A POST is not retried, so let go of an idle connection before a server would.
	transport.IdleConnTimeout = 30 * time.Second
	return &Client{endpoint: endpoint, key: key, http: &http.Client{
		Transport:     transport,
		Timeout:       replyTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// ExposesKey reports whether a key would leave this machine unencrypted.
func (c *Client) ExposesKey() bool {
	host := strings.ToLower(c.endpoint.Hostname())
	local := loopback.Is(host) || strings.HasSuffix(host, ".localhost")
	return c.key != "" && c.endpoint.Scheme == "http" && !local
}

// response is an HTTP response, read whole.
type response struct {
	status int
	header http.Header
	body   []byte
}

// post sends one message with the MCP headers given.
func (c *Client) post(ctx context.Context, body []byte, header http.Header) (*response, *mcp.Error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint.String(), bytes.NewReader(body))
	if err != nil {
		return nil, c.unreachable(err)
	}
	maps.Copy(req.Header, header)
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("Accept", "application/json, text/event-stream")
	if c.key != "" {
		req.Header.Set("Authorization", "Bearer "+c.key)
	}
	if len(body) > askFirst {
		req.Header.Set("Expect", "100-continue")
	}

	resp, err := c.http.Do(req)
	if err != nil {
		return nil, c.unreachable(err)
	}
	defer resp.Body.Close()
	if strings.HasPrefix(resp.Header.Get("Content-Type"), "text/event-stream") {
		return nil, failure("%s answered with an event stream, which no Lattice endpoint sends. Check the URL.", shown(c.endpoint))
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, MaxMessage+1))
	if err != nil {
		return nil, c.unreachable(err)
	}
	if len(data) > MaxMessage {
		return nil, failure("The reply from %s is over the limit of %d MiB. Ask for less at once.", shown(c.endpoint), MaxMessage>>20)
	}
	return &response{status: resp.StatusCode, header: resp.Header, body: data}, nil
}

// request sends a request, and returns its result or why there is none.
func (c *Client) request(ctx context.Context, body []byte, header http.Header) reply {
	resp, failed := c.post(ctx, body, header)
	if failed != nil {
		return reply{Error: failed}
	}
	r := parseReply(resp.body)
	if resp.status == http.StatusOK && (r.Result != nil || r.Error != nil) {
		return r
	}
	return reply{Error: c.refused(resp, r.Error)}
}

// notify sends a notification.
func (c *Client) notify(ctx context.Context, body []byte, header http.Header) *mcp.Error {
	resp, failed := c.post(ctx, body, header)
	if failed != nil {
		return failed
	}
	if resp.status/100 != 2 {
		return c.refused(resp, parseReply(resp.body).Error)
	}
	return nil
}

// shown is an address without its query, which may hold a secret.
func shown(u *url.URL) string {
	return fmt.Sprintf("%s://%s%s", u.Scheme, u.Host, u.EscapedPath())
}
