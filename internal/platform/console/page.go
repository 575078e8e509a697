package console

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/a-h/templ"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// wasField holds what a form began with, so that only what the person changed is saved.
const wasField = "_was"

// Page is a request for a page of one business, by someone on its team.
type Page struct {
	*Visit
	// Caller has the role that the person holds at this request.
	Caller tool.Caller
}

// Path returns the address of a business's page. Each segment is escaped.
func Path(slug string, segments ...string) string {
	path := account.HomePath + slug
	for _, segment := range segments {
		path += "/" + url.PathEscape(segment)
	}
	return path
}

// GrantPath returns the address of an agent's page.
func GrantPath(slug, grantID string) string { return Path(slug, "agents", grantID) }

// ProposalPath returns the address of the page on which a proposal is decided.
func ProposalPath(slug, proposalID string) string { return Path(slug, "proposals", proposalID) }

// Path returns the address of a page of this business.
func (p *Page) Path(segments ...string) string { return Path(p.Caller.Tenant.Slug, segments...) }

// Context is the request's.
func (p *Page) Context() context.Context { return p.R.Context() }

// Call runs a capability as the person.
func Call[In, Out any](p *Page, ref tool.Ref[In, Out], in In) (Out, error) {
	return gate.Call(p.Context(), p.Gate, p.Caller, ref, in)
}

// InTx runs a change that is no capability, such as one to a grant, as the person.
func (p *Page) InTx(change func(context.Context, *tool.Call) error) error {
	return p.Gate.InTx(p.Context(), p.Caller, func(call *tool.Call) error { return change(p.Context(), call) })
}

// Ago is an instant by its distance from now, and on hover, in the business's zone.
func (p *Page) Ago(t time.Time) templ.Component {
	return ui.Ago(t.In(p.Caller.Tenant.Zone), p.Gate.Now())
}

// Redirect answers a form. The next page shows the message, if there is one.
func (p *Page) Redirect(to, message string) error { return ui.Redirect(p.W, p.R, to, message) }

// Retry shows a page again, with what was typed and why it was refused, if err
// is something that the person can act on. Otherwise it returns err.
func (p *Page) Retry(err error, show func(*Page) error) error {
	if !p.Form.Refuse(err) {
		return err
	}
	return show(p)
}

// Pager links the pages of a list that takes its cursor from the query's "cursor".
func (p *Page) Pager(nextCursor *string) templ.Component {
	var first, next string
	query := p.R.URL.Query()
	if query.Has("cursor") {
		query.Del("cursor")
		first = "?" + query.Encode()
	}
	if nextCursor != nil {
		query.Set("cursor", *nextCursor)
		next = "?" + query.Encode()
	}
	return ui.Pager(first, next)
}

// Render sends content inside the shell, with the status of the form's problem if it has one.
func (p *Page) Render(title string, content templ.Component, assets ...ui.Asset) error {
	return p.render(p.Form.Status(), title, content, assets)
}

func (p *Page) render(status int, title string, content templ.Component, assets []ui.Asset) error {
	waiting, err := p.queries(p.Caller).ConsoleCountWaiting(p.Context(), p.Gate.Now())
	if err != nil {
		return err
	}
	tenant := p.Caller.Tenant
	shell := ui.Shell{
		Business: tenant.Name, Email: p.Person.Email, Role: string(p.Caller.Actor.Role),
		ChooserURL: chooserPath, SignOutURL: signOutPath,
	}
	if p.Product.Site != nil {
		shell.Site = p.Product.Site(tenant.Slug)
	}
	for _, section := range p.Product.sections() {
		link := ui.Link{Label: ui.Words(section.Path), URL: p.Path(section.Path), Icon: section.Icon}
		link.Current = strings.HasPrefix(p.R.URL.Path+"/", link.URL+"/")
		if section.Path == "proposals" {
			link.Count = waiting
		}
		shell.Links = append(shell.Links, link)
	}
	return ui.Render(p.W, p.R, status, inShell(ui.Head{Title: title + " · " + tenant.Name, Assets: assets}, shell, content))
}

// queries reads what no capability gives: grants, the team and the audit trail.
func (c *Console) queries(who tool.Caller) *db.Queries { return db.New(c.Gate.DB.Scoped(who.Scope())) }
