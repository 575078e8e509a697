package main

import (
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
)

func TestAdminSetsABusinesssMailQuota(tt *testing.T) {
	club := servertest.Start(tt).NewClub(tt)
	agent, message := club.NewAgent(tt), club.Example(tools.CommunicationsSend.Tool)
	t := &terminal{T: tt, dir: tt.TempDir(), env: []string{"DATABASE_URL=" + club.DB.URL()}}
	quota := "admin tenant mail-quota --json --slug " + club.Caller.Tenant.Slug
	t.expect(t.run(0, quota), `"daily": 2000`)
	t.expect(t.run(1, quota+" --daily=-1"), "0 or more")
	t.expect(t.run(0, quota+" --daily 0"), `"daily": 0`)
	agent.Invoke(tt, tools.CommunicationsSend.Tool, message).Refused(tt, problems.ErrMailQuota)
	t.expect(t.run(0, quota+" --reset"), `"daily": 2000`)
	agent.Propose(tt, tools.CommunicationsSend.Tool, message)
	t.expect(t.run(1, "admin tenant mail-quota --slug nobody"), "No business has the slug")
}
