package remote

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"

	"github.com/go-json-experiment/json"

	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/tool/problem"
)

const checkURL = "Check that the URL is an MCP endpoint, such as one that ends in /mcp."

// failure returns a JSON-RPC error that stands for a failure of HTTP.
func failure(format string, args ...any) *mcp.Error {
	return &mcp.Error{Code: mcp.CodeInternalError, Message: fmt.Sprintf(format, args...)}
}

// unreachable explains an exchange that gave no whole response. It says whether
// the server may have acted, since that decides whether a write is safe to repeat.
func (c *Client) unreachable(err error) *mcp.Error {
	// A url.Error repeats the address, query and all.
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return failure("Cannot reach %s (%v). Check the URL, and that the server is running.", shown(c.endpoint), op.Err)
	}
	return failure("No reply from %s (%v). The call may have run: if you repeat a write, send the same idempotency key.",
		shown(c.endpoint), err)
}

// refused explains a response that holds no result. A stdio client sees no HTTP,
// so what the status and headers meant is added to the message. sent is the
// JSON-RPC error in the body, if there is one.
func (c *Client) refused(resp *response, sent *mcp.Error) *mcp.Error {
	advice := c.advice(resp)
	var p problem.Problem
	switch {
	case sent != nil:
	case json.Unmarshal(resp.body, &p) == nil && p.Code != "":
		sent = &mcp.Error{Code: mcp.CodeInternalError, Message: p.Sentence(), Data: resp.body}
		if resp.status == http.StatusNotFound || resp.status == http.StatusMethodNotAllowed {
			advice = checkURL
		}
	default:
		sent = failure("%s answered HTTP %d, with no MCP reply.", shown(c.endpoint), resp.status)
		if advice == "" {
			advice = fallbackAdvice(resp)
		}
	}
	if advice != "" {
		sent.Message += " " + advice
	}
	return sent
}

// advice is what to do about a response, beyond anything that its body can say.
func (c *Client) advice(resp *response) string {
	if location := resp.header.Get("Location"); location != "" && resp.status/100 == 3 {
		if target, err := c.endpoint.Parse(location); err == nil {
			return fmt.Sprintf("It redirects to %s, and redirects are not followed: if you trust that address, use it as the URL.", shown(target))
		}
	}
	if resp.status == http.StatusUnauthorized {
		if c.key == "" {
			return "Set " + KeyVariable + " to a key for this endpoint."
		}
		return "The key in " + KeyVariable + " was refused: replace it with a current one."
	}
	return ""
}

// fallbackAdvice is for a response that Lattice did not write, such as a proxy's.
func fallbackAdvice(resp *response) string {
	if seconds, err := strconv.Atoi(resp.header.Get("Retry-After")); err == nil {
		return fmt.Sprintf("Try again in %d s.", seconds)
	}
	switch status := resp.status; {
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return "Try again shortly."
	case status == http.StatusRequestEntityTooLarge:
		return "Send less in one request."
	default:
		return checkURL
	}
}
