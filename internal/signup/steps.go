package signup

import (
	"fmt"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/signup/concierge"
)

// Each result's nextStep is written for the agent to say to the person, with the tool that it then calls in brackets.

// firstStep is the next step of someone who has no conversation yet.
func (s *Service) firstStep() string {
	if s.concierge.Mode() == concierge.Off {
		return s.accountStep()
	}
	step := "Tell me about your business, or pick an example to begin from, and I will draft it (lattice_conversation_open)."
	if s.settings.InviteOnly {
		step += " " + s.accountStep()
	}
	return step
}

func (s *Service) accountStep() string {
	switch {
	case !s.settings.InviteOnly:
		return "To create the business, give me your email, its name and a short address for it (lattice_signup_start)."
	case s.settings.WaitlistURL != "":
		return "Accounts are by invitation for now. You can join the waitlist at " + s.settings.WaitlistURL
	}
	return "Accounts are by invitation for now: ask whoever runs this server for one."
}

func (s *Service) conversationStep(c db.Conversation, now time.Time) string {
	const preview = "Give me your email, and I will draft the business (lattice_conversation_preview)."
	switch {
	case c.FrozenAt != nil:
		return "Your business has been created from this conversation. Changes are now made in its console, at " + s.consoleURL()
	case hasDemo(c, now) && c.Turns > c.BlueprintTurns:
		return "Your demo at " + s.siteURL(c.DemoSlug) + " stays as it was built. " + draftStep(c) + s.accountStep()
	case hasDemo(c, now) && c.DemoOutdated:
		return "Your demo at " + s.siteURL(c.DemoSlug) + " stays as it was built. If you create the business, its setup assistant " +
			"will list where this draft differs. " + s.accountStep()
	case hasDemo(c, now):
		return "Your demo is live at " + s.siteURL(c.DemoSlug) + " and you can book in it now. It stays as it was built, until " +
			c.DemoEndsAt.Format("2 January") + ", or for good if you create the business. " + s.accountStep()
	case c.Blueprint != nil:
		return draftStep(c) + s.demoStep(c) + s.accountStep()
	case c.Turns >= maxTurns:
		return preview
	case c.Ready || c.Starter != "":
		return "There is enough to go on, though you can tell me more (lattice_conversation_say). " + preview
	}
	return "Answer the concierge in your own words, and I will pass it on (lattice_conversation_say)."
}

const degradedStep = "This draft was made without the model, from the nearest example, so it may miss some of what you said. "

func draftStep(c db.Conversation) string {
	switch {
	case c.Turns == c.BlueprintTurns:
		return "Look the draft over. "
	case c.Previews < maxPreviews:
		return "The draft is from before your last message. If that changed anything, I will draft it again (lattice_conversation_preview). "
	}
	return "The draft is from before your last message, and cannot be made again. You can change all of it once the business exists. "
}

func (s *Service) demoStep(c db.Conversation) string {
	switch {
	case s.settings.DemosOff:
		return ""
	case c.Starter == "":
		return "If you would like a live demo of it, I will base it on the example " + c.BlueprintStarter +
			" (lattice_conversation_starter, then lattice_conversation_demo). "
	}
	return "If you like, I will build a live demo of it (lattice_conversation_demo). "
}

func (s *Service) signupStep(row db.Signup, paymentURL string) string {
	switch stage := s.stageOf(row); {
	case stage == api.SignupStagePendingEmail:
		return fmt.Sprintf("Open the link in the mail to %s, accept the terms and allow %s's access. Keep the link to yourself, "+
			"and tell me when you have done it (lattice_signup_status).", row.Email, row.ClientName)
	case stage == api.SignupStagePendingPayment && paymentURL == "":
		return "A card is needed, but there is no payment page just now. I will ask again shortly (lattice_signup_payment_link)."
	case stage == api.SignupStagePendingPayment:
		return "Put a card on file at " + paymentURL + " and your business is created when you come back from there. " +
			"Nothing is charged now, and I never see the card. Tell me when you have done it (lattice_signup_status)."
	case stage == api.SignupStageReady:
		return "You have done your part, and I will now create the business (lattice_signup_complete)."
	case !row.GrantClaimed:
		return "Your business exists, and you can sign in at " + s.consoleURL() + " with your email. " +
			"I will now collect the access that you allowed (lattice_signup_claim_grant)."
	}
	return "All is done. Your booking site is at " + s.siteURL(row.Slug) + " and your console at " + s.consoleURL()
}
