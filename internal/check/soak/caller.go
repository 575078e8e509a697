package main

import (
	"context"
	crypto "crypto/rand"
	"fmt"
	"html"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/pages/site"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/tool"
)

// caller is in turn a business's agent, its owner and its customers.
type caller struct {
	*client
	*business
	rand *rand.Rand
}

// errands is the mix. One that is listed twice is twice as common.
var errands = []func(*caller, context.Context){
	(*caller).read, (*caller).read, (*caller).read, (*caller).readCapped, (*caller).askKnowledge,
	(*caller).submitForm, (*caller).submitForm, (*caller).proposeBooking, (*caller).bookOnSite, (*caller).moveMoney,
}

func (c *caller) work(ctx context.Context) {
	const maxPause = 40 * time.Millisecond // so that the load alone leaves two cores some room
	for ctx.Err() == nil {
		errands[c.rand.IntN(len(errands))](c, ctx)
		sleep(ctx, time.Duration(c.rand.Int64N(int64(maxPause))))
	}
}

func (c *caller) chance(oneIn int) bool { return c.rand.IntN(oneIn) == 0 }

func newKey() string { return strings.ToLower(crypto.Text()) }

// stranger returns the headers of someone whom no rate limit has yet counted.
func (c *caller) stranger(contentType string) http.Header {
	return http.Header{
		"X-Forwarded-For": {fmt.Sprintf("2001:db8:%x:%x::1", c.rand.IntN(1<<16), c.rand.IntN(1<<16))}, "Content-Type": {contentType},
	}
}

func (c *caller) read(ctx context.Context) {
	reads := []struct {
		tool      *tool.Tool
		arguments string
	}{
		{tools.BusinessGet.Tool, `{}`},
		{tools.BookingsList.Tool, `{}`},
		{tools.OrdersGet.Tool, fmt.Sprintf(`{"id": %q}`, c.orderID)},
		{tools.AvailabilitySearch.Tool, c.month()},
	}
	read := reads[c.rand.IntN(len(reads))]
	a, r := c.agentCall(c.agent, c.chance(2), read.tool, read.arguments, "")
	c.send(ctx, a, r)
}

func (b *business) month() string {
	return fmt.Sprintf(`{"offer": "court", "from": "%s", "to": "%s"}`, b.firstDay, b.firstDay+30)
}

func (c *caller) readCapped(ctx context.Context) {
	a, r := c.agentCall(c.capped, c.chance(2), tools.BusinessGet.Tool, `{}`, "")
	c.send(ctx, a, r)
}

func (c *caller) askKnowledge(ctx context.Context) {
	c.send(ctx, answer{Action: tools.GetTopic.ID},
		request{
			path: tools.KnowledgeEndpoint.MCPPath, body: toolCall(tools.GetTopic.Tool, `{"id": "gst"}`), header: c.stranger("application/json"),
		})
}

// change makes an agent's change. Now and then it is also sent over the other transport, at the same moment.
func (c *caller) change(ctx context.Context, called *tool.Tool, arguments, key string) answer {
	overMCP, twin := c.chance(2), make(chan struct{})
	go func(twice bool) {
		defer close(twin)
		if twice {
			a, r := c.agentCall(c.agent, !overMCP, called, arguments, key)
			c.send(ctx, a, r)
		}
	}(c.chance(4))
	defer func() { <-twin }()
	a, r := c.agentCall(c.agent, overMCP, called, arguments, key)
	return c.insist(ctx, a, r)
}

func (b *business) submission(key string) string {
	return fmt.Sprintf(`{"form": "note", "customerId": %q, "answers": {"text": %q}}`, b.customerID, key)
}

func (c *caller) submitForm(ctx context.Context) {
	key := newKey()
	c.change(ctx, tools.FormsSubmit.Tool, c.submission(key), key)
}

func (c *caller) proposeBooking(ctx context.Context) {
	offer, at := c.nextTime(c.chance(3))
	key, when := newKey(), fmt.Sprintf(`"offer": %q, "start": %q`, offer, at.Start.Format(time.RFC3339))
	if at.Session != nil {
		when = fmt.Sprintf(`"session": %q`, *at.Session)
	}
	c.approve(ctx, c.change(ctx, tools.BookingsCreate.Tool,
		fmt.Sprintf(`{%s, "customer": {"name": %q, "email": "%[2]s@customer.example"}}`, when, key), key))
}

func (c *caller) moveMoney(ctx context.Context) {
	key, called := newKey(), tools.OrdersRecordPayment.Tool
	if c.chance(2) {
		called = tools.OrdersRefund.Tool
	}
	c.approve(ctx, c.change(ctx, called, fmt.Sprintf(`{"id": %q, "amount": %d, "note": %q}`, c.orderID, 1+c.rand.IntN(300), key), key))
}

// approve is the owner at the console, who looks again whenever the effects have changed.
func (c *caller) approve(ctx context.Context, proposed answer) {
	if proposed.Status != http.StatusOK {
		return
	}
	header := http.Header{"Cookie": {"lattice_session=" + c.session}, "Content-Type": {formType}}
	page := c.insist(ctx, answer{Slug: c.slug, Action: "console page"}, request{
		path: console.Path(c.slug, "proposals", proposed.Subject), header: header,
	})
	for action, fields := formIn(page, "/approve"); action != "" && ctx.Err() == nil; action, fields = formIn(page, "/approve") {
		approval := answer{Slug: c.slug, Action: "proposal.approve", Key: proposed.Key, Subject: proposed.Subject}
		page = c.insist(ctx, approval, request{path: action, body: fields.Encode(), header: header})
	}
}

func (c *caller) bookOnSite(ctx context.Context) {
	offer, at := c.nextTime(c.chance(3))
	picked, header := strings.TrimSuffix(at.Start.Format(time.RFC3339)+"~"+tool.Value(at.Session), "~"), c.stranger(formType)
	page := c.send(ctx, answer{Slug: c.slug, Action: "site page"}, request{
		path: site.Path(c.slug) + "/book/" + offer + "/details?time=" + url.QueryEscape(picked), header: header,
	})
	if action, fields := formIn(page, "/details"); action != "" {
		key := newKey()
		fields.Set("name", key)
		fields.Set("email", key+"@customer.example")
		c.insist(ctx, answer{Slug: c.slug, Action: tools.SiteBook.ID, Key: key}, request{path: action, body: fields.Encode(), header: header})
	}
}

const formType = "application/x-www-form-urlencoded"

var (
	postForm    = regexp.MustCompile(`(?s)<form method="post" action="([^"]*)".*?</form>`)
	hiddenField = regexp.MustCompile(`<input type="hidden" name="([^"]*)" value="([^"]*)"`)
)

// formIn returns the page's form whose address has that part, with its hidden fields. There may be none.
func formIn(page answer, part string) (action string, fields url.Values) {
	for _, form := range postForm.FindAllStringSubmatch(string(page.body), -1) {
		if strings.Contains(form[1], part) {
			fields = url.Values{}
			for _, field := range hiddenField.FindAllStringSubmatch(form[0], -1) {
				fields.Set(field[1], html.UnescapeString(field[2]))
			}
			return html.UnescapeString(form[1]), fields
		}
	}
	return "", nil
}
