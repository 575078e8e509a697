package gate_test

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/fair"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

func awaitLoad(t *testing.T, q *fair.Queue, who fair.Party, calls int) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		held, waiting := q.Load(who)
		if held+waiting == calls {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%v holds %d places with %d calls waiting, want %d in all", who, held, waiting, calls)
		}
	}
}

// jam fills a party's share and its line, and returns once the line has stood long enough to shed.
func jam(t *testing.T, q *fair.Queue, who fair.Party) (free func()) {
	t.Helper()
	const calls = 2 * fair.ShortLine
	ctx, cancel := context.WithCancel(t.Context())
	for range calls {
		go func() {
			if leave, err := q.Enter(ctx, who); err == nil {
				context.AfterFunc(ctx, leave)
			}
		}()
	}
	awaitLoad(t, q, who, calls)
	time.Sleep(time.Second)
	return func() {
		cancel()
		awaitLoad(t, q, who, 0)
	}
}

func wantShed(t *testing.T, way string, reply *servertest.Reply) {
	t.Helper()
	if reply.Status != http.StatusServiceUnavailable || reply.Header.Get("Retry-After") == "" ||
		!strings.Contains(reply.Body, "Too many calls are waiting") {
		t.Errorf("%s was not shed: %s", way, reply)
	}
}

func TestWritesThatQueueOnOneLockLeaveConnectionsForOthers(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	club := s.NewClub(t)
	quiet, owner := s.NewBusiness(t).NewAgent(t), webtest.NewSession(t, club.Business)
	const calls = 24 // more than there are connections
	var agents [calls]servertest.Agent
	for i := range agents {
		agents[i] = club.NewAgent(t)
	}
	var writers sync.WaitGroup
	defer writers.Wait()
	err := s.DB.InOwnerTx(t.Context(), func(tx pgx.Tx) error {
		if _, err := tx.Exec(t.Context(), `SELECT FROM bookings WHERE id = $1 FOR UPDATE`, club.Booking.ID); err != nil {
			return err
		}
		for _, agent := range agents {
			writers.Go(func() {
				if reply := agent.Invoke(t, tools.BookingsCheckIn.Tool, `{"id": "`+club.Booking.ID+`"}`); reply.Result == nil {
					t.Errorf("a write that only had to wait got %s", reply)
				}
			})
		}
		turns, loop := s.Gate.DB.App.Turns, fair.Party{Name: club.Caller.Tenant.ID, Lane: string(tool.ActorGrant)}
		awaitLoad(t, turns, loop, calls)
		for way, reply := range map[string]*servertest.Reply{
			"another business": quiet.REST(t, tools.BusinessGet.Tool, nil),
			"its own console":  owner.Get(t, owner.Home+"/agents"),
			"its own site":     s.Get(t, "/b/"+club.Caller.Tenant.Slug+"/"),
		} {
			if reply.Status != http.StatusOK {
				t.Errorf("%s got %s", way, reply)
			}
		}
		if held, waiting := turns.Load(loop); held != 6 || waiting != calls-6 {
			t.Errorf("the loop holds %d connections, with %d calls waiting", held, waiting)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAShedCallIsAuditedAndKeepsItsKey(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	club := s.NewClub(t)
	agent, checkIn := club.NewAgent(t), `{"id": "`+club.Booking.ID+`"}`
	free := jam(t, s.Gate.DB.App.Turns, fair.Party{Name: club.Caller.Tenant.ID, Lane: string(tool.ActorGrant)})
	wantShed(t, "MCP", agent.InvokeOnce(t, tools.BookingsCheckIn.Tool, checkIn, "key"))
	wantShed(t, "REST", agent.With("Idempotency-Key", "key").REST(t, tools.BookingsCheckIn.Tool, checkIn))
	free()
	pgtest.Await(t, s.DB, `SELECT (SELECT count(*) FROM audit WHERE outcome = $1) = 2 AND (SELECT calls FROM grants) = 2
		AND NOT EXISTS (SELECT FROM bookings WHERE status = 'checked_in')`, problems.ErrOverloaded.Code)
	agent.InvokeOnce(t, tools.FormsSubmit.Tool, club.Example(tools.FormsSubmit.Tool), "key").Decode(t, &struct{}{})
}

func TestEveryWayInSheds(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	club := s.NewClub(t)
	owner, tenant, database := webtest.NewSession(t, club.Business), club.Caller.Tenant, s.Gate.DB
	var client struct {
		ID string `json:"client_id"`
	}
	s.Do(t, http.MethodPost, "/oauth/register",
		`{"redirect_uris": ["http://127.0.0.1/back"], "token_endpoint_auth_method": "none"}`).Decode(t, &client)
	for _, way := range []struct {
		name  string
		turns *fair.Queue
		party fair.Party
		send  func() *servertest.Reply
	}{
		{"the console", database.App.Turns, gate.PartyOf(club.Caller), func() *servertest.Reply { return owner.Get(t, owner.Home+"/agents") }},
		{"the site", database.App.Turns, gate.PartyOf(tool.Visitor(tenant)), func() *servertest.Reply { return s.Get(t, "/b/"+tenant.Slug+"/") }},
		{"signup", database.Owner.Turns, fair.Party{Name: "signup", Lane: "transaction"}, func() *servertest.Reply {
			return s.MCP(t, tools.SignupStart.Tool,
				`{"email": "pat@harbour.example", "businessName": "Harbour", "clientName": "Test", "slug": "harbour"}`)
		}},
		{"OAuth", database.Owner.Turns, fair.Party{Lane: "transaction"}, func() *servertest.Reply {
			return s.With("Content-Type", "application/x-www-form-urlencoded").Do(t, http.MethodPost, "/oauth/token",
				"grant_type=refresh_token&refresh_token=none&client_id="+client.ID)
		}},
	} {
		free := jam(t, way.turns, way.party)
		wantShed(t, way.name, way.send())
		free()
	}
}

// A flood of shed requests must not become a flood of log lines, though each one's error names its query.
func TestAShedQueryIsNotLogged(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	b := s.NewBusiness(t)
	owner := webtest.NewSession(t, b)
	defer jam(t, s.Gate.DB.App.Turns, gate.PartyOf(b.Caller))()
	wantShed(t, "the console", owner.Get(t, owner.Home+"/agents"))
	if strings.Contains(s.Log(), "request failed") {
		t.Errorf("it was logged:\n%s", s.Log())
	}
}

func TestPagesAnswerAnOutageWith503(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	owner := webtest.NewSession(t, s.NewBusiness(t))
	defer pgtest.Outage(t, s.DB.URL())()
	if reply := owner.Get(t, owner.Home+"/agents"); reply.Status != http.StatusServiceUnavailable || reply.Header.Get("Retry-After") == "" {
		t.Errorf("got %s", reply)
	}
}

// stall begins a call whose body never ends.
func stall(t *testing.T, s *servertest.Server, bearer, framing string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\n%s",
		tools.TenantEndpoint.MCPPath, bearer, framing)
	return conn
}

func TestOnlyAFewLargeBodiesAreReadAtOnce(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	business, other := s.NewBusiness(t), s.NewBusiness(t).NewAgent(t)
	agent, party, spaces := business.NewAgent(t), fair.Party{Name: business.Caller.Tenant.ID}, strings.Repeat(" ", 65<<10)
	const sized, chunked = "Content-Length: 8000000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n"
	var conns []net.Conn
	for range 5 {
		conns = append(conns, stall(t, s, agent.Key, sized), stall(t, s, agent.Key, chunked+"700000\r\n"+spaces))
	}
	awaitLoad(t, s.Gate.Bodies(), party, len(conns))
	if held, _ := s.Gate.Bodies().Load(party); held != 3 {
		t.Errorf("%d bodies of one business are being read", held)
	}
	other.REST(t, tools.BusinessGet.Tool, "{}"+spaces).Decode(t, &struct{}{})

	const small = `{"jsonrpc": "2.0", "id": 1, "method": "ping"}`
	for want, conn := range map[int]net.Conn{
		http.StatusOK:           stall(t, s, agent.Key, fmt.Sprintf("%s%x\r\n%s\r\n0\r\n\r\n", chunked, len(small), small)),
		http.StatusUnauthorized: stall(t, s, "unknown", sized),
	} {
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		if err != nil || response.StatusCode != want {
			t.Fatalf("want %d, got %v, %v", want, response, err)
		}
		response.Body.Close()
	}
	for _, conn := range conns {
		conn.Close()
	}
	awaitLoad(t, s.Gate.Bodies(), party, 0)
}
