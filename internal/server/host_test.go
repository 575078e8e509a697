package server_test

import (
	"net/http"
	"testing"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

func TestBehindPgBouncerInSessionMode(t *testing.T) {
	t.Parallel()
	url := pgtest.PgBouncer(t, pgtest.EmptyURL(t), "pool_mode = session", "server_reset_query_always = 1", "default_pool_size = 64")
	s := servertest.Start(t, func(c *server.Config) { c.DatabaseURL = url })
	club, other := s.NewClub(t), s.NewBusiness(t)
	agent := club.NewAgent(t)
	proposal := agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Ines Duarte"}`)
	if decided := club.Approve(t, proposal.ID); decided.Status != api.ProposalStatusExecuted {
		t.Fatalf("the proposal is %+v", decided)
	}
	for who, want := range map[*servertest.Agent]int{&agent: 1, new(other.NewAgent(t)): 0} {
		if found := servertest.Call(t, who.Client, tools.CustomersSearch,
			api.CustomersSearchInput{Query: new("Duarte")}); len(found.Results) != want {
			t.Errorf("found %+v, want %d", found.Results, want)
		}
	}
	pgtest.Await(t, s.DB, `SELECT EXISTS (SELECT FROM river_job WHERE state = 'completed')`)
}

func TestADatabaseThatTakesNoWritesIsNotReady(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	s := servertest.Start(t, func(c *server.Config) { c.DatabaseURL = url })
	// With no room for a temporary file, PostgreSQL refuses as it does when the disk is full.
	// Managed hosts make a database read-only just before then.
	for setting, value := range map[string]string{"temp_file_limit": "0", "default_transaction_read_only": "on"} {
		pgtest.Configure(t, url, setting, value)
		for range 5 { // more than meet a connection that was cut
			wantStatus(t, s, "/readyz", http.StatusServiceUnavailable)
		}
		pgtest.Configure(t, url, setting, "DEFAULT")
		for deadline := time.Now().Add(time.Minute); s.Get(t, "/readyz").Status != http.StatusOK; time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("not ready once %s is as it was", setting)
			}
		}
	}
}

func TestTheDatabaseRefusesAWriteInARead(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	club := s.NewClub(t)
	// A policy is a way to make a released read write, as a function in its query could.
	_, err := s.DB.Owner.Exec(t.Context(), `
		CREATE FUNCTION touch() RETURNS boolean LANGUAGE sql AS $$ UPDATE tenants SET name = 'Touched' RETURNING true $$;
		CREATE POLICY touching ON locations AS RESTRICTIVE TO lattice_app USING (touch())`)
	if err != nil {
		t.Fatal(err)
	}
	reply := club.NewAgent(t).REST(t, tools.LocationsList.Tool, `{}`)
	var name string
	if err := s.DB.Owner.QueryRow(t.Context(), `SELECT name FROM tenants`).Scan(&name); err != nil || name == "Touched" {
		t.Errorf("the read renamed the business to %q (%v)", name, err)
	}
	reply.Refused(t, problems.ErrInternal)
}
