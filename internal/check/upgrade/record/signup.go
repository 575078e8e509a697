package main

import (
	"fmt"
	"net/http"
	"net/url"
	"time"

	"example.com/lattice/internal/check/upgrade"
)

// standIns answers as Stripe, whose payment page stays open, and as the Messages API.
func standIns() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if r.URL.Path == "/v1/messages" {
			fmt.Fprint(w, `{"type": "message", "role": "assistant", "content": [{"type": "text", "text": "Thank you."}],
				"stop_reason": "end_turn", "usage": {"input_tokens": 1000, "output_tokens": 200}}`)
			return
		}
		fmt.Fprintf(w, `{"id": "cs_test_1", "object": "checkout.session", "status": "open",
			"url": "https://pay.example/1", "expires_at": %d}`, time.Now().Add(24*time.Hour).Unix())
	})
}

func (r *recorder) signupCall(tool, format string, args ...any) answer {
	call := newCall("", signupTools+tool, format, args...)
	return r.ask(&call)
}

// converse describes a business, and returns the conversation's credentials as JSON's members.
func (r *recorder) converse(slug, name string) string {
	opened := r.signupCall("conversation_open", `{"clientName": "Setup assistant", "starter": "barbershop"}`)
	conversation := fmt.Sprintf(`"conversationId": %q, "secret": %q`, opened.text("conversationId"), opened.text("secret"))
	r.signupCall("conversation_say", `{%s, "text": "We are a barbershop in Lisbon, open 9 to 6. A haircut is €18."}`, conversation)
	r.signupCall("conversation_preview", `{%s, "email": "%s@example.com", "businessName": %q}`, conversation, slug, name)
	r.reads = append(r.reads, newCall("", signupTools+"conversation_state", `{%s}`, conversation))
	return conversation
}

// buildDemo returns the path of the demo's site.
func (r *recorder) buildDemo(conversation string) string {
	return find(string(r.signupCall("conversation_demo", `{%s}`, conversation)), `(/b/[\w-]+)`) + "/"
}

func (r *recorder) startSignup(slug, name, conversation string) upgrade.Signup {
	email := slug + "@example.com"
	started := r.signupCall("signup_start", `{%s, "email": %q, "businessName": %q, "slug": %q, "clientName": "Setup assistant"}`,
		conversation, email, name, slug)
	s := upgrade.Signup{ID: started.text("signupId"), Token: started.text("agentToken"), Slug: slug, Link: r.mailedLink(email)}
	r.reads = append(r.reads, newCall("", signupTools+"signup_status", `{"signupId": %q, "agentToken": %q}`, s.ID, s.Token))
	return s
}

func (r *recorder) confirm(s *upgrade.Signup) {
	confirmed := r.browse("", s.Link, url.Values{
		"terms": {"true"}, "access": {"true"}, "slug": {s.Slug}, "timezone": {"Europe/Lisbon"}, "currency": {"EUR"},
	})
	s.Cookie = confirmed.cookie()
	r.browse(s.Cookie, pathOf(confirmed.header.Get("Location")), nil)
}

func (r *recorder) leaveUnpaidSignup() {
	const slug, name = "unpaid", "Corner Barbers"
	r.Unpaid = r.startSignup(slug, name, r.converse(slug, name))
	r.confirm(&r.Unpaid)
}

func (r *recorder) finishSignup() {
	const slug, name = "finished", "Tagus Barbers"
	conversation := r.converse(slug, name)
	r.FormerSite, r.MovedSite = r.buildDemo(conversation), "/b/"+slug+"/"
	s := r.startSignup(slug, name, conversation)
	r.confirm(&s)
	r.Keys[slug] = find(string(r.signupCall("signup_claim_grant", `{"signupId": %q, "agentToken": %q}`, s.ID, s.Token)), keyPattern)
	r.Pages = append(r.Pages, upgrade.Page{Path: r.MovedSite, Shows: []string{name}})
}

func (r *recorder) leaveUnconfirmedSignup() {
	const slug, name = "unconfirmed", "Hilltop Barbers"
	conversation := r.converse(slug, name)
	r.Pages = append(r.Pages, upgrade.Page{Path: r.buildDemo(conversation), Shows: []string{name}})
	r.Unconfirmed = r.startSignup(slug, name, conversation)
}
