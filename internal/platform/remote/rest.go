package remote

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool/problem"
)

// REST returns the generated client of the server whose own address, or tenant
// endpoint, c was given. Any reply but a success is an error: a *problem.Problem
// if the server sent one.
func (c *Client) REST() (*api.ClientWithResponses, error) {
	base := strings.TrimSuffix(strings.TrimSuffix(shown(c.endpoint), "/"), tools.TenantEndpoint.MCPPath)
	return api.NewClientWithResponses(base, api.WithHTTPClient(restDoer{c}))
}

type restDoer struct{ *Client }

func (c restDoer) Do(req *http.Request) (*http.Response, error) {
	if c.key != "" {
		req.Header.Set("Authorization", "Bearer "+c.key)
	}
	if req.ContentLength > askFirst {
		req.Header.Set("Expect", "100-continue")
	}
	resp, err := c.http.Do(req)
	if err != nil {
		return nil, errors.New(c.unreachable(err).Message)
	}
	if resp.StatusCode == http.StatusOK && strings.HasPrefix(resp.Header.Get("Content-Type"), "application/json") {
		return resp, nil
	}
	defer resp.Body.Close()
	if advice := c.advice(&response{status: resp.StatusCode, header: resp.Header}); advice != "" {
		return nil, fmt.Errorf("%s answered HTTP %d. %s", shown(c.endpoint), resp.StatusCode, advice)
	}
	var p problem.Problem
	misdirected := resp.StatusCode == http.StatusNotFound || resp.StatusCode == http.StatusMethodNotAllowed
	if !misdirected && json.UnmarshalRead(io.LimitReader(resp.Body, MaxMessage), &p) == nil && p.Code != "" {
		return nil, &p
	}
	return nil, fmt.Errorf("%s answered HTTP %d, with no result. Check that the URL is the server's own address, with no path",
		shown(c.endpoint), resp.StatusCode)
}
