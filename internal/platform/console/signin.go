package console

import (
	"context"
	"errors"
	"net/http"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/platform/ui"
)

const tooManyLinks = "Too many links have been asked for. Use the latest one in your mail, or try again in ten minutes."

func (c *Console) showSignIn(w http.ResponseWriter, r *http.Request) error {
	form, err := ui.ReadForm(w, r, ui.SmallForm)
	if err != nil {
		return err
	}
	return ui.Render(w, r, http.StatusOK, signInPage(form))
}

func (c *Console) askForLink(w http.ResponseWriter, r *http.Request) error {
	form, err := ui.ReadForm(w, r, ui.SmallForm)
	if err != nil {
		return err
	}
	email := account.FoldEmail(form.Get("email"))
	if expected := mailbox.CheckSyntax(email); expected != nil {
		form.Refuse(problems.InvalidArguments("No link was sent."))
		form.Fault("email", expected.Error())
		return signInAgain(w, r, form, form.Err())
	}
	if err := c.limit(r.Context(), c.byClient, c.Proxies.Client(r), tooManyLinks); err != nil {
		return signInAgain(w, r, form, err)
	}
	if err := c.MailLink(r.Context(), email, form.Get("next")); err != nil {
		return signInAgain(w, r, form, err)
	}
	return ui.Render(w, r, http.StatusOK, linkSentPage(email, form.Get("next")))
}

// MailLink mails a sign-in link that leads to the path next, if the address is on
// a team. It is rate-limited when that address has been asked for too often.
func (c *Console) MailLink(ctx context.Context, email, next string) error {
	if err := c.limit(ctx, c.byAddress, account.FoldEmail(email), tooManyLinks); err != nil {
		return err
	}
	return c.Auth.MailLink(ctx, email, next)
}

// limit counts a request, and refuses one too many in words meant for a person.
func (c *Console) limit(ctx context.Context, limiter ratelimit.Limiter, key, refusal string) error {
	err := ratelimit.Check(ctx, limiter, key, c.Gate.Now())
	if errors.Is(err, problems.ErrRateLimited) {
		return problems.RateLimited("%s", refusal)
	}
	return err
}

func signInAgain(w http.ResponseWriter, r *http.Request, form *ui.Form, err error) error {
	if !form.Refuse(err) {
		return err
	}
	return ui.Render(w, r, form.Status(), signInPage(form))
}

// showLink changes nothing, because mail scanners open links.
func (c *Console) showLink(w http.ResponseWriter, r *http.Request) error {
	email, err := c.Auth.LinkEmail(r.Context(), r.PathValue("token"))
	if err != nil {
		return signInAgain(w, r, ui.NewForm(), err)
	}
	return ui.Render(w, r, http.StatusOK, linkPage(email))
}

func (c *Console) useLink(w http.ResponseWriter, r *http.Request) error {
	secret, next, err := c.Auth.UseLink(r.Context(), r.PathValue("token"))
	if err != nil {
		return signInAgain(w, r, ui.NewForm(), err)
	}
	if err := c.replaceSession(w, r, secret); err != nil {
		return err
	}
	return ui.Redirect(w, r, next, "")
}

// chooseBusiness takes someone with one business straight to it, unless they asked for the list.
func (c *Console) chooseBusiness(v *Visit) error {
	if mine := v.Person.Businesses; len(mine) == 1 && !v.Form.Has("all") {
		return ui.Redirect(v.W, v.R, c.homeOf(mine[0].Tenant.Slug), "")
	}
	return ui.Render(v.W, v.R, http.StatusOK, c.chooserPage(v.Person, false))
}
