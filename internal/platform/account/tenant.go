// Package account has businesses, their operators, and the grants that those
// give. The console, OAuth and lattice admin all go through it.
//
// A function that takes a *tool.Call changes things in that call's transaction,
// which gate.InTx provides. It checks the caller's right to, and audits it.
package account

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// DemoPrefix starts the slug of every demo, and of nothing else.
const DemoPrefix = "demo-"

var (
	dnsLabel = regexp.MustCompile(`^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$`)
	// reserved holds the console's own paths, and hosts that would mislead under --site-domain.
	reserved = strings.Fields(`account admin agent api app assets auth billing businesses console demo docs ftp help lattice latticekit
		localhost login logout mail mcp oauth privacy root security sign-in sign-out signup smtp static status support terms www`)
)

// CheckSlug returns what was expected of a slug that no owner may choose.
func CheckSlug(slug string) error {
	switch {
	case !dnsLabel.MatchString(slug):
		return errors.New("up to 63 lower-case letters, digits and hyphens, with no hyphen at either end")
	case slices.Contains(reserved, slug) || strings.HasPrefix(slug, DemoPrefix) || strings.HasPrefix(slug, "xn--"):
		return errors.New("a slug that is not reserved")
	}
	return nil
}

// checkName returns what was expected of a name that cannot be shown on one line.
func checkName(name string) error {
	const maxLength = 200
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > maxLength || !utf8.ValidString(name) ||
		strings.ContainsFunc(name, unicode.IsControl) {
		return errors.New("one line of 1 to 200 characters")
	}
	return nil
}

// faults gathers the mistakes in a request.
type faults []problem.Fault

func (f *faults) add(path string, expected error) {
	if expected != nil {
		*f = append(*f, problem.Fault{Path: path, Expected: expected.Error()})
	}
}

func (f faults) err(detail string) error {
	if f == nil {
		return nil
	}
	return problems.InvalidArguments("%s", detail).WithFaults(f...)
}

// NewTenant is a business to create.
type NewTenant struct {
	Slug, Name         string
	Timezone, Currency string
	// Email is where the business hears from Lattice and from the public. It may be empty.
	Email string
	Demo  bool
}

// CreateTenant makes an empty business with no operator. It confines the rest of
// the transaction to the business, and returns the system's call there.
func CreateTenant(ctx context.Context, tx pgx.Tx, t NewTenant, now time.Time) (*tool.Call, error) {
	var wrong faults
	if !t.Demo {
		wrong.add("/slug", CheckSlug(t.Slug))
	}
	wrong.add("/name", checkName(t.Name))
	_, err := civil.LoadZone(t.Timezone)
	wrong.add("/timezone", err)
	if t.Currency = strings.ToUpper(t.Currency); !money.Known(t.Currency) {
		wrong.add("/currency", errors.New("an ISO 4217 code such as EUR"))
	}
	if err := wrong.err("The business cannot be made as given."); err != nil {
		return nil, err
	}
	tenantID := id.New("ten")
	if err := postgres.Confine(ctx, tx, postgres.Scope{TenantID: tenantID}); err != nil {
		return nil, err
	}
	row, err := db.New(tx).TenantCreate(ctx, db.TenantCreateParams{
		ID: tenantID, Slug: t.Slug, Name: t.Name, Timezone: t.Timezone, Currency: t.Currency, Email: t.Email, Demo: t.Demo, Now: now,
	})
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, problems.TenantSlugTaken("The slug %s is taken.", t.Slug)
	}
	if err != nil {
		return nil, err
	}
	call := gate.NewCall(tx, tool.System(tool.TenantOf(row)), now)
	return call, call.Audit(ctx, "tenant.create", tool.OutcomeOK, tenantID)
}

// Find returns the business that has a slug, or the problem not-found.
func Find(ctx context.Context, database *postgres.DB, slug string) (tool.Tenant, error) {
	row, err := db.New(database.Owner).TenantGetBySlug(ctx, slug)
	if errors.Is(err, pgx.ErrNoRows) {
		return tool.Tenant{}, problems.NotFound("No business has the slug %s.", slug)
	}
	return tool.TenantOf(row), err
}

// Owner returns a business's longest-standing owner, as whom lattice admin acts.
func Owner(ctx context.Context, database *postgres.DB, slug string) (tool.Caller, error) {
	row, err := db.New(database.Owner).OperatorFirstOwner(ctx, slug)
	if errors.Is(err, pgx.ErrNoRows) {
		return tool.Caller{}, problems.NotFound("No business with an owner has the slug %s.", slug)
	}
	return Caller(tool.TenantOf(row.Tenant), row.Operator, tool.ViaAdmin), err
}
