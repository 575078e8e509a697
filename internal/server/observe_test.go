package server_test

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/logs"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

func observing(c *server.Config) { c.MetricsAddr, c.LogRequests = "127.0.0.1:0", true }

func scrape(t *testing.T, s *servertest.Server) string {
	t.Helper()
	reply, err := http.Get(regexp.MustCompile(`http://\S+/metrics`).FindString(s.Welcome))
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(body)
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("there is no %s in:\n%s", part, text)
		}
	}
}

func booking(hour, name, email string) string {
	return `{"offer": "court-hire", "start": "2027-03-01T` + hour +
		`:00", "notes": "Zq's knee", "customer": {"name": "` + name + `", "email": "` + email + `"}}`
}

// All that is personal here has "zq" in it, which no id can be sure to lack; so ids are taken out first.
func TestNoSecretOrCustomersTextIsLoggedOrMeasured(t *testing.T) {
	s := servertest.Start(t, observing)
	club := s.NewClub(t)
	agent := club.NewAgent(t)

	club.Approve(t, agent.Propose(t, tools.BookingsCreate.Tool, booking("13", "Zq One", "zq1@example.com")).ID)
	link := strings.TrimPrefix(s.Mail.Next(t, "zq1@example.com").Link(), s.URL)
	s.Get(t, link)
	s.Mail.Refuse("zq2@example.com", 550)
	servertest.DoJSON(t, club.Business, tools.BookingsCreate, booking("14", "Zq Two", "zq2@example.com"))
	pgtest.Await(t, s.DB, `SELECT count(*) = 1 FROM river_job j WHERE state = 'cancelled' AND errors::text !~ 'zq2@'`)

	s.Do(t, http.MethodPost, "/console/sign-in?email="+url.QueryEscape("zq3@example.com"), nil)
	s.Do(t, http.MethodConnect, "/b/zq", nil)
	s.With(logs.RequestHeader, "Zq Header").Bearer("lk_zq").Do(t, http.MethodPost, tools.TenantEndpoint.RESTPath+"/zq", "{}")
	s.MCP(t, tools.AnswerQuestion.Tool, `{"question": "Can zq4@example.com register?"}`)
	agent.MCP(t, tools.Invoke.Tool, `{"id": "zq.five", "arguments": {"zq": 1}}`)

	// PostgreSQL quotes the value in the first refusal's message, and the whole row in the second's detail.
	for _, broken := range []string{"CHECK (name::int > 0)", "CHECK (false)"} {
		if _, err := s.DB.Owner.Exec(t.Context(),
			`ALTER TABLE customers DROP CONSTRAINT IF EXISTS broken, ADD CONSTRAINT broken `+broken+` NOT VALID`); err != nil {
			t.Fatal(err)
		}
		reply := agent.Invoke(t, tools.BookingsCreate.Tool, booking("15", `Six \"Zq\" Zq`, "zq6@example.com"))
		request := reply.Refused(t, problems.ErrInternal).RequestID
		if request == "" || reply.Header.Get(logs.RequestHeader) != request {
			t.Errorf("the problem has the id %q, and the header %q", request, reply.Header.Get(logs.RequestHeader))
		}
		wantAll(t, s.Log(), `msg="request failed" request=`+request)
	}

	wantAll(t, s.Log(), "SMTP 550", "PostgreSQL 22P02", "constraint broken", "status=401")
	said := s.Log() + scrape(t, s)
	for _, secret := range []string{agent.Key, link[strings.LastIndexByte(link, '/')+1:], "p@ss", "p%40ss", club.Caller.Tenant.Slug} {
		if strings.Contains(said, secret) {
			t.Errorf("%s is in:\n%s", secret, said)
		}
	}
	for line := range strings.Lines(regexp.MustCompile(`\b[a-z]+_[0-9a-z]{20}\b`).ReplaceAllString(said, "")) {
		if strings.Contains(strings.ToLower(line), "zq") {
			t.Errorf("personal text is in: %s", line)
		}
	}
}

func TestAKnowledgeCallHasAnIdOnlyWhenItFails(t *testing.T) {
	const proxys = "9f1c2a7e-5b3d-4c8a-9e21-7a6b5c4d3e2f"
	s := start(t, func(c *server.Config) { c.DatabaseURL, c.RateLimit = pgtest.URL(t), 100 })
	if id := s.REST(t, tools.GetTopic.Tool, gst).Header.Get(logs.RequestHeader); id != "" || s.Log() != "" {
		t.Errorf("a call that succeeded has the id %q, and logged %q", id, s.Log())
	}
	if s.Get(t, "/llms.txt").Header.Get(logs.RequestHeader) == "" {
		t.Error("a page has no id")
	}
	defer pgtest.Outage(t, s.DB.URL())()
	reply := s.With(logs.RequestHeader, proxys).REST(t, tools.GetTopic.Tool, gst)
	if got := reply.Refused(t, problems.ErrUnavailable).RequestID; got != proxys || reply.Header.Get(logs.RequestHeader) != proxys {
		t.Errorf("got %s", reply)
	}
	wantAll(t, s.Log(), "request="+proxys)
}

func TestMetricsAreServedOnTheirOwnAddress(t *testing.T) {
	s := servertest.Start(t, observing)
	club := s.NewClub(t)
	agent := club.NewAgent(t)
	s.MCP(t, tools.GetTopic.Tool, gst)
	s.REST(t, tools.GetTopic.Tool, gst)
	s.REST(t, tools.ScheduleGet.Tool, "{}")
	agent.MCP(t, tools.ScheduleGet.Tool, "{}")
	agent.Invoke(t, tools.BookingsGet.Tool, `{"id": "bk_none"}`)
	agent.MCP(t, tools.Invoke.Tool, `{"id": "made.up"}`)
	servertest.DoJSON(t, club.Business, tools.BookingsCreate, booking("13", "Ann", "ann@example.com"))
	pgtest.Await(t, s.DB, `SELECT count(*) = 1 FROM river_job WHERE kind = 'message_send' AND state = 'completed'`)
	wantStatus(t, s, "/metrics", http.StatusNotFound)

	wantAll(t, scrape(t, s),
		`lattice_calls_total{endpoint="knowledge",outcome="ok",tool="get_topic"} 2`,
		`lattice_call_duration_seconds_count{endpoint="knowledge",tool="get_topic"} 2`,
		`lattice_calls_total{endpoint="tenant",outcome="unauthorized",tool="none"} 1`,
		`lattice_calls_total{endpoint="tenant",outcome="ok",tool="schedule.get"} 1`,
		`lattice_calls_total{endpoint="tenant",outcome="not-found",tool="bookings.get"} 1`,
		`lattice_calls_total{endpoint="tenant",outcome="not-found",tool="unknown"} 1`,
		`lattice_http_requests_total{route="/",status="404"} 1`,
		`lattice_jobs_total{kind="message_send",outcome="ok"} 1`,
		`lattice_mail_attempts_total{outcome="ok"} 1`,
		`lattice_pool_connections{pool="app",state="allowed"} 16`,
		`lattice_pool_waiting{pool="app"} 0`,
		"lattice_queue_delay_seconds ", "lattice_database_up 1", "go_goroutines ")
	defer pgtest.Outage(t, s.DB.URL())()
	wantAll(t, scrape(t, s), "lattice_database_up 0")
}

func TestAnInternalErrorIsLoggedWithItsToolAndQuery(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	agent := s.NewClub(t).NewAgent(t)
	const damage = `ALTER TABLE customers ADD CHECK (name::int > 0) NOT VALID; ALTER TABLE forms ADD CHECK (name::int > 0) NOT VALID;
		ALTER TABLE order_entries RENAME COLUMN note TO lost`
	if _, err := s.DB.Owner.Exec(t.Context(), damage); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		called            *tool.Tool
		arguments, logged string
	}{
		{tools.CustomersSave.Tool, `{"name": "Zq Private"}`, "customers.save: query CustomerSave: PostgreSQL 22P02"},
		{tools.FormsSave.Tool, `{"key": "new", "name": "Zq Private"}`, "forms.save: storing the setup: save forms: PostgreSQL 22P02"},
		{tools.OrdersGet.Tool, `{"id": "ord_1k4v7c2m9qa8xw3e5r6t"}`, "orders.get: query OrderGet: PostgreSQL 42703"},
	} {
		reply := agent.Invoke(t, c.called, c.arguments)
		reply.Refused(t, problems.ErrInternal)
		wantAll(t, s.Log(), c.logged)
		if strings.Contains(reply.Body, "PostgreSQL") {
			t.Errorf("the caller of %s is told the cause: %s", c.called.ID, reply)
		}
	}
	if strings.Contains(s.Log(), "Private") {
		t.Errorf("an argument is in the log:\n%s", s.Log())
	}
}
