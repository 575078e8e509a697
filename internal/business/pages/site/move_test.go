package site_test

import (
	"net/http"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
)

func TestAMoveSaysThatTheRoomChanges(t *testing.T) {
	t.Parallel()
	s := open(t, "hotel")
	own := servertest.DoJSON(t, s.Business, tools.BookingsCreate,
		`{"offer": "double-room", "start": "2027-03-09", "customer": {"name": "Ines Duarte", "email": "ines@example.com"}}`).Resource
	servertest.DoJSON(t, s.Business, tools.BookingsCreate,
		`{"offer": "double-room", "start": "2027-03-13", "resource": "`+own.Key+`", "customer": {"name": "Ravi Shah"}}`)
	link := s.link(t, "ines@example.com")
	want(t, s.Get(t, s.root+link+"/move?time=2027-03-13T15:00:00%2B01:00"), http.StatusOK, "instead of "+own.Name)
}
