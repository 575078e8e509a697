package console_test

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/tool"
)

func TestInviteChangeAndRemoveByKeyboard(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	const email = "sam@riverside.example"
	page := webtest.SignIn(t, c.Business, "/team")
	page.TabTo("Email address")
	page.Type(email + "\tSam Okafor")
	page.Press("Send invitation")
	page.Check("team")

	sam := webtest.New(t)
	sam.Open(c.Mail.Next(t, email).Link())
	sam.Press("Email me a link")
	sam.Open(c.Mail.Next(t, email).Link())
	sam.Press("Sign in")
	sam.Press("Team")
	sam.Lacks("Invite someone")

	page.Press("Sam Okafor")
	page.Check("team-member")
	page.Press("Manager")
	page.Press("Save role")
	sam.Open(sam.URL())
	sam.Sees("Invite someone")

	page.Press("Sam Okafor")
	page.Press("Remove…")
	page.Press("Remove from the team")
	page.Lacks("Sam Okafor")
	sam.Open(sam.URL())
	sam.Sees("You are not on the team")
	sam.Check("chooser-lost")

	page.Press(c.Email)
	page.Press("Remove…")
	page.Press("Remove from the team")
	page.Sees("A business needs an owner")
}

func TestNobodyGivesARoleAboveWhatTheyManage(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	for role, above := range map[tool.Role]string{tool.RoleStaff: "staff", tool.RoleManager: "manager"} {
		hired := b.Hire(t, role)
		s := webtest.NewSession(t, hired)
		wantStatus(t, s.Post(t, s.Home+"/team", url.Values{"email": {"friend@else.example"}, "role": {above}}), http.StatusForbidden)
		wantStatus(t, s.Post(t, s.Home+"/team/"+hired.Caller.Actor.ID, url.Values{"role": {"owner"}}), http.StatusForbidden)
		wantStatus(t, s.Post(t, s.Home+"/team/"+b.Caller.Actor.ID+"/remove", nil), http.StatusForbidden)
	}
}

func TestRemovingSomeoneEndsTheirAgents(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	hired := b.Hire(t, tool.RoleManager)
	a, owner := hired.NewAgent(t), webtest.NewSession(t, b)
	wantStatus(t, owner.Post(t, owner.Home+"/team/"+hired.Caller.Actor.ID+"/remove", nil), http.StatusSeeOther)
	wantStatus(t, a.Invoke(t, tools.BusinessGet.Tool, "{}"), http.StatusUnauthorized)
}

func TestInvitationsAreLimited(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	b.SetClock(servertest.ClubTime)
	s := webtest.NewSession(t, b)
	send := func(n int, role string) *servertest.Reply {
		return s.Post(t, s.Home+"/team", url.Values{"email": {strconv.Itoa(n) + "@team.example"}, "role": {role}})
	}
	wantStatus(t, send(0, "king"), problems.ErrInvalidArguments.Status)
	for n := range 100 {
		wantStatus(t, send(n, "staff"), http.StatusSeeOther)
	}
	wantStatus(t, send(100, "staff"), http.StatusTooManyRequests)
	pgtest.Await(t, b.DB, "SELECT count(*) = 101 FROM operators")
}

// invite returns the business as the invited person would see it. They have not signed in.
func invite(t *testing.T, by *servertest.Business, email string, role tool.Role) *servertest.Business {
	t.Helper()
	s := webtest.NewSession(t, by)
	wantStatus(t, s.Post(t, s.Home+"/team", url.Values{"email": {email}, "role": {string(role)}}), http.StatusSeeOther)
	return &servertest.Business{Server: by.Server, Caller: tool.Caller{Tenant: by.Caller.Tenant}, Email: email}
}

func giveRole(t *testing.T, by, to *servertest.Business, role tool.Role) {
	t.Helper()
	page := webtest.Visit(t, by, "/team/"+to.Caller.Actor.ID)
	page.Fill("role", string(role))
	page.Click("Save role")
	page.Sees("The role is changed")
}

func remove(t *testing.T, by, whom *servertest.Business) {
	t.Helper()
	s := webtest.NewSession(t, by)
	wantStatus(t, s.Post(t, s.Home+"/team/"+whom.Caller.Actor.ID+"/remove", nil), http.StatusSeeOther)
}

func TestAnInvitedOwnerCountsOnceTheyHaveCome(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	heir := invite(t, b, "heir@gmial.example", tool.RoleOwner)
	page := webtest.Visit(t, b, "/team")
	page.Click(heir.Email)
	heirsPage := page.URL
	page.Sees("Invitation pending")
	page.Lacks("Joined")

	page.Open("/team/" + b.Caller.Actor.ID)
	page.Fill("role", "manager")
	page.Click("Save role")
	page.Sees("A business needs an owner")
	page.Click("Remove from the team")
	page.Sees("A business needs an owner")

	webtest.Visit(t, heir, "/team")
	page.Open(heirsPage)
	page.Sees("Joined", "Invitation used")
	giveRole(t, b, b, tool.RoleManager)
}

func TestAPendingInvitationEndsWithItsSendersRight(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	partner := b.Hire(t, tool.RoleOwner)
	webtest.Visit(t, invite(t, partner, "came@team.example", tool.RoleOwner), "/team")
	invite(t, partner, "owner@team.example", tool.RoleOwner)
	invite(t, partner, "staff@team.example", tool.RoleStaff)
	invite(t, b, "other@team.example", tool.RoleOwner)
	invite(t, b, "raised@team.example", tool.RoleStaff)
	page := webtest.Visit(t, partner, "/team")
	page.Click("raised@team.example")
	page.Fill("role", "owner")
	page.Click("Save role")

	wantTeam := func(want ...string) {
		t.Helper()
		for _, name := range []string{"came", "owner", "staff", "other", "raised"} {
			_, err := account.NewAuthenticator(b.Gate).NewLink(t.Context(), name+"@team.example", "")
			if (err == nil) != slices.Contains(want, name) {
				t.Errorf("with %v left, a link for %s gave %v", want, name, err)
			}
		}
	}
	giveRole(t, b, partner, tool.RoleManager)
	wantTeam("came", "staff", "other")
	remove(t, b, partner)
	wantTeam("came", "other")
}

func TestSavingARoleAsItWasShownChangesNothing(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	manager := b.Hire(t, tool.RoleManager)
	path := "/team/" + manager.Caller.Actor.ID
	older := webtest.Visit(t, b, path)
	giveRole(t, b, manager, tool.RoleStaff)
	older.Fill("role", older.Value("role"))
	older.Click("Save role")
	if older.Open(path); older.Value("role") != "staff" {
		t.Errorf("the role is %s again", older.Value("role"))
	}
}

func TestChangesToTheTeamShowWhoMadeThem(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	partner, hired := b.Hire(t, tool.RoleOwner), b.Hire(t, tool.RoleStaff)
	giveRole(t, partner, hired, tool.RoleManager)
	remove(t, b, partner)
	page := webtest.Visit(t, b, "/team/"+hired.Caller.Actor.ID)
	page.Sees("From staff to manager By " + partner.Email)
	page.Click("All changes")
	page.Sees("Removed: "+partner.Email+" By "+b.Email, "Added: "+hired.Email+" As staff By "+b.Email)
}

func TestAnInvitedAddressIsNotToldOfProposals(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	invited := invite(t, c.Business, "typo@gmial.example", tool.RoleOwner)
	c.NewAgent(t).Propose(t, tools.CatalogSaveOffer.Tool, raisePrice)
	if err := console.Announce(t.Context(), c.DB, c.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	c.Mail.Next(t, c.Email)
	c.Mail.Next(t, invited.Email)
	pgtest.Await(t, c.DB, noJobsLeft)
	if sent := c.Mail.All(); len(sent) != 2 {
		t.Errorf("want the invitation and the owner's mail alone, got %d messages", len(sent))
	}
}

func TestLatestChangesKeepAnAddressOnOneLine(t *testing.T) {
	t.Parallel()
	b := servertest.Start(t).NewBusiness(t)
	const address = "annabelle.lindqvist@riversideclub.example"
	invite(t, b, address, tool.RoleStaff)
	lines := webtest.Eval[int](webtest.SignIn(t, b, "/team"), `(() => {
		document.body.style.width = "1200px";
		const table = [...document.querySelectorAll("table")].at(-1), texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
		if (table.offsetWidth > table.parentElement.clientWidth) return -1;
		while (texts.nextNode()) {
			const at = texts.currentNode.data.indexOf("`+address+`"), range = new Range();
			if (at < 0) continue;
			range.setStart(texts.currentNode, at);
			range.setEnd(texts.currentNode, at + "`+address+`".length);
			return range.getClientRects().length;
		}
		return 0;
	})()`)
	if lines != 1 {
		t.Errorf("the address is on %d lines (-1 if the table is too wide)", lines)
	}
}
