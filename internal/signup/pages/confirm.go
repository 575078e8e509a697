package pages

import (
	"errors"
	"net/http"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool/problem"
)

// showConfirm changes nothing, because mail scanners open links.
func (p pages) showConfirm(w http.ResponseWriter, r *http.Request) error {
	return p.renderConfirm(w, r, ui.NewForm())
}

func (p pages) renderConfirm(w http.ResponseWriter, r *http.Request, form *ui.Form) error {
	v, err := p.signups.Invitation(r.Context(), r.PathValue("token"))
	if err != nil {
		return p.linkFailed(w, r, err)
	}
	if form.Problem == nil {
		form.Set("slug", v.Slug)
		form.Set("timezone", v.Timezone)
		form.Set("currency", v.Currency)
	}
	return ui.Render(w, r, form.Status(), confirmPage(v, form, p.slugField(form), p.signups.CardRequired()))
}

// confirm serves both of the page's buttons, so that the page need not hold its link's token.
func (p pages) confirm(w http.ResponseWriter, r *http.Request) error {
	form, err := ui.ReadForm(w, r, ui.SmallForm)
	if err != nil {
		return err
	}
	if form.Has("decline") {
		return p.decline(w, r)
	}
	browser, err := p.signups.Confirm(r.Context(), r.PathValue("token"), signup.Consent{
		Terms: form.Get("terms") == "true", Access: form.Get("access") == "true",
		Details: signup.Details{Slug: form.Text("slug"), Timezone: form.Text("timezone"), Currency: form.Text("currency")},
	})
	if err == nil {
		p.markBrowser(w, browser)
		return ui.Redirect(w, r, signup.ContinuePath, "")
	}
	if !refuse(form, err) {
		return err
	}
	return p.renderConfirm(w, r, form)
}

// refuse is form.Refuse, with a taken slug shown on its field.
func refuse(form *ui.Form, err error) bool {
	if !form.Refuse(err) {
		return false
	}
	if errors.Is(err, problems.ErrTenantSlugTaken) {
		form.Fault("slug", "an address that no other business has")
	}
	return true
}

func (p pages) showDecline(w http.ResponseWriter, r *http.Request) error {
	v, err := p.signups.Invitation(r.Context(), r.PathValue("token"))
	if err != nil {
		return p.linkFailed(w, r, err)
	}
	return ui.Render(w, r, http.StatusOK, declinePage(v))
}

func (p pages) decline(w http.ResponseWriter, r *http.Request) error {
	if err := p.signups.Decline(r.Context(), r.PathValue("token")); err != nil {
		return p.linkFailed(w, r, err)
	}
	return ui.Render(w, r, http.StatusOK, declinedPage())
}

// linkFailed shows the way on from a link that has been used.
func (p pages) linkFailed(w http.ResponseWriter, r *http.Request, err error) error {
	used, ok := errors.AsType[*problem.Problem](err)
	if !ok || !errors.Is(used, problems.ErrSignupEmailConfirmed) {
		return err
	}
	return ui.Render(w, r, used.Status, usedPage(p.browserOf(r) != ""))
}
