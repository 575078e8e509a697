// Package site serves each business's booking site. Its pages call the visitor's
// tools and no others, so they can show nothing that those do not give.
package site

import (
	"context"
	_ "embed"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/a-h/templ"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
)

var (
	//go:embed site.css
	css []byte
	//go:embed site.js
	js []byte

	assets = []ui.Asset{ui.NewAsset("site.css", css), ui.NewAsset("site.js", js)}
)

// Path is where a business's site is at the server's own address, with no slash at its end.
func Path(slug string) string { return "/b/" + slug }

// BookingPath is the page of a mailed link, within a site.
func BookingPath(token string) string { return "/booking/" + token }

// Config is what the sites stand on.
type Config struct {
	Edge       *wire.Edge
	Gate       *gate.Gate
	Proxies    ratelimit.Proxies
	NewLimiter func(ratelimit.Rule) ratelimit.Limiter
	// URL returns the address of a business's site, with no slash at its end.
	URL func(slug string) string
	// MovedTo returns the present slug of the business that had another once, or "" if none did.
	MovedTo func(ctx context.Context, database *postgres.DB, oldSlug string) (string, error)
}

// Sites serves the site of every business.
type Sites struct {
	Config
	// pages and changes count by client, and recipients by the inbox that a confirmation would reach.
	pages, changes, recipients ratelimit.Limiter
}

// New returns Sites that serve nothing until they are mounted.
func New(config Config) *Sites {
	return &Sites{
		Config:     config,
		pages:      config.NewLimiter(ratelimit.Rule{Name: "site-pages", Limit: 120, Window: time.Minute}),
		changes:    config.NewLimiter(ratelimit.Rule{Name: "site-changes", Limit: 20, Window: 10 * time.Minute}),
		recipients: config.NewLimiter(ratelimit.Rule{Name: "site-recipients", Limit: 10, Window: time.Hour}),
	}
}

var routes = []struct {
	method, path string
	serve        func(*visit) error
}{
	{http.MethodGet, "/{$}", showOffers},
	{http.MethodGet, "/book/{offer}", showTimes},
	{http.MethodGet, "/book/{offer}/details", showDetails},
	{http.MethodPost, "/book/{offer}/details", book},
	{http.MethodGet, BookingPath("{token}"), showBooking},
	{http.MethodPost, BookingPath("{token}") + "/cancel", cancel},
	{http.MethodGet, BookingPath("{token}") + "/times", showOtherTimes},
	{http.MethodGet, BookingPath("{token}") + "/move", showMove},
	{http.MethodPost, BookingPath("{token}") + "/move", move},
	{http.MethodGet, UnsubscribePath("{token}"), showSubscription},
	{http.MethodPost, UnsubscribePath("{token}"), setSubscription},
	{http.MethodGet, "/", func(*visit) error { return problems.NotFound("There is no such page.") }},
}

// Mount serves each site at its Path.
func (s *Sites) Mount(mux *http.ServeMux) {
	s.mount(mux, Path("{slug}"), func(r *http.Request) (slug, root string) {
		return r.PathValue("slug"), Path(r.PathValue("slug"))
	})
}

// Hosts returns the handler for hosts that have one site and nothing else.
func (s *Sites) Hosts(slugOf func(host string) string) http.Handler {
	mux := s.Edge.NewMux()
	ui.Mount(mux)
	s.mount(mux, "", func(r *http.Request) (slug, root string) { return slugOf(r.Host), "" })
	return mux
}

func (s *Sites) mount(mux *http.ServeMux, prefix string, locate func(*http.Request) (slug, root string)) {
	for _, route := range routes {
		mux.Handle(route.method+" "+prefix+route.path, ui.Handler(s.Edge, func(w http.ResponseWriter, r *http.Request) error {
			slug, root := locate(r)
			v := &visit{Sites: s, w: w, r: r, root: root}
			return v.serve(slug, route.serve)
		}))
	}
}

// visit is one request to one business's site.
type visit struct {
	*Sites
	w http.ResponseWriter
	r *http.Request
	// root begins every path of the site, on the host that was asked.
	root     string
	who      tool.Caller
	business api.Site
	// form is the query, or the body of a POST.
	form *ui.Form
}

func (v *visit) serve(slug string, page func(*visit) error) error {
	if err := v.limit(v.pages, v.Proxies.Client(v.r), "Too many pages have been asked for from your network."); err != nil {
		return err
	}
	if !ui.IsText(slug + v.r.URL.Path) {
		return problems.NotFound("There is no such page.")
	}
	tenant, err := account.Find(postgres.For(v.r.Context(), Path(slug)), v.Gate.DB, slug)
	if errors.Is(err, problems.ErrNotFound) {
		return v.followMove(slug)
	}
	if err != nil {
		return err
	}
	v.who = tool.Visitor(tenant)
	if v.business, err = call(v, tools.SiteGet, api.SiteGetInput{}); err != nil {
		return err
	}
	if v.form, err = ui.ReadForm(v.w, v.r, ui.SmallForm); err == nil {
		err = page(v)
	}
	if refused := ui.NewForm(); refused.Refuse(err) {
		return v.render(refused.Status(), problemPage(v, refused.Problem))
	}
	return err
}

// followMove sends a visitor from an adopted demo's address to the same page of the business.
func (v *visit) followMove(oldSlug string) error {
	slug, err := v.MovedTo(v.r.Context(), v.Gate.DB, oldSlug)
	if err != nil {
		return err
	}
	if slug == "" {
		return problems.NotFound("There is no booking site at this address.")
	}
	http.Redirect(v.w, v.r, v.URL(slug)+strings.TrimPrefix(v.r.URL.RequestURI(), v.root), http.StatusPermanentRedirect)
	return nil
}

// limit counts the request, and words a refusal for a person.
func (v *visit) limit(limiter ratelimit.Limiter, key, tooMany string) error {
	err := ratelimit.Check(v.r.Context(), limiter, key, v.Gate.Now())
	if refused := ui.NewForm(); refused.Refuse(err) {
		wait := refused.Problem.RetryAfter
		minutes := int((wait + time.Minute - 1) / time.Minute)
		return problems.RateLimited("%s Try again in %s.", tooMany, ui.Count(minutes, "minute")).After(wait)
	}
	return err
}

func (v *visit) render(status int, page templ.Component) error {
	return ui.Render(v.w, v.r, status, page)
}

func (v *visit) redirect(to, message string) error { return ui.Redirect(v.w, v.r, to, message) }

func call[In, Out any](v *visit, ref tool.Ref[In, Out], in In) (Out, error) {
	return gate.Call(v.r.Context(), v.Gate, v.who, ref, in)
}

// keyField holds a form's own random key, so that sending it twice acts once.
const keyField = "_once"

// change makes the change that a form asks for.
func change[In any](v *visit, ref tool.Ref[In, api.SiteBooking], in In) (api.SiteBooking, error) {
	return gate.CallOnce(v.r.Context(), v.Gate, v.who, ref, in, v.form.Get(keyField))
}

func (v *visit) limitChanges() error {
	return v.limit(v.changes, v.Proxies.Client(v.r), "Too many bookings and changes have been sent from your network.")
}
