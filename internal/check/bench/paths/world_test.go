package paths_test

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/mail/mailtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/signup/card/cardtest"
)

//go:embed *.sql
var scripts embed.FS

// size is what a business has beside the club of the spec's examples.
type size struct {
	// courts are at the club's main location. Each branch has its own rooms, staff and weekly classes.
	courts, branches, rooms, staff, classes int
	customers                               int
	// past and ahead are days of bookings.
	past, ahead int
}

var (
	small     = size{courts: 1, branches: 1, rooms: 1, staff: 1, classes: 1, customers: 200, past: 14, ahead: 21}
	large     = size{courts: 10, branches: 6, rooms: 8, staff: 8, classes: 6, customers: 30_000, past: 420, ahead: 60}
	neighbour = size{courts: 1, branches: 1, rooms: 1, staff: 1, classes: 1, customers: 20, past: 1, ahead: 1}
)

// world is a server on a durable PostgreSQL of its own, and the business that is timed there.
type world struct {
	*servertest.Club
	name, stateDir string
	// agent has every scope. sandbox is the same in the sandbox, and outpost is narrowed to a location with no bookings.
	agent, sandbox, outpost servertest.Agent
	session                 webtest.Session
	stripe                  *cardtest.Stripe
	bridges                 map[string]*bridge
	// pages gives a page's address by its pattern.
	pages map[path]string
	// amounts is how much there is of each thing that a path may grow with.
	amounts map[amount]float64
	// times is each path's quickest. ran is the paths of the latest scenario.
	times map[path]time.Duration
	ran   []path
}

// kept is what a later run needs to find the business again.
type kept struct {
	Slug, Email string
	IDs         map[string]string
	Keys        [3]string
}

func newWorld(b *testing.B, name string, own size, neighbours int) *world {
	b.Helper()
	w := &world{name: name, stateDir: filepath.Join(*keep, name), stripe: cardtest.New(b), bridges: map[string]*bridge{}, times: map[path]time.Duration{}}
	if *keep == "" {
		w.stateDir = pgtest.StateDir(b)
	}
	mail := mailtest.New(b)
	s := servertest.Start(b, func(c *server.Config) {
		c.StateDir, c.SMTPURL, c.MailFrom = w.stateDir, mail.URL, mailtest.From
		c.Now, c.Log = func() time.Time { return servertest.ClubTime }, slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError}))
		c.TrustedProxies = []string{"127.0.0.1"}
		c.Signup.CardRequired, c.Signup.Stripe = true, w.stripe.Config
	})
	s.DB, s.Mail = s.Gate.DB, mail

	var k kept
	file := filepath.Join(w.stateDir, "business.json")
	saved, err := os.ReadFile(file)
	if errors.Is(err, os.ErrNotExist) {
		began := time.Now()
		saved, err = json.Marshal(fill(b, s, own, neighbours))
		err = cmp.Or(err, os.WriteFile(file, saved, 0o600))
		fmt.Printf("Filled %s in %.0f s.\n", name, time.Since(began).Seconds())
	}
	check(b, cmp.Or(err, json.Unmarshal(saved, &k)))
	owner, err := account.Owner(b.Context(), s.DB, k.Slug)
	check(b, err)
	w.Club = &servertest.Club{Business: &servertest.Business{Server: s, Caller: owner, Email: k.Email}, IDs: k.IDs}
	for i, agent := range []*servertest.Agent{&w.agent, &w.sandbox, &w.outpost} {
		*agent = servertest.Agent{Key: k.Keys[i]}.On(s)
	}
	// An earlier run may have left some waiting.
	_, err = s.DB.Owner.Exec(b.Context(), "UPDATE proposals SET status = 'expired', decided_at = created_at WHERE status = 'pending'")
	check(b, err)
	w.session = webtest.NewSession(b, w.Business)
	return w
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fill(b *testing.B, s *servertest.Server, own size, neighbours int) kept {
	b.Helper()
	club, agent, history := own.open(b, s)
	steps := []string{script(b, "loosen"), history}
	if neighbours > 0 {
		first, _, history := neighbour.open(b, s)
		steps = append(steps, history, script(b, "neighbours", ":tenant", first.Caller.Tenant.ID, ":copies", strconv.Itoa(neighbours-1)))
	}
	steps = append(steps, script(b, "shared"), script(b, "settle"))
	check(b, s.DB.Owner.AcquireFunc(b.Context(), func(conn *pgxpool.Conn) error {
		err := pgx.BeginFunc(b.Context(), conn, func(tx pgx.Tx) error {
			_, err := tx.Exec(b.Context(), strings.Join(steps, "\n"))
			return err
		})
		// As autovacuum would have, over the years.
		for _, statement := range []string{"SET statement_timeout = 0", "VACUUM ANALYZE"} {
			if err == nil {
				_, err = conn.Exec(b.Context(), statement)
			}
		}
		return errors.Join(err, conn.Conn().Close(b.Context()))
	}))
	sandbox := club.NewAgent(b, func(terms *account.Terms) { terms.Sandbox = true })
	outpost := club.NewAgent(b, func(terms *account.Terms) { terms.Location = "north" })
	return kept{club.Caller.Tenant.Slug, club.Email, club.IDs, [3]string{agent.Key, sandbox.Key, outpost.Key}}
}

func script(b *testing.B, name string, replacements ...string) string {
	b.Helper()
	text, err := scripts.ReadFile(name + ".sql")
	check(b, err)
	return strings.NewReplacer(replacements...).Replace(string(text))
}

// open makes a business of this size through its own capabilities, and returns the SQL that gives it a history.
func (z size) open(b *testing.B, s *servertest.Server) (_ *servertest.Club, _ servertest.Agent, history string) {
	b.Helper()
	club := s.NewClub(b)
	document, _, err := tools.TenantDocument.Read("branches.yaml", []byte(z.document()))
	check(b, err)
	servertest.Do(b, club.Business, tools.ConfigApply, api.ConfigApplyInput{Document: document})
	const perImport = 5000
	for first := 0; first < z.customers; first += perImport {
		var csv strings.Builder
		csv.WriteString("name,email,phone\n")
		for n := first; n < min(first+perImport, z.customers); n++ {
			fmt.Fprintf(&csv, "%s %s,c%d@example.com,+49 40 %08d\n", madeUpName(n%293, 2), madeUpName(n*31, 4), n, n*7919%100_000_000)
		}
		servertest.Do(b, club.Business, tools.CustomersImport, api.CustomersImportInput{CSV: csv.String()})
	}
	agent := club.NewAgent(b)
	return club, agent, script(b, "history", ":tenant", club.Caller.Tenant.ID, ":grant", agent.GrantID, ":past", strconv.Itoa(z.past), ":ahead", strconv.Itoa(z.ahead))
}

var syllables = strings.Fields("ma ri ko le san ta no vi pri da el mun ya ber to sha lin ga ro ha")

func madeUpName(n, length int) (name string) {
	for range length {
		name, n = name+syllables[n%len(syllables)], n/len(syllables)
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// document adds branches that sell all three shapes.
func (z size) document() string {
	var locations, resources, staff, series, branchKeys, staffKeys []string
	for n := range z.courts {
		resources = append(resources, fmt.Sprintf("{key: x-court-%d, name: Outer court %[1]d, kind: court, location: main, capacity: 12}", n))
	}
	const open = "[07:00-22:00]"
	for branch := range z.branches {
		branchKeys = append(branchKeys, fmt.Sprintf("x-%d", branch))
		locations = append(locations, fmt.Sprintf("{key: x-%d, name: Resort %[1]d, hours: {mon: %[2]s, tue: %[2]s, wed: %[2]s, thu: %[2]s, fri: %[2]s, sat: %[2]s, sun: %[2]s}}", branch, open))
		for n := range z.rooms {
			resources = append(resources, fmt.Sprintf("{key: x-room-%d-%d, name: Room %[1]d%[2]d, kind: room, location: x-%[1]d, capacity: 2}", branch, n))
		}
		for n := range z.staff {
			staffKeys = append(staffKeys, fmt.Sprintf("x-staff-%d-%d", branch, n))
			staff = append(staff, fmt.Sprintf("{key: x-staff-%d-%d, name: Therapist %[1]d%[2]d, locations: [x-%[1]d]}", branch, n))
		}
		for n := range z.classes {
			series = append(series, fmt.Sprintf(`{key: x-yoga-%d-%d, offer: yoga, location: x-%[1]d, days: [mon, wed, fri], time: "%[3]d:00"}`, branch, n, 11+n))
		}
	}
	list := func(items []string) string { return "[" + strings.Join(items, ", ") + "]" }
	return fmt.Sprintf(`
locations: %s
resources: %s
staff: %s
series: %s
offers:
  - {key: treatment, name: Treatment, shape: slot, locations: %[5]s, staff: %[6]s, duration: 60, price: 2400}
  - {key: room, name: Room, shape: stay, locations: %[5]s, resourceKind: room, price: 1200}
  - {key: yoga, name: Yoga, shape: session, locations: %[5]s, duration: 60, seats: 10, horizonDays: 90, price: 2400}
`, list(locations), list(resources), list(staff), list(series), list(branchKeys), list(staffKeys))
}
