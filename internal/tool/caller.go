package tool

import (
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/postgres"
)

// Caller is who is acting, and in which business.
type Caller struct {
	Tenant Tenant
	Actor  Actor
	// LocationID is set when the caller is narrowed to one location.
	LocationID string
	// Sandbox makes every change leave the business as it was.
	Sandbox bool
	Via     Via
}

// Scope is the rows that the caller may see.
func (c Caller) Scope() postgres.Scope {
	return postgres.Scope{TenantID: c.Tenant.ID, LocationID: c.LocationID}
}

// Tenant is a business.
type Tenant struct {
	ID, Slug, Name string
	Currency       string
	Zone           *time.Location
	Demo           bool
}

// TenantOf returns the Tenant of a stored row.
func TenantOf(row db.Tenant) Tenant {
	zone, err := civil.LoadZone(row.Timezone)
	if err != nil {
		// Names are checked before they are stored, and are never withdrawn.
		zone = time.UTC
	}
	return Tenant{ID: row.ID, Slug: row.Slug, Name: row.Name, Currency: row.Currency, Zone: zone, Demo: row.Demo}
}

// ActorKind is a kind of caller. Only a grant's calls wait for approval.
type ActorKind string

// The kinds of caller.
const (
	ActorGrant    ActorKind = "grant"
	ActorOperator ActorKind = "operator"
	ActorVisitor  ActorKind = "visitor"
	ActorSystem   ActorKind = "system"
)

// Actor is a grant, an operator, a visitor to a public site, or Lattice itself.
type Actor struct {
	Kind ActorKind
	// ID is the grant's or the operator's; for the others it is their kind.
	ID   string
	Name string
	// Role is, for a grant, the present role of the operator who gave it.
	Role Role
	// Scopes are a grant's.
	Scopes []string
}

// Visitor returns a member of the public on a business's site.
func Visitor(t Tenant) Caller {
	return Caller{Tenant: t, Via: ViaSite, Actor: Actor{Kind: ActorVisitor, ID: string(ActorVisitor), Name: "Public site", Role: RoleVisitor}}
}

// System returns Lattice itself, with an owner's rights in a business.
func System(t Tenant) Caller {
	return Caller{Tenant: t, Via: ViaSystem, Actor: Actor{Kind: ActorSystem, ID: string(ActorSystem), Name: api.ServiceName, Role: RoleOwner}}
}
