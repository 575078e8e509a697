package console

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"

	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// scopeOptions says what each scope lets an agent do. Each shows the scope itself too, since that is what an agent asks for.
func (c *Console) scopeOptions() []ui.Option {
	option := func(tier tool.Tier, label, hint string) ui.Option {
		return ui.Option{Value: tier.Scope(), Label: label, Hint: cmp.Or(c.Product.Tiers[tier], hint), Code: tier.Scope()}
	}
	return []ui.Option{
		option(tool.TierRead, "Read", "See the business's records."),
		option(tool.TierWrite, "Record", "Make small, routine changes without asking."),
		option(tool.TierPropose, "Propose", "Ask for any other change, and wait for approval. Needs Read."),
	}
}

// DefaultTerms fills in the terms that a person is first offered: reading, and no money.
func DefaultTerms(form *ui.Form, who tool.Caller) {
	fillLimits(form, who.Tenant, account.Limits{Scopes: []string{tool.TierRead.Scope()}, DailyCalls: account.DefaultDailyCalls})
}

func fillLimits(form *ui.Form, tenant tool.Tenant, limits account.Limits) {
	form.Values["scopes"] = limits.Scopes
	form.Set("dailyCalls", strconv.Itoa(limits.DailyCalls))
	form.Set("dailyMoney", money.Decimal(limits.DailyMoney, tenant.Currency))
	form.Set("expiresAt", lastDay(limits.ExpiresAt, tenant.Zone))
}

// editLimits fills in a form that changes the limits was, and so far has made them into limits.
func editLimits(form *ui.Form, tenant tool.Tenant, was, limits account.Limits) {
	start := ui.NewForm()
	fillLimits(start, tenant, was)
	form.Set(wasField, start.Encode())
	fillLimits(form, tenant, limits)
}

// withChanges returns the present limits with what a person changed, from those shown to those typed.
// Someone else may have changed the rest since the form was opened.
func withChanges(present, shown, typed account.Limits, zone *time.Location) account.Limits {
	ticked, unticked := without(typed.Scopes, shown.Scopes), without(shown.Scopes, typed.Scopes)
	present.Scopes = append(without(present.Scopes, unticked), ticked...)
	if typed.DailyCalls != shown.DailyCalls {
		present.DailyCalls = typed.DailyCalls
	}
	if typed.DailyMoney != shown.DailyMoney {
		present.DailyMoney = typed.DailyMoney
	}
	// The form holds only a day, and saving it must not move an end from noon to midnight.
	if lastDay(typed.ExpiresAt, zone) != lastDay(shown.ExpiresAt, zone) {
		present.ExpiresAt = typed.ExpiresAt
	}
	return present
}

func without(scopes, others []string) []string {
	return slices.DeleteFunc(slices.Clone(scopes), func(scope string) bool { return slices.Contains(others, scope) })
}

// lastDay returns the last date on which a grant works, or "" if it has no end.
func lastDay(expiresAt *time.Time, zone *time.Location) string {
	if expiresAt == nil {
		return ""
	}
	return civil.DateOf(expiresAt.Add(-time.Nanosecond).In(zone)).String()
}

const everyLocation = "Every location"

// TermsFields returns the fields of a grant's terms, all but its client's name.
func (c *Console) TermsFields(ctx context.Context, form *ui.Form, who tool.Caller) (templ.Component, error) {
	rows, err := c.queries(who).ConsoleListLocations(ctx)
	locations := []ui.Option{{Label: everyLocation}}
	for _, row := range rows {
		locations = append(locations, ui.Option{Value: row.ID, Label: row.Name + " only"})
	}
	return c.termsFields(form, who, locations), err
}

// ReadTerms reads what TermsFields sent. Its error, like account.CreateGrant's, is one for form.Refuse.
func ReadTerms(form *ui.Form, who tool.Caller, clientName string) (account.Terms, error) {
	limits, err := readLimits(form, who.Tenant)
	return account.Terms{ClientName: clientName, Limits: limits, Location: form.Get("location"), Sandbox: form.Has("sandbox")}, err
}

func readLimits(form *ui.Form, tenant tool.Tenant) (account.Limits, error) {
	limits := account.Limits{
		Scopes: form.Values["scopes"], DailyCalls: form.Int("dailyCalls"), DailyMoney: form.Money("dailyMoney", tenant.Currency),
	}
	if text := form.Text("expiresAt"); text != "" {
		day, err := civil.ParseDate(text)
		if err != nil {
			form.Fault("expiresAt", "a date such as 2027-03-14")
		}
		limits.ExpiresAt = new(day.At(civil.Midnight, tenant.Zone))
	}
	return limits, form.Err()
}
