package account_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

func faultPaths(err error) string {
	p, ok := errors.AsType[*problem.Problem](err)
	if !ok {
		return "no problem"
	}
	paths := []string{p.Code}
	for _, fault := range p.Errors {
		paths = append(paths, fault.Path)
	}
	return strings.Join(paths, " ")
}

func TestABusinessIsMadeWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	good := account.NewTenant{Slug: "harbour", Name: "Harbour", Timezone: "Australia/Sydney", Currency: "aud", Email: "Pat@Harbour.example"}
	for _, c := range []struct {
		change func(*account.NewTenant)
		want   string
	}{
		{func(n *account.NewTenant) {
			*n = account.NewTenant{Slug: "-x", Name: "a\nb", Timezone: "Local", Currency: "EURO"}
		}, "invalid-arguments /slug /name /timezone /currency"},
		{func(n *account.NewTenant) { n.Slug = "console" }, "invalid-arguments /slug"},
		{func(n *account.NewTenant) { n.Slug = "demo-1" }, "invalid-arguments /slug"},
		{func(n *account.NewTenant) { n.Email = "pat" }, "invalid-arguments /email"},
		{func(*account.NewTenant) {}, "no problem"},
		{func(*account.NewTenant) {}, "tenant-slug-taken"},
	} {
		tenant := good
		c.change(&tenant)
		if _, err := account.OpenBusiness(t.Context(), s.Gate, tenant, tool.ViaAdmin, nil); faultPaths(err) != c.want {
			t.Errorf("%+v gave %v, want %s", tenant, err, c.want)
		}
	}
	if owner, err := account.Owner(t.Context(), s.DB, "harbour"); err != nil || owner.Actor.Name != "pat@harbour.example" ||
		owner.Tenant.Currency != "AUD" {
		t.Errorf("the owner is %+v, %v", owner, err)
	}
}

func TestTermsAreChecked(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	for want, terms := range map[string]account.Terms{
		"invalid-arguments /scopes /clientName": {},
		"invalid-arguments /scopes":             {ClientName: "A", Limits: account.Limits{Scopes: []string{"agent:write", "agent:propose"}}},
		"invalid-arguments /scopes /location": {
			ClientName: "A", Location: "nowhere", Limits: account.Limits{Scopes: []string{"agent:read", "admin"}},
		},
		"invalid-arguments /dailyCalls /dailyMoney /expiresAt": {
			ClientName: "A", Limits: account.Limits{
				Scopes: gate.Scopes, DailyCalls: -1, DailyMoney: -1, ExpiresAt: new(time.Now().Add(-time.Minute)),
			},
		},
	} {
		err := b.Gate.InTx(t.Context(), b.Caller, func(call *tool.Call) error {
			_, err := account.CreateGrant(t.Context(), call, terms)
			return err
		})
		if faultPaths(err) != want {
			t.Errorf("%+v gave %v, want %s", terms, err, want)
		}
	}
}

func TestNobodyReachesAboveTheirRole(t *testing.T) {
	t.Parallel()
	owner := servertest.Start(t).NewBusiness(t)
	manager, staff := owner.Hire(t, tool.RoleManager), owner.Hire(t, tool.RoleStaff)
	ctx, ownersGrant, staffsGrant := t.Context(), owner.NewAgent(t).GrantID, staff.NewAgent(t).GrantID
	newKey := func(grantID string) func(*tool.Call) error {
		return func(call *tool.Call) error {
			_, err := account.NewKey(ctx, call, grantID)
			return err
		}
	}
	setRole := func(of *servertest.Business, role tool.Role) func(*tool.Call) error {
		return func(call *tool.Call) error { return account.SetRole(ctx, call, of.Caller.Actor.ID, role) }
	}
	for name, c := range map[string]struct {
		who  *servertest.Business
		do   func(*tool.Call) error
		want error
	}{
		"a key to one's own grant":     {staff, newKey(staffsGrant), nil},
		"a key to a subordinate's":     {manager, newKey(staffsGrant), nil},
		"a key to a superior's":        {manager, newKey(ownersGrant), problems.ErrRoleInsufficient},
		"a key to another business's":  {owner.NewBusiness(t), newKey(ownersGrant), problems.ErrNotFound},
		"promoting oneself":            {staff, setRole(staff, tool.RoleManager), problems.ErrRoleInsufficient},
		"making a peer":                {manager, setRole(staff, tool.RoleManager), problems.ErrRoleInsufficient},
		"demoting a superior":          {manager, setRole(owner, tool.RoleStaff), problems.ErrRoleInsufficient},
		"the last owner stepping down": {owner, setRole(owner, tool.RoleManager), problems.ErrInvalidArguments},
		"making an operator a visitor": {owner, setRole(staff, tool.RoleVisitor), problems.ErrInvalidArguments},
		"revoking a superior's grant": {
			staff, func(call *tool.Call) error { return account.RevokeGrant(ctx, call, ownersGrant) }, problems.ErrRoleInsufficient,
		},
		"the last owner being removed": {
			owner, func(call *tool.Call) error { return account.RemoveOperator(ctx, call, owner.Caller.Actor.ID) }, problems.ErrInvalidArguments,
		},
	} {
		if err := owner.Gate.InTx(ctx, c.who.Caller, c.do); !errors.Is(err, c.want) {
			t.Errorf("%s gave %v, want %v", name, err, c.want)
		}
	}
}
