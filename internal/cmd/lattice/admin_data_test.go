package main

import (
	"testing"

	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
)

func TestAdminSavesErasesDeletesAndRestores(tt *testing.T) {
	club := servertest.Start(tt).NewClub(tt)
	slug, mara := club.Caller.Tenant.Slug, club.Booking.Customer.ID
	t := &terminal{T: tt, dir: tt.TempDir(), env: []string{"DATABASE_URL=" + club.DB.URL()}}
	t.expect(t.run(0, "admin backup saved.dump"), "Saved saved.dump")

	find, erase, remove := "admin customer find mara --tenant "+slug, "admin customer erase "+mara+" --tenant "+slug,
		"admin tenant delete --slug "+slug
	t.expect(t.run(1, erase), `"Mara Lindqvist"`, "--yes")
	t.expect(t.run(0, find), mara, "mara@example.com")
	t.expect(t.run(0, erase+" --yes --json"), `"bookings": 2`)
	t.expect(t.run(0, find), "Nobody")
	t.expect(t.run(1, remove), `"Riverside Club"`, "--yes")
	t.expect(t.run(0, remove+" --yes"), "Deleted "+slug)
	t.expect(t.run(1, remove+" --yes"), "No business has the slug")

	t.expect(t.run(1, "admin restore saved.dump"), "not empty")
	t.env = []string{"LATTICE_STATE=" + pgtest.StateDir(t)}
	// A command that finds no database leaves none, which a restore would refuse to fill.
	t.expect(t.run(1, find), "there is no database in")
	t.run(0, "admin restore saved.dump")
	t.expect(t.run(0, find), mara)
}

func TestVersion(tt *testing.T) {
	t := &terminal{T: tt}
	t.expect(t.run(0, "version"), "lattice 0.", t.run(0, "--version"))
}
