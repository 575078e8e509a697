package server_test

import (
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

// Only the replica that leads queues periodic jobs, and any replica may lead.
func TestAReplicaKeepsUpTheJobsOfEndpointsThatItDoesNotServe(t *testing.T) {
	t.Parallel()
	for endpoint, kind := range map[string]string{tools.TenantEndpoint.ID: "signup_sweep", tools.SignupEndpoint.ID: "oauth_sweep"} {
		s := servertest.Start(t, func(c *server.Config) { c.Endpoints = []string{endpoint} })
		pgtest.Await(t, s.DB, `SELECT EXISTS (SELECT FROM river_job WHERE kind = $1 AND state = 'completed')`, kind)
	}
}
