package pages

import (
	"errors"
	"net/http"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/signup"
)

// resume is where the browser that confirmed goes on: to the card, to another
// slug, or into the console. It is the only page here that opens a session.
func (p pages) resume(w http.ResponseWriter, r *http.Request) error {
	form := ui.NewForm()
	if r.Method == http.MethodPost {
		var err error
		if form, err = ui.ReadForm(w, r, ui.SmallForm); err != nil {
			return err
		}
	}
	standing, err := p.signups.Resume(r.Context(), p.browserOf(r), strings.ToLower(form.Text("slug")))
	switch {
	case errors.Is(err, problems.ErrNotFound):
		return ui.Render(w, r, http.StatusOK, elsewherePage())
	case standing.Stage == api.SignupStageReady && refuse(form, err):
		if !form.Has("slug") {
			form.Set("slug", standing.Slug)
		}
		return ui.Render(w, r, form.Status(), slugPage(standing, form, p.slugField(form)))
	case err != nil:
		return err
	case standing.Stage == api.SignupStagePendingPayment:
		return ui.Render(w, r, http.StatusOK, cardPage(standing))
	case !standing.SignIn:
		return ui.Redirect(w, r, account.HomePath, "")
	}
	p.markBrowser(w, "")
	if err := p.OpenSession(w, r, standing.Email); err != nil {
		return err
	}
	return ui.Redirect(w, r, assistantPath(standing.Slug), "Your business is open. Tell your assistant, so that it can collect its access.")
}

// comeBack is the return from the payment page.
func (p pages) comeBack(w http.ResponseWriter, r *http.Request) error {
	query, err := ui.ReadForm(w, r, ui.SmallForm)
	if err != nil {
		return err
	}
	standing, mine, err := p.signups.Return(r.Context(), query.Get(signup.ReturnParameter), p.browserOf(r), assistantPath)
	switch {
	case errors.Is(err, problems.ErrTenantSlugTaken):
		return ui.Render(w, r, http.StatusConflict, takenPage(standing))
	case err != nil:
		return err
	case mine:
		return ui.Redirect(w, r, signup.ContinuePath, "")
	case standing.Stage == api.SignupStagePendingPayment:
		return ui.Render(w, r, http.StatusOK, cardPage(standing))
	}
	return ui.Render(w, r, http.StatusOK, mailedPage(standing))
}
