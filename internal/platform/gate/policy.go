package gate

import (
	"slices"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool"
)

// denial is the first rule that keeps a caller from a tool.
type denial int

const (
	none denial = iota
	scope
	role
	reach
)

func obstacleTo(who tool.Caller, t *tool.Tool) denial {
	switch {
	case !t.Capability:
		return none
	case who.Actor.Kind == tool.ActorGrant && !slices.Contains(who.Actor.Scopes, t.Tier.Scope()):
		return scope
	case !who.Actor.Role.Covers(t.Role):
		return role
	case who.LocationID != "" && t.Reach == tool.ReachBusiness:
		return reach
	}
	return none
}

// Reaches reports whether the caller may call the tool.
func Reaches(who tool.Caller, t *tool.Tool) bool { return obstacleTo(who, t) == none }

// Allowed returns the problem that keeps the caller from the tool, if there is one.
func (g *Gate) Allowed(who tool.Caller, t *tool.Tool) error {
	blocked := obstacleTo(who, t)
	if blocked == none {
		return nil
	}
	if who.Actor.Kind != tool.ActorGrant {
		return problems.RoleInsufficient("%s needs the role %s.", t.Title, t.Role)
	}
	link := g.BaseURL + g.GrantPath(who.Tenant.Slug, who.Actor.ID)
	members := api.ScopeInsufficientMembers{Scope: t.Tier.Scope(), Role: string(t.Role), ConsoleURL: link}
	switch blocked {
	case scope:
		return problems.ScopeInsufficient(members, "%s needs the scope %s, which this grant lacks. It can be added at %s .",
			t.ID, members.Scope, link)
	case role:
		return problems.ScopeInsufficient(members,
			"%s needs the scope %s from someone with the role %s, and this grant is from someone with the role %s. See %s .",
			t.ID, members.Scope, t.Role, who.Actor.Role, link)
	default:
		return problems.ScopeInsufficient(members,
			"%s needs the scope %s for the whole business, and this grant is narrowed to one location. See %s .", t.ID, members.Scope, link)
	}
}

// capability finds a capability by its id. Visitors' tools exist only for visitors.
func (g *Gate) capability(who tool.Caller, id string) (*tool.Handler, error) {
	h := g.registry.ByID(id)
	if h == nil || !h.Capability || hiddenFrom(who.Actor.Role, h.Tool) {
		return nil, g.NoSuchCapability(who, id)
	}
	return h, nil
}

func hiddenFrom(role tool.Role, t *tool.Tool) bool {
	return t.Role == tool.RoleVisitor && role != tool.RoleVisitor
}

// NoSuchCapability is the problem for an id that the caller cannot know of. It offers only what they can reach.
func (g *Gate) NoSuchCapability(who tool.Caller, id string) error {
	var known []string
	for _, h := range g.registry.All() {
		if h.Capability && Reaches(who, h.Tool) {
			known = append(known, h.ID)
		}
	}
	if best, near := suggest.Nearest(id, known); near {
		return problems.NotFound("You have no capability with that id. Did you mean %s?", best)
	}
	return problems.NotFound("You have no capability with that id. Search for one by what it should do.")
}
