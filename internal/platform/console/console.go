// Package console is where people run their businesses. It signs them in, puts
// the shell around a business's pages, and has the pages about agents and the
// team. Other packages add pages with Handle and HandlePerson.
package console

import (
	"net/http"
	"strings"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/proposal"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
)

// Config is what a Console stands on.
type Config struct {
	// Mux serves the server's own address.
	Mux        *http.ServeMux
	Edge       *wire.Edge
	Gate       *gate.Gate
	Proposals  *proposal.Service
	Proxies    ratelimit.Proxies
	NewLimiter func(ratelimit.Rule) ratelimit.Limiter
}

// Console serves everything under /console/.
type Console struct {
	Config
	Auth account.Authenticator
	// Product is set, if at all, before any request.
	Product Product

	// business routes what follows a business's slug. It is apart from Mux,
	// where a slug's wildcard would clash with the sign-in link's.
	business                         *http.ServeMux
	byClient, byAddress, invitations ratelimit.Limiter
}

// Mount adds the console to config.Mux.
func Mount(config Config) *Console {
	// The window is shorter than a link's life. So someone who uses up another's
	// requests has also sent them a link that works until they can ask again.
	const window = 10 * time.Minute
	c := &Console{
		Config: config, Auth: account.NewAuthenticator(config.Gate), business: http.NewServeMux(),
		byClient:    config.NewLimiter(ratelimit.Rule{Name: "sign-in-client", Limit: 30, Window: window}),
		byAddress:   config.NewLimiter(ratelimit.Rule{Name: "sign-in-address", Limit: 5, Window: window}),
		invitations: config.NewLimiter(ratelimit.Rule{Name: "invitations", Limit: dailyInvitations, Window: 24 * time.Hour}),
	}
	for pattern, serve := range map[string]ui.HandlerFunc{
		"GET " + account.SignInPath:               c.showSignIn,
		"POST " + account.SignInPath:              c.askForLink,
		"GET " + account.SignInPath + "/{token}":  c.showLink,
		"POST " + account.SignInPath + "/{token}": c.useLink,
	} {
		c.Mux.Handle(pattern, ui.Handler(c.Edge, serve))
	}
	c.HandlePerson("GET "+account.HomePath+"{$}", c.chooseBusiness)
	c.HandlePerson("POST "+signOutPath, c.signOut)
	c.Mux.Handle(account.HomePath, c.business)

	c.Handle("GET /{$}", func(p *Page) error { return p.Redirect(c.homeOf(p.Caller.Tenant.Slug), "") })
	for pattern, serve := range map[string]func(*Page) error{
		"GET /proposals":                listProposals,
		"GET /proposals/{id}":           showProposal,
		"POST /proposals/{id}/approve":  approveProposal,
		"POST /proposals/{id}/reject":   rejectProposal,
		"GET /agents":                   listAgents,
		"GET /agents/new":               showNewAgent,
		"POST /agents/new":              createAgent,
		"GET /agents/{id}":              showAgent,
		"POST /agents/{id}":             updateAgent,
		"GET /agents/{id}/activity":     showActivity,
		"POST /agents/{id}/key":         addKey,
		"POST /agents/{id}/key/replace": replaceKey,
		"POST /agents/{id}/key/end":     endKey,
		"GET /agents/{id}/changes":      showAgentChanges,
		"POST /agents/{id}/revoke":      revokeAgent,
		"GET /team":                     showTeam,
		"POST /team":                    invite,
		"GET /team/changes":             showTeamChanges,
		"GET /team/{id}":                showMember,
		"POST /team/{id}":               setRole,
		"POST /team/{id}/remove":        removeMember,
	} {
		c.Handle(pattern, serve)
	}
	for _, method := range []string{http.MethodGet, http.MethodPost} {
		c.Handle(method+" /", func(*Page) error { return problems.NotFound("There is no such page.") })
	}
	return c
}

// Handle adds a page of every business. The pattern is a method and what follows
// the slug, such as "GET /notes/{id}". Only someone on the team reaches it,
// and a POST only with their session's token. An error is shown inside the shell.
func (c *Console) Handle(pattern string, serve func(*Page) error) {
	method, path, _ := strings.Cut(pattern, " ")
	c.business.Handle(method+" "+account.HomePath+"{slug}"+path, c.signedIn(func(v *Visit) error {
		who, onTeam, err := c.Auth.Enter(v.R.Context(), v.Person, v.R.PathValue("slug"))
		if err != nil {
			return err
		}
		if !onTeam {
			return ui.Render(v.W, v.R, http.StatusNotFound, c.chooserPage(v.Person, true))
		}
		p := &Page{Visit: v, Caller: who}
		if err := serve(p); err != nil {
			refusal := c.Edge.Problem(v.W, v.R, err)
			if refusal.RetryAfter > 0 && refusal.Status == http.StatusServiceUnavailable {
				return refusal // The shell needs the database too.
			}
			return p.render(refusal.Status, refusal.Title, ui.ProblemText(refusal), nil)
		}
		return nil
	}))
}

// HandlePerson adds a page, at any path, for whoever is signed in. Anyone else
// is sent to sign in, and then back. A POST needs the session's token.
func (c *Console) HandlePerson(pattern string, serve func(*Visit) error) {
	c.Mux.Handle(pattern, c.signedIn(serve))
}

func (c *Console) signedIn(serve func(*Visit) error) http.Handler {
	return ui.Handler(c.Edge, c.RequirePerson(serve))
}
