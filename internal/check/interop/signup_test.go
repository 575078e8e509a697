package interop

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/docs"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
)

// startSignup has a business that was signed up for already. Every connection makes
// the same calls, so those that work only once or twice are shown refused.
func startSignup(t *testing.T) target {
	s := servertest.Start(t)
	open := api.ConversationOpenInput{ClientName: "Interop", Starter: new("barbershop")}
	spent, live := servertest.Call(t, s.Client, tools.ConversationOpen, open), servertest.Call(t, s.Client, tools.ConversationOpen, open)
	const email = "sam@example.com"
	started := servertest.Call(t, s.Client, tools.SignupStart, api.SignupStartInput{
		Email: email, BusinessName: "Sharp", Slug: "sharp", ClientName: "Interop", ConversationID: &spent.ConversationID, Secret: &spent.Secret,
	})
	webtest.PostForm(t, s.Client, strings.TrimPrefix(s.Mail.Next(t, email).Link(), s.URL),
		url.Values{"terms": {"true"}, "access": {"true"}, "slug": {"sharp"}, "timezone": {"UTC"}, "currency": {"USD"}})
	servertest.Call(t, s.Client, tools.SignupClaimGrant, api.SignupClaimGrantInput{
		SignupID: started.SignupID, AgentToken: &started.AgentToken,
	})

	about := func(c api.ConversationOpenOutput, more string) jsontext.Value {
		return jsontext.Value(fmt.Sprintf(`{"conversationId": %q, "secret": %q%s}`, c.ConversationID, c.Secret, more))
	}
	withToken := func(token string) jsontext.Value {
		return jsontext.Value(fmt.Sprintf(`{"signupId": %q, "agentToken": %q}`, started.SignupID, token))
	}
	signup, page := withToken(started.AgentToken), docs.Resources(s.URL)[0]
	return target{
		url: s.URL + tools.SignupEndpoint.MCPPath,
		calls: []call{
			{tools.SignupMode.Name, jsontext.Value(`{}`), ""},
			{tools.Starters.Name, jsontext.Value(`{}`), ""},
			{tools.ConversationOpen.Name, tools.ConversationOpen.Examples[0].Arguments, ""},
			{tools.ConversationSay.Name, about(live, `, "text": "We have three chairs."`), ""},
			{tools.ConversationPreview.Name, about(spent, `, "email": "sam@example.com"`), problems.ErrConciergeState.Code},
			{tools.ConversationStarter.Name, about(live, `, "starter": "barbershop"`), ""},
			{tools.ConversationDemo.Name, about(live, ""), ""},
			{tools.ConversationState.Name, about(live, ""), ""},
			{tools.SignupStart.Name, jsontext.Value(`{"email": "sam@example.com", "businessName": "Sharp", "slug": "sharper", "clientName": "Interop"}`),
				problems.ErrSignupEmailConfirmed.Code},
			{tools.SignupStatus.Name, signup, ""},
			{tools.SignupStatus.Name, withToken("sgat_wrong"), problems.ErrSignupTokenInvalid.Code},
			{tools.SignupPaymentLink.Name, signup, problems.ErrSignupState.Code},
			{tools.SignupComplete.Name, signup, problems.ErrSignupCompleted.Code},
			{tools.SignupClaimGrant.Name, signup, problems.ErrSignupGrantClaimed.Code},
		},
		resource: document{URI: page.URI, Text: page.Text},
	}
}
