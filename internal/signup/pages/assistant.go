package pages

import (
	"slices"
	"strconv"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/business/bookings"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/signup"
	"example.com/lattice/internal/tool"
)

func assistantPath(slug string) string { return console.Path(slug, "setup", "assistant") }

// MountAssistant adds the setup assistant to every business's console.
func MountAssistant(c *console.Console, siteURL func(slug string) string) {
	c.Handle("GET /setup/assistant", func(p *console.Page) error { return showAssistant(p, siteURL(p.Caller.Tenant.Slug)) })
	c.Handle("POST /setup/assistant/tick", tick)
	c.Handle("POST /setup/assistant/clear", clearDemo)
}

// assistant is what the setup assistant shows.
type assistant struct {
	signup.Assistant
	siteURL string
	// canChange is unset for staff, who may only read it.
	canChange bool
}

func (a assistant) isDone(step int) bool { return slices.Contains(a.Done, step) }

func stepID(step int) string { return "step-" + strconv.Itoa(step) }

func canChange(p *console.Page) bool { return p.Caller.Actor.Role.Covers(tool.RoleManager) }

func showAssistant(p *console.Page, siteURL string) error {
	lists, err := signup.ReadAssistant(p.Context(), p.Gate, p.Caller)
	if err != nil {
		return err
	}
	return p.Render("Setup assistant", assistantPage(p, assistant{lists, siteURL, canChange(p)}), stylesheet)
}

// change runs fn for a manager or an owner.
func change(p *console.Page, fn func(*tool.Call) error) error {
	if !canChange(p) {
		return problems.RoleInsufficient("Setting the business up is for a manager or an owner.")
	}
	return p.Gate.InTx(p.Context(), p.Caller, fn)
}

func tick(p *console.Page) error {
	step, done := p.Form.Int("step"), p.Form.Get("done") == "true"
	if step != int(int32(step)) {
		p.Form.Fault("step", "one of the steps")
	}
	if err := p.Form.Err(); err != nil {
		return err
	}
	if err := change(p, func(call *tool.Call) error { return signup.Tick(p.Context(), call, step, done) }); err != nil {
		return err
	}
	// The keyboard goes on from the same step.
	return p.Redirect(assistantPath(p.Caller.Tenant.Slug)+"#"+stepID(step), "")
}

func clearDemo(p *console.Page) error {
	var cleared int
	err := change(p, func(call *tool.Call) (err error) {
		if cleared, err = bookings.ClearDemo(p.Context(), call); err != nil {
			return err
		}
		return call.Audit(p.Context(), "bookings.clear_demo", tool.OutcomeOK, "")
	})
	if err != nil {
		return err
	}
	return p.Redirect(assistantPath(p.Caller.Tenant.Slug), "Cleared "+ui.Count(cleared, "demo booking")+".")
}
