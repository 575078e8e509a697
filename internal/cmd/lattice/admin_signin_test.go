package main

import (
	"net/http"
	"strings"
	"testing"

	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
)

func TestAdminSignInPrintsALinkThatWorks(tt *testing.T) {
	b := servertest.Start(tt).NewBusiness(tt)
	t := &terminal{T: tt, dir: tt.TempDir(), env: []string{"DATABASE_URL=" + b.DB.URL()}}
	link := strings.TrimSpace(t.run(0, "admin sign-in "+strings.ToUpper(b.Email)))
	t.expect(b.Do(t, http.MethodPost, strings.TrimPrefix(link, b.URL), nil).Header.Get("Set-Cookie"), "lattice_session=ls_")
	pgtest.Await(t, b.DB, "SELECT count(*) = 1 FROM audit WHERE action = 'operator.sign_in_link' AND via = 'admin'")
	t.expect(t.run(1, "admin sign-in nobody@else.example"), "No business has nobody@else.example on its team")
}
