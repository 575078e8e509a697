package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/platform/rest"
	"example.com/lattice/internal/tool"
)

// answer is one request, and what its sender heard. The checks read it as a row.
type answer struct {
	Slug    string `json:"slug"`
	GrantID string `json:"grant_id"`
	Action  string `json:"action"`
	// Key is the same for each try of one change. The change carries it into the database.
	Key string `json:"key"`
	// Status is 0 if no answer came. Over MCP it is that of the tool's problem, if there is one.
	Status int    `json:"status"`
	Code   string `json:"code"`
	// RetryAfter is set only for an HTTP status with that header.
	RetryAfter bool `json:"retry_after"`
	// Subject is the id of what was made.
	Subject string  `json:"subject"`
	Seconds float64 `json:"seconds"`

	body []byte
}

// unsure reports whether the sender has yet to learn the outcome.
func (a answer) unsure() bool { return a.Status == 0 || a.Status >= http.StatusInternalServerError }

// client spreads requests over the replicas, and keeps every answer.
type client struct {
	replicas [2]*replica
	http     http.Client

	mu      sync.Mutex
	answers []answer
}

func newClient(r *rig) *client {
	return &client{replicas: r.replicas, http: http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 64},
		Timeout:       time.Minute,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// request is a POST if it has a body.
type request struct {
	// to is nil if either replica will do.
	to         *replica
	path, body string
	header     http.Header
}

// send fills in and notes a. A request that has begun runs to its end.
func (c *client) send(ctx context.Context, a answer, r request) answer {
	start := time.Now()
	if status, header, body, err := c.exchange(context.WithoutCancel(ctx), r); err == nil {
		a.Status, a.RetryAfter = status, header.Get("Retry-After") != ""
		a.read(body)
	}
	a.Seconds = time.Since(start).Seconds()
	noted := a
	noted.body = nil
	c.mu.Lock()
	defer c.mu.Unlock()
	c.answers = append(c.answers, noted)
	return a
}

func (c *client) exchange(ctx context.Context, r request) (status int, _ http.Header, body []byte, _ error) {
	method, to := http.MethodGet, cmp.Or(r.to, c.replicas[rand.N(len(c.replicas))])
	if r.body != "" {
		method = http.MethodPost
	}
	sent, err := http.NewRequestWithContext(ctx, method, to.url()+r.path, strings.NewReader(r.body))
	if err != nil {
		return 0, nil, nil, err
	}
	// With no way to get the body again, net/http makes no try that the checks would not see.
	sent.Header, sent.GetBody = r.header, nil
	response, err := c.http.Do(sent)
	if err != nil {
		return 0, nil, nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return response.StatusCode, response.Header, body, err
}

// outcome is what the checks need of a result or a problem.
type outcome struct {
	ID       string `json:"id"`
	Code     string `json:"code"`
	Proposal struct {
		ID string `json:"id"`
	} `json:"proposal"`
	Error struct {
		Code   string `json:"code"`
		Status int    `json:"status"`
	} `json:"error"`
}

func (a *answer) read(body []byte) {
	a.body = body
	var envelope struct {
		Result struct {
			Content jsontext.Value `json:"structuredContent"`
		} `json:"result"`
	}
	if json.Unmarshal(body, &envelope) == nil && envelope.Result.Content != nil {
		body = envelope.Result.Content
	}
	var o outcome
	if json.Unmarshal(body, &o) != nil {
		return // a page
	}
	a.Subject, a.Code, a.Status = cmp.Or(o.Proposal.ID, o.ID), cmp.Or(o.Error.Code, o.Code), cmp.Or(o.Error.Status, a.Status)
}

// insist sends a request again, as it is, until its outcome is known or the load ends.
func (c *client) insist(ctx context.Context, a answer, r request) answer {
	for {
		if heard := c.send(ctx, a, r); !heard.unsure() || ctx.Err() != nil {
			return heard
		}
		sleep(ctx, 50*time.Millisecond)
	}
}

// agentCall is a capability's call over MCP or REST. The key is empty for a read.
func (b *business) agentCall(agent account.Key, overMCP bool, called *tool.Tool, arguments, key string) (answer, request) {
	r := request{
		path: tools.TenantEndpoint.RESTPath + "/" + called.ID, body: arguments,
		header: http.Header{"Authorization": {"Bearer " + agent.APIKey}, "Content-Type": {"application/json"}},
	}
	switch {
	case overMCP:
		r.path, r.body = tools.TenantEndpoint.MCPPath, toolCall(tools.Invoke.Tool,
			fmt.Sprintf(`{"id": %q, "arguments": %s, "idempotencyKey": %q}`, called.ID, arguments, cmp.Or(key, "unused")))
	case key != "":
		r.header.Set(rest.HeaderIdempotencyKey, key)
	}
	return answer{Slug: b.slug, GrantID: agent.Grant.ID, Action: called.ID, Key: key}, r
}

func toolCall(called *tool.Tool, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc": "2.0", "id": 1, "method": %q, "params": {"name": %q, "arguments": %s}}`, mcp.MethodCallTool,
		called.Name, arguments)
}
