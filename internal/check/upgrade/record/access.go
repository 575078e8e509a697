package main

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"net/url"

	"example.com/lattice/internal/check/upgrade"
)

const (
	keyPattern   = `\b(lk_\w{20,})`
	grantPattern = `\b(gr[a-z]*_\w{20})\b`
)

func (r *recorder) signInLink(email string) string {
	return find(r.lattice("admin", "sign-in", email), `(/console/sign-in/\w+)`)
}

func (r *recorder) signIn(email string) (cookie string) {
	return r.browse("", r.signInLink(email), url.Values{}).cookie()
}

func (r *recorder) invite(email, name, role string) {
	r.browse(r.Session, console+"/team", url.Values{"email": {email}, "name": {name}, "role": {role}})
}

// hireTeam leaves an agent of the staff's with two keys, the second made by a manager.
func (r *recorder) hireTeam() {
	const manager, staff = "max@harbour.example", "sam@harbour.example"
	r.Session, r.Invited = r.signIn(owner), "ida@harbour.example"
	r.invite(manager, "Max Manager", "manager")
	r.invite(staff, "Sam Staff", "staff")
	r.invite(r.Invited, "Ida Invited", "owner")

	made := r.browse(r.signIn(staff), console+"/agents/new", terms(url.Values{"clientName": {"Diary helper"}})).body
	agent := console + "/agents/" + find(made, grantPattern)
	r.Keys["staff"] = find(made, keyPattern)
	r.Keys["second"] = find(r.browse(r.signIn(manager), agent+"/key", url.Values{}).body, keyPattern)
	r.SignInLink = r.signInLink(manager)
	r.call("staff", "schedule.get", `{}`)
	r.Pages = append(r.Pages,
		upgrade.Page{Path: console + "/team", Shows: []string{owner, "Max Manager", "Sam Staff", "Ida Invited"}},
		upgrade.Page{Path: console + "/agents", Shows: []string{
			"Front desk assistant", "North desk", "Trial run", "Diary helper", "Desk app",
		}},
		upgrade.Page{Path: console + "/agents?ended", Shows: []string{"Former agent"}},
		upgrade.Page{Path: agent + "/activity", Shows: []string{"schedule.get"}})
}

func terms(form url.Values) url.Values {
	form["scopes"], form["dailyCalls"], form["dailyMoney"] = []string{"agent:read", "agent:write"}, []string{"700"}, []string{"0"}
	return form
}

func (r *recorder) connectByOAuth() {
	const redirect, resource = "https://app.example/back", upgrade.BaseURL + "/agent/v1/mcp"
	register := newCall("", "/oauth/register",
		`{"client_name": "Desk app", "redirect_uris": [%q], "token_endpoint_auth_method": "none"}`, redirect)
	r.OAuthClient = r.ask(&register).text("client_id")
	verifier := rand.Text() + rand.Text()
	challenge := sha256.Sum256([]byte(verifier))
	query := url.Values{
		"response_type": {"code"}, "client_id": {r.OAuthClient}, "redirect_uri": {redirect}, "state": {"s"}, "resource": {resource},
		"code_challenge": {base64.RawURLEncoding.EncodeToString(challenge[:])}, "code_challenge_method": {"S256"}, "business": {harbour},
	}
	allowed := r.browse(r.Session, "/oauth/authorize?"+query.Encode(), terms(url.Values{"decision": {"allow"}}))
	tokens := answer(r.browse("", "/oauth/token", url.Values{
		"grant_type": {"authorization_code"}, "code": {find(allowed.header.Get("Location"), `code=(\w+)`)}, "code_verifier": {verifier},
		"redirect_uri": {redirect}, "resource": {resource}, "client_id": {r.OAuthClient},
	}).body)
	r.Keys["oauth"], r.RefreshToken = tokens.text("access_token"), tokens.text("refresh_token")
}
