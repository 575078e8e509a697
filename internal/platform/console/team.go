package console

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// dailyInvitations keeps a business from using invitations to mail strangers in bulk.
const dailyInvitations = 100

// rolesToGive returns the roles that the person can give. Staff can give none.
func (p *Page) rolesToGive() (options []ui.Option) {
	for _, role := range []tool.Role{tool.RoleStaff, tool.RoleManager, tool.RoleOwner} {
		if account.Manages(p.Caller.Actor, role) {
			options = append(options, ui.Option{
				Value: string(role), Label: ui.Words(string(role)), Hint: cmp.Or(p.Product.Roles[role], roleHints[role]),
			})
		}
	}
	return options
}

// roleHints stand where a product has no words of its own.
var roleHints = map[tool.Role]string{
	tool.RoleStaff:   "The everyday work.",
	tool.RoleManager: "Also what needs a manager, and who is on the staff.",
	tool.RoleOwner:   "Everything, and the whole team.",
}

// member is an operator, with the count of their live grants.
type member = db.ConsoleListTeamRow

func nameOf(m member) string { return cmp.Or(m.Operator.Name, m.Operator.Email) }

func showTeam(p *Page) error {
	team, err := p.queries(p.Caller).ConsoleListTeam(p.Context(), p.Gate.Now())
	if err != nil {
		return err
	}
	if !p.Form.Has("role") {
		p.Form.Set("role", string(tool.RoleStaff))
	}
	changes, err := p.teamChanges(nil, latest)
	if err != nil {
		return err
	}
	return p.Render("Team", teamPage(p, team, changes))
}

func invite(p *Page) error {
	slug, email := p.Caller.Tenant.Slug, account.FoldEmail(p.Form.Get("email"))
	err := p.InTx(func(ctx context.Context, call *tool.Call) error {
		if _, err := account.Invite(ctx, call, email, p.Form.Text("name"), tool.Role(p.Form.Get("role"))); err != nil {
			return err
		}
		// Counted only now, so that refused forms cannot use up the team's invitations.
		if err := p.limit(ctx, p.invitations, slug, "The business has sent all its invitations for today. Try again tomorrow."); err != nil {
			return err
		}
		return call.Enqueue(ctx, invitationMail{To: recipient{slug, email}, From: p.Person.Email}, time.Time{})
	})
	if err != nil {
		return p.Retry(err, showTeam)
	}
	return p.Redirect(p.Path("team"), email+" is being sent an invitation.")
}

func showMember(p *Page) error {
	team, err := p.queries(p.Caller).ConsoleListTeam(p.Context(), p.Gate.Now())
	if err != nil {
		return err
	}
	i := slices.IndexFunc(team, func(m member) bool { return m.Operator.ID == p.R.PathValue("id") })
	if i < 0 {
		return problems.NotFound("That person is not on the team.")
	}
	p.Form.Set("role", team[i].Operator.Role)
	p.Form.Set(wasField, team[i].Operator.Role)
	changes, err := p.changesTo(team[i].Operator.ID, nil, latest)
	if err != nil {
		return err
	}
	return p.Render(nameOf(team[i]), memberPage(p, team[i], changes))
}

func setRole(p *Page) error {
	if p.Form.Has(wasField) && p.Form.Get("role") == p.Form.Get(wasField) {
		return p.Redirect(p.Path("team"), "You chose no other role, so nothing was changed.")
	}
	if err := p.InTx(func(ctx context.Context, call *tool.Call) error {
		return account.SetRole(ctx, call, p.R.PathValue("id"), tool.Role(p.Form.Get("role")))
	}); err != nil {
		return p.Retry(err, showMember)
	}
	return p.Redirect(p.Path("team"), "The role is changed, for them and for their agents.")
}

func removeMember(p *Page) error {
	id := p.R.PathValue("id")
	if err := p.InTx(func(ctx context.Context, call *tool.Call) error { return account.RemoveOperator(ctx, call, id) }); err != nil {
		return p.Retry(err, showMember)
	}
	if id == p.Caller.Actor.ID {
		return p.Redirect(chooserPath, "You have left the team.")
	}
	return p.Redirect(p.Path("team"), "They are off the team. Their agents, keys and pending invitations have ended.")
}
